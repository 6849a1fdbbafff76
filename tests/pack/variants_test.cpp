#include "pack/variants.hpp"

#include "core/package/ds_texture.hpp"
#include "core/package/gx_model.hpp"
#include "core/package/n64_texture.hpp"
#include "core/package/opened.hpp"

namespace ws::test {
namespace {

/// A scene, and a texture of two texels: red, then blue.
std::vector<PackEntry> with_variants() {
    std::vector<Byte> texture{2, 1, 0, 255, 0, 0, 0, 0, 255};
    texture.resize(3 + 48);
    texture.push_back(0x10);
    std::vector<PackEntry> entries{text_entry(EntryKind::scene, "main"),
                                   {EntryKind::texture, "flag", texture}};
    Opened draft(entries);
    add_variants(entries, draft.package, draft.problems);
    return entries;
}

void load_on(Variant platform, Opened& opened) {
    opened.asset_memory.resize(SceneAssets::block_bytes);
    opened.assets = SceneAssets(opened.asset_memory, platform);
    EXPECT_TRUE(
        opened.assets.load(opened.package, opened.package.find(EntryKind::scene, "main"), opened.problems));
    EXPECT_EQ(opened.problems.text(), "");
}

const Texture& flag_on(Variant platform, Opened& opened) {
    load_on(platform, opened);
    return *opened.assets.texture(opened.package.find(EntryKind::texture, "flag"));
}

std::vector<Byte> part_of(Bytes bytes, std::size_t first, std::size_t count) {
    return {bytes.data() + first, bytes.data() + first + count};
}

TEST(Variants, EachConsoleLoadsItsOwnAndAPcNone) {
    Opened opened(with_variants());
    EXPECT_TRUE(flag_on(Variant::canonical, opened).native.empty());

    const Bytes ds = flag_on(Variant::ds, opened).native;
    ASSERT_EQ(ds.size(), 32U + 32U);
    EXPECT_EQ(part_of(ds, 0, 4), (std::vector<Byte>{0x1f, 0, 0, 0x7c}));
    EXPECT_EQ(part_of(ds, 32, 4), (std::vector<Byte>{0, 0, 0x11, 0x11}));

    const Bytes n64 = flag_on(Variant::n64, opened).native;
    ASSERT_EQ(n64.size(), 32U + 16U);
    EXPECT_EQ(part_of(n64, 0, 4), (std::vector<Byte>{0xf8, 0x01, 0, 0x3f}));
    EXPECT_EQ(n64[32], 0x01);

    const Bytes gx = flag_on(Variant::gx, opened).native;
    ASSERT_EQ(gx.size(), 32U + 32U);
    EXPECT_EQ(part_of(gx, 0, 4), (std::vector<Byte>{0xf8, 0, 0, 0x1f}));
    EXPECT_EQ(gx[32], 0x01);

    // The second quarter of a tile is its bottom right.
    const Bytes ctr = flag_on(Variant::ctr, opened).native;
    ASSERT_EQ(ctr.size(), 2U * 64U);
    EXPECT_EQ(part_of(ctr, 30, 4), (std::vector<Byte>{0, 0xf8, 0x1f, 0}));
}

TEST(Variants, OneThatIsLeftOutOrDamagedFallsBackToTheCanonicalForm) {
    std::vector<PackEntry> entries = with_variants();
    for (PackEntry& entry : entries)
        entry.left_out = entry.variant == Variant::n64 || entry.variant == Variant::gx;
    Opened opened(entries);
    for (const Entry& entry : opened.package.entries()) {
        if (entry.variant == Variant::ds || entry.variant == Variant::ctr) opened.file[entry.offset] ^= 1;
    }
    for (const Variant platform : {Variant::ds, Variant::n64, Variant::gx, Variant::ctr}) {
        const Texture& flag = flag_on(platform, opened);
        EXPECT_TRUE(flag.native.empty());
        EXPECT_EQ(flag.pixels[0], 0x10);
    }
}

/// A scene, and a model of three vertices with a surface for each side of them.
std::vector<PackEntry> with_display_lists() {
    std::vector<Byte> model(75);
    ByteWriter fields(model);
    fields.bytes(std::array<Byte, 13>{1, 2, 3, 0, 2, 0, 3, 0, 0, 0, 0, 0, 0});
    for (Byte vertex = 0; vertex < 3; ++vertex) {
        for (const int value : {0x100 + vertex, 2, 3, 4, 5}) fields.u16(value);
        fields.bytes(std::array<Byte, 3>{10, 20, vertex});
    }
    for (const int corner : {0, 1, 2, 2, 1, 0}) fields.u16(corner);
    for (int surface = 0; surface < 2; ++surface) fields.bytes(std::array<Byte, 4>{1, 0, whole_model, 0});
    model.resize(fields.written().size());
    std::vector<PackEntry> entries{text_entry(EntryKind::scene, "main"), {EntryKind::model, "sail", model}};
    Opened draft(entries);
    add_variants(entries, draft.package, draft.problems);
    return entries;
}

const Model& sail_on(Variant platform, Opened& opened) {
    load_on(platform, opened);
    return *opened.model("sail");
}

TEST(Variants, AModelHasADisplayListForEachSurfaceWhereTheGpuCanFetchIt) {
    Opened opened(with_display_lists());
    EXPECT_TRUE(sail_on(Variant::ds, opened).native.empty());
    const Model& sail = sail_on(Variant::gx, opened);
    const Bytes second = gx::lists_for(sail, sail.surfaces[1].triangles);
    ASSERT_EQ(second.size(), 64U);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(second.data()) % 32, 0U);
    EXPECT_EQ(part_of(second, 0, 17),
              (std::vector<Byte>{0x90, 0, 3, 1, 2, 0, 2, 0, 3, 10, 20, 2, 255, 0, 4, 0, 5}));

    const Bytes both = gx::lists_for(sail, {sail.surfaces[0].triangles.data(), 2});
    EXPECT_EQ(both.size(), 128U);
    EXPECT_EQ(both.data() + 64, second.data());
}

TEST(Variants, ADisplayListThatWouldDoMoreThanDrawItsTrianglesIsNotUsed) {
    const auto is_used_after = [](const auto& change) {
        std::vector<PackEntry> entries = with_display_lists();
        change(entries.back().bytes);
        Opened opened(entries);
        const Model& sail = sail_on(Variant::gx, opened);
        return !gx::lists_for(sail, {sail.surfaces[0].triangles.data(), 2}).empty();
    };
    for (std::size_t place = 0; place < 128; ++place) {
        const bool is_in_a_vertex = place % 64 >= 3 && place % 64 < 45;
        EXPECT_EQ(is_used_after([place](std::vector<Byte>& list) { list[place] ^= 0x61; }), is_in_a_vertex);
    }
    EXPECT_FALSE(is_used_after([](std::vector<Byte>& list) { list.pop_back(); }));
}

}  // namespace
}  // namespace ws::test
