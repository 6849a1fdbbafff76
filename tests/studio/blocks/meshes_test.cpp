#include <random>
#include <set>

#include <gtest/gtest.h>

#include "render/gl/gpu.hpp"
#include "studio/blocks/block_icon.hpp"
#include "studio/blocks/chunk_mesher.hpp"
#include "studio/blocks/chunk_meshes.hpp"
#include "studio/blocks/core_blocks.hpp"
#include "studio/blocks/merge.hpp"

namespace ws::worlds {
namespace {

/// A grid, drawn into the picture of a scene.
struct Building {
    const DrawList& draw(const Viewpoint& viewpoint) {
        meshes.update(studio->scene.settings.sun, std::chrono::minutes(1));
        EXPECT_TRUE(meshes.is_current());
        studio->draw(viewpoint);
        meshes.draw(*studio->list);
        return *studio->list;
    }

    int triangles_from(Vec3 eye, Vec3 target = {}) {
        int count = 0;
        for (const DrawItem& item : draw(test::looking(eye, target)).items)
            count += static_cast<int>(item.mesh.triangles.size());
        return count;
    }

    std::unique_ptr<test::Studio> studio = std::make_unique<test::Studio>();
    BlockGrid grid;
    ChunkMeshes meshes{grid, core_blocks()};
};

std::size_t polygons_of(std::initializer_list<std::pair<Cell, std::string_view>> blocks) {
    BlockGrid grid;
    for (const auto& [cell, state] : blocks) grid.set(cell, state);
    std::size_t count = 0;
    for (const auto& layer : mesh_chunk({grid.chunks().at({})}, core_blocks(), {0, 1024, 0}).layers)
        count += layer.polygons.size();
    return count;
}

TEST(ChunkMesher, LeavesOutWhatANeighbourCoversAndJoinsTheRest) {
    constexpr std::string_view slab = "core:blocks/wood/slab";
    constexpr std::string_view slope = "core:blocks/wood/slope";
    EXPECT_EQ(polygons_of({{{}, brick}, {{1, 0, 0}, brick}}), 6);
    EXPECT_EQ(polygons_of({{{}, brick}, {{1, 0, 0}, grass}}), 10);
    EXPECT_EQ(polygons_of({{{}, water}, {{1, 0, 0}, water}}), 6);
    EXPECT_EQ(polygons_of({{{}, brick}, {{1, 0, 0}, water}}), 11);
    EXPECT_EQ(polygons_of({{{}, brick}, {{1, 0, 0}, slab}}), 11);
    EXPECT_EQ(polygons_of({{{}, slab}, {{0, 1, 0}, slab}}), 12);
    EXPECT_EQ(polygons_of({{{}, slope}, {{1, 0, 0}, slope}}), 5);
    EXPECT_EQ(polygons_of({{{}, slope}, {{1, 0, 0}, "core:blocks/wood/slope[turn=180]"}}), 10);
}

TEST(ChunkMeshes, AnEditOnABorderCoversAndUncoversTheNextChunksFace) {
    Building building;
    const Vec3 eye{9000, 500, 500};
    building.grid.set({-1, 0, 0}, brick);
    EXPECT_EQ(building.triangles_from(eye), 2);
    building.grid.set({0, 0, 0}, grass);
    EXPECT_EQ(building.triangles_from(eye), 2);
    building.grid.set({0, 0, 0}, air);
    EXPECT_EQ(building.triangles_from(eye), 2);
    building.grid.clear();
    EXPECT_EQ(building.triangles_from(eye), 0);
}

void build_yard(BlockGrid& grid) {
    fill(grid, {{-20, -1, -20}, {19, -1, 19}}, grass);
    fill(grid, {{-5, 0, -4}, {2, 2, -3}}, brick);
    fill(grid, {{3, -1, 0}, {5, -1, 3}}, water);
    fill(grid, {{-4, 0, 2}, {-2, 0, 3}}, "core:blocks/wood/slab");
    fill(grid, {{-1, 0, -1}, {1, 0, -1}}, "core:blocks/plastic/block[color=#3f8cf0]");
    fill(grid, {{-3, 0, -2}, {-2, 0, -2}}, "core:blocks/wood/slope");
    fill(grid, {{2, 0, -2}, {2, 0, -1}}, "core:blocks/stone/slope[turn=90]");
    grid.set({0, 0, 2}, "core:blocks/metal/slope[turn=270]");
}

TEST(ChunkMeshes, LookAsTheEngineDrawsTheMergedPartsButForTheLines) {
    Building building;
    build_yard(building.grid);
    const auto played = std::make_unique<test::Studio>();
    for (const MergedPart& merged : merge_blocks(building.grid, core_blocks())) {
        const Piece& piece = merged.piece;
        Vec3 size = piece.box.max - piece.box.min;
        if (piece.turn % half_turn != 0) std::swap(size.x, size.z);
        const Slot node =
            played->add({(piece.box.min + piece.box.max) / 2, size, piece.turn, piece.shape, piece.kind},
                        piece.color.value_or(Part{}.color), piece.material);
        test::part_of(played->scene, node).colored = piece.color.has_value();
    }
    const Viewpoint viewpoint = test::looking({3000, 4000, 6000}, {});
    played->settle();
    const test::Picture built = test::picture_of(building.draw(viewpoint));
    EXPECT_LT(test::percent_apart(built.pixels, played->picture(viewpoint).pixels, 4), 20);
    EXPECT_LT(test::percent_apart(built.pixels, played->picture(viewpoint).pixels, 36), 1);
}

TEST(ChunkMeshes, LookTheSameThroughTheAtlas) {
    Building building;
    build_yard(building.grid);
    building.grid.set({2, 0, 2}, "core:blocks/command");
    building.grid.set({1, 0, 3}, "core:blocks/trigger");
    const DrawList& list = building.draw(test::looking({3000, 4000, 6000}, {}));
    EXPECT_LT(test::percent_apart(test::Gpu().draw(list), test::picture_of(list).pixels, 8), 2);
}

TEST(ChunkMeshes, AfterManyHastyEditsLookAsIfMeshedAfresh) {
    Building edited;
    std::mt19937 random(3);
    const auto any = [&] { return static_cast<int>(random() % 6) - 3; };
    for (int edit = 0; edit < 400; ++edit) {
        edited.grid.set({any(), any(), any()}, std::array{brick, water, air, air}[random() % 4]);
        edited.meshes.update(edit < 200 ? Vec3{5, -1, 0} : SceneSettings{}.sun, {});
    }
    Building fresh;
    fresh.grid = edited.grid;
    const Viewpoint viewpoint = test::looking({5000, 6000, 7000}, {});
    EXPECT_EQ(test::picture_of(edited.draw(viewpoint)).pixels,
              test::picture_of(fresh.draw(viewpoint)).pixels);
}

TEST(ChunkMeshes, KeepToAListsOrderAndLimitsAndDropTheFarthest) {
    Building building;
    building.studio->add({{0, 20000, 0}, all_axes(unit), 0, Shape::block, PartKind::water}, white);
    CellBox{{-16, 0, -48}, {15, 15, -1}}.for_each([&](Cell cell) {
        if ((cell.x + cell.y + cell.z) % 2 == 0) building.grid.set(cell, cell.y % 4 == 0 ? water : brick);
    });
    const DrawList& list = building.draw(test::looking({0, 20000, 9000}, {0, 16000, -9000}));
    EXPECT_TRUE(std::is_partitioned(list.items.begin(), list.items.end(),
                                    [](const DrawItem& item) { return item.opacity == Opacity::full; }));
    EXPECT_EQ(list.items[0].transform.origin.z, -8000);
    EXPECT_EQ(list.items[list.items.size() - 1].transform.origin, (Vec3{0, 20000, 0}));
    for (const DrawItem& item : list.items) {
        EXPECT_LE(item.mesh.triangles.size(), limits::triangles);
        EXPECT_GT(item.transform.origin.z, -32000);
    }
}

TEST(BlockGhost, CoversThePixelsThatTheBlocksWould) {
    const CellBox cells{{-3, 0, 1}, {2, 1, 3}};
    const Viewpoint viewpoint = test::looking({5000, 6000, 9000}, {});
    for (const char* state : {"core:blocks/wood/slope[turn=90]", "core:blocks/command"}) {
        Building building;
        building.draw(viewpoint);
        BlockGhost ghost;
        ghost.draw(parse_state(state), core_blocks(), cells, *building.studio->list, Opacity::full);
        const int sky = test::picture_of(*building.studio->list).sky_pixels();
        fill(building.grid, cells, state);
        EXPECT_NEAR(sky, test::picture_of(building.draw(viewpoint)).sky_pixels(), 30);
        EXPECT_LT(sky, 320 * 240 - 5000);
    }
}

TEST(BlockIcons, EachBlockHasItsOwnOnAClearGround) {
    BlockIcons icons(core_blocks());
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const BlockType& type : core_blocks().all()) {
        const Texture& icon = icons.of({type.id});
        EXPECT_TRUE(icon.has_clear && texel_at(icon, 0, 0) == 0) << type.id;
        EXPECT_EQ(texel_at(icon, 10, 18) == 0, type.id == air) << type.id;
        seen.emplace(
            as_text(icon.pixels),
            std::string_view(reinterpret_cast<const char*>(icon.palette.data()), sizeof icon.palette));
    }
    EXPECT_EQ(seen.size(), core_blocks().all().size());
}

}  // namespace
}  // namespace ws::worlds
