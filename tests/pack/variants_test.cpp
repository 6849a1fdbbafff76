#include "pack/variants.hpp"

#include "core/package/ds_texture.hpp"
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

const Texture& flag_on(Variant platform, Opened& opened) {
    opened.asset_memory.resize(SceneAssets::block_bytes);
    opened.assets = SceneAssets(opened.asset_memory, platform);
    EXPECT_TRUE(
        opened.assets.load(opened.package, opened.package.find(EntryKind::scene, "main"), opened.problems));
    EXPECT_EQ(opened.problems.text(), "");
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

}  // namespace
}  // namespace ws::test
