#include <random>
#include <set>

#include <gmock/gmock.h>

#include "studio/blocks/core_blocks.hpp"
#include "studio/blocks/merge.hpp"

namespace ws::worlds {
namespace {

using testing::HasSubstr;

TEST(BlockState, AnyValueComesBackFromItsText) {
    const BlockState state{"core:blocks/command", {{"text", "a=b, [c]\\"}, {"to", "1,2.5,3"}, {"room", ""}}};
    EXPECT_EQ(parse_state(to_text(state)), state);
    EXPECT_EQ(to_text({"a:b", {{"turn", "90"}, {"color", "#c4281c"}}}), "a:b[color=#c4281c,turn=90]");
}

TEST(BlockState, TakesWhatItCanOfAMalformedText) {
    EXPECT_EQ(parse_state(""), BlockState{});
    EXPECT_EQ(parse_state("a:b[junk,to=1,2,3,x=\\"), (BlockState{"a:b", {{"to", "1,2,3"}, {"x", "\\"}}}));
}

void expect_alike(const BlockStorage& storage, const std::vector<std::string>& plain) {
    for (int place = 0; place < storage.size(); ++place) ASSERT_EQ(storage.get(place), plain[place]);
    for (const BlockStorage::Entry& entry : storage.palette())
        ASSERT_EQ(entry.references, std::count(plain.begin(), plain.end(), entry.state));
}

TEST(BlockStorage, ActsLikeAPlainArray) {
    std::mt19937 random(1);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    for (int round = 0; round < 60; ++round) {
        const int size = 1 + below(round % 2 == 0 ? 6 : 700);
        const int states = 1 + below(2 * size);
        std::vector<std::string> plain(size, "0");
        BlockStorage storage(size, "0");
        for (int step = 0; step < 1500; ++step) {
            const std::string state = std::to_string(below(states));
            const int place = below(size);
            switch (below(400)) {
            case 0:
                storage.fill(state);
                plain.assign(size, state);
                break;
            case 1: storage.compress(); break;
            case 2: storage.pre_grow(below(2000)); break;
            case 3: storage = BlockStorage::deserialize(storage.serialize()).value(); break;
            default: storage.set(place, plain[place] = state);
            }
        }
        expect_alike(storage, plain);
    }
}

TEST(BlockStorage, IndicesAreAsNarrowAsThePaletteAllows) {
    BlockStorage storage(4096, "air");
    EXPECT_EQ(storage.volume_bytes(), 0);
    for (int place = 0; place < 4; ++place) storage.set(place, std::to_string(place));
    EXPECT_EQ(storage.volume_bytes(), 4096 * 3 / 8);
    for (int place = 1; place < 4; ++place) storage.set(place, "air");
    storage.compress();
    EXPECT_EQ(storage.index_bits(), 1);
    storage.pre_grow(4096);
    EXPECT_EQ(storage.index_bits(), 12);
    EXPECT_EQ(storage.get(0), "0");
    storage.set(0, "air");
    EXPECT_EQ(storage.volume_bytes(), 0);
}

TEST(BlockStorage, RefusesBadBytes) {
    const std::vector<Byte> good{1, 4, 0, 3,   0, 1, 0, 0, 0,   'a',          1,
                                 0, 0, 0, 'b', 1, 0, 0, 0, 'c', 0b00'10'01'00};
    expect_alike(BlockStorage::deserialize(good).value(), {"a", "b", "c", "a"});
    EXPECT_EQ(BlockStorage::deserialize(good)->serialize(), good);
    for (std::size_t size = 0; size < good.size(); ++size)
        EXPECT_FALSE(BlockStorage::deserialize(Bytes(good).first(size)));
    // The version, the size, the count, a length, a state twice, and an index past the palette.
    for (const auto& [place, value] : {std::pair{0, 2}, {1, 0}, {3, 0}, {8, 255}, {14, 'a'}, {20, 3}}) {
        std::vector<Byte> bad = good;
        bad[place] = static_cast<Byte>(value);
        EXPECT_FALSE(BlockStorage::deserialize(bad)) << place;
    }
}

TEST(BlockGrid, ACopyKeepsItsBlocksAndSharesTheChunksThatStay) {
    BlockGrid grid;
    grid.set({-1, -1, -1}, brick);
    grid.set({16, 0, 0}, grass);
    const BlockGrid copy = grid;
    grid.set({-1, -1, -1}, air);
    EXPECT_EQ(copy.get({-1, -1, -1}), brick);
    EXPECT_EQ(grid.get({-1, -1, -1}), air);
    EXPECT_GT(grid.revision(), copy.revision());
    ASSERT_EQ(grid.chunks().size(), 1);
    EXPECT_EQ(grid.chunks().at({16, 0, 0}), copy.chunks().at({16, 0, 0}));
}

struct Modded {
    explicit Modded(std::initializer_list<std::pair<std::string, std::string_view>> files) {
        Resources resources = core_files();
        for (const auto& [name, text] : files) resources[name] = {{text.begin(), text.end()}, name};
        is_good = types.load(resources, problems);
    }

    BlockTypes types;
    test::Problems problems;
    bool is_good = false;
};

TEST(BlockTypes, TheCoreHasABuildingSetOfEachMaterial) {
    const BlockTypes& types = core_blocks();
    EXPECT_EQ(types.all().size(), 3 * material_count + 8);
    EXPECT_EQ(types.all().front().id, "core:blocks/plastic/block");
    EXPECT_EQ(types.find("core:blocks/ice/slab")->title, "Ice slab");
    EXPECT_FALSE(types.find("core:blocks/bedrock")->is_breakable);
    EXPECT_EQ(types.texture(types.pieces_of({"core:blocks/command"}).at(0).texture)->width, 16);
    EXPECT_EQ(types.pieces_of(parse_state("core:blocks/brick/slope[color=#c4281c,turn=90]")).at(0),
              (Piece{CellBox{}.extent(), Shape::wedge, quarter_turn, PartKind::part, Material::brick,
                     Color{0xc4, 0x28, 0x1c}}));
}

TEST(BlockTypes, ABlockThatNoModDefinesIsAGlowingCube) {
    EXPECT_EQ(core_blocks().pieces_of({"gone:blocks/thing"}).at(0).material, Material::neon);
}

TEST(BlockTypes, AModelExtendsAnotherWithReplacementsAndATurn) {
    const Modded mod({{"m:models/chair.cdml",
                       "\xef\xbb\xbf{material: wood, pieces: [\r\n{name: seat, to: [1, 0.5, 1]}\r\n"
                       "{name: back, from: [0, 0.5, 0], to: [1, 1, 0.25]}]}"},
                      {"m:blocks/throne.cdml",
                       "{paintable: true, turnable: true, model: {extends: 'm:models/chair', turn: 90, "
                       "material: metal, replace: {back: {color: '#ffcc00'}}}}"}});
    ASSERT_TRUE(mod.is_good) << mod.problems.text();
    const std::vector<Piece> pieces =
        mod.types.pieces_of(parse_state("m:blocks/throne[color=#000080,turn=90]"));
    ASSERT_EQ(pieces.size(), 2);
    EXPECT_EQ(pieces[0].color, (Color{0, 0, 128}));
    EXPECT_EQ(pieces[1], (Piece{.box = {{0, 500, 750}, all_axes(unit)},
                                .material = Material::metal,
                                .color = Color{255, 204, 0}}));
}

TEST(BlockTypes, ABlocksOwnFileWinsOverItsSet) {
    const Modded mod({{"core:blocks/ice/slab.cdml", "{title: Floe, model: 'core:models/slab'}"}});
    EXPECT_EQ(mod.types.find("core:blocks/ice/slab")->title, "Floe");
    EXPECT_EQ(mod.types.all().size(), core_blocks().all().size());
}

TEST(BlockTypes, ReportsEveryMistakeWithItsLine) {
    const Modded mod(
        {{"m:blocks/a.cdml", "{\ntitel: A\nmodel: 'core:models/cub'}"},
         {"m:blocks/b.cdml", "{model: {material: wod, texture: 'm:textures/b', pieces: [{to: [2, 1, 1]}]}}"},
         {"m:blocks/c.cdml", "{title: "},
         {"m:blocks/d.cdml", "{}"},
         {"m:textures/b.png", "not a picture"},
         {"m:models/x.cdml", "{extends: 'm:models/y', turn: 45}"},
         {"m:models/y.cdml", "{extends: 'm:models/x', pieces: [{} {} {} {} {} {} {} {} {}]}"}});
    EXPECT_FALSE(mod.is_good);
    for (const char* words :
         {"a.cdml:2: unknown field 'titel' (did you mean 'title'?)", "a.cdml:3: 'model': no mod has",
          "did you mean 'core:models/cube'", "did you mean 'wood'", "'to' must be [x, y, z]", "c.cdml:1: ",
          "d.cdml:1: 'model' is missing", "m:textures/b.png: ", "m:models/x -> m:models/y -> m:models/x",
          "'turn' must be 0, 90", "it has 9 pieces"})
        EXPECT_THAT(mod.problems.text(), HasSubstr(words));
}

std::size_t parts_for(const CellBox& cells, std::string_view state) {
    BlockGrid grid;
    fill(grid, cells, state);
    return merge_blocks(grid, core_blocks()).size();
}

TEST(Merge, AFlatFloorIsOnePart) {
    BlockGrid grid;
    const CellBox floor{{-32, -1, -32}, {31, -1, 31}};
    fill(grid, floor, grass);
    const std::vector<MergedPart> parts = merge_blocks(grid, core_blocks());
    ASSERT_EQ(parts.size(), 1);
    EXPECT_EQ(parts[0].piece.box, floor.extent());
}

TEST(Merge, JoinsOnlyWhatLooksTheSameJoined) {
    const CellBox cells{{}, {1, 2, 4}};
    EXPECT_EQ(parts_for(cells, "core:blocks/wood/slab"), 3);
    EXPECT_EQ(parts_for(cells, "core:blocks/wood/slope"), 3 * 5);
    EXPECT_EQ(parts_for(cells, "core:blocks/wood/slope[turn=90]"), 2 * 3);
    EXPECT_EQ(parts_for(cells, "core:blocks/command"), 2 * 3 * 5);
}

TEST(Merge, KeepsChannelsApartHoweverTheyAreSpelled) {
    BlockGrid grid;
    grid.set({0, 0, 0}, "core:blocks/trigger");
    grid.set({1, 0, 0}, "core:blocks/trigger[channel=1]");
    grid.set({2, 0, 0}, "core:blocks/trigger[channel=2]");
    EXPECT_EQ(merge_blocks(grid, core_blocks()).size(), 2);
}

TEST(Merge, PartsCoverEachBlockExactlyOnce) {
    std::mt19937 random(2);
    const auto any_cell = [&] {
        const auto any = [&] { return static_cast<int>(random() % 20) - 10; };
        return Cell{any(), any(), any()};
    };
    BlockGrid grid;
    for (int box = 0; box < 40; ++box)
        fill(grid, spanning(any_cell(), any_cell()), std::array{brick, grass, water, air}[box % 4]);
    BlockGrid rebuilt;
    for (const MergedPart& part : merge_blocks(grid, core_blocks())) {
        CellBox{cell_at(part.piece.box.min), cell_at(part.piece.box.max - all_axes(1))}.for_each(
            [&](Cell cell) {
                EXPECT_EQ(rebuilt.get(cell), air);
                rebuilt.set(cell, to_text(part.state));
            });
    }
    EXPECT_TRUE(rebuilt == grid);
}

}  // namespace
}  // namespace ws::worlds
