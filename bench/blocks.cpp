// How long one block edit takes to reach the screen: through the document, the grid, the workers' meshes, the
// draw list and the software renderer. And how long the room then takes to merge into parts.

#include <cmath>
#include <cstdio>
#include <ctime>
#include <random>

#include "core/view/studio.hpp"
#include "studio/blocks/chunk_meshes.hpp"
#include "studio/blocks/core_blocks.hpp"
#include "studio/blocks/merge.hpp"
#include "studio/worlds/room_blocks.hpp"

namespace ws::worlds {
namespace {

constexpr Viewport screen{427, 240};
constexpr double frame_time = 1000.0 / 60;
constexpr int edit_count = 300;

using Pattern = std::function<std::string_view(Cell)>;

/// Grass on stone, with sandy shores round lakes.
std::string_view hills(Cell cell) {
    const double height =
        2 + 5 * std::sin(cell.x / 11.0) * std::cos(cell.z / 14.0) + 2 * std::sin((cell.x + cell.z) / 5.0);
    if (cell.y > height) return cell.y < 0 ? water : air;
    if (cell.y + 1 <= height) return "core:blocks/stone/block";
    return cell.y < 0 ? "core:blocks/sand/block" : grass;
}

/// Half of the cells hold any block at all, so next to nothing is hidden or joined.
Pattern noise() {
    return [random = std::mt19937(1)](Cell /*cell*/) mutable -> std::string_view {
        const std::span<const BlockType> types = core_blocks().all();
        return random() % 2 == 0 ? air : std::string_view(types[random() % types.size()].id);
    };
}

/// In milliseconds. The CPU's is that of all threads together.
struct Times {
    std::vector<double> cpu;
    std::vector<double> wall;

    void add(const std::function<void()>& work) {
        const std::clock_t cpu_start = std::clock();
        const auto wall_start = std::chrono::steady_clock::now();
        work();
        wall.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall_start).count());
        cpu.push_back(1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
    }

    /// Returns the CPU's median, which other programs disturb less.
    double print(const char* what) {
        std::sort(cpu.begin(), cpu.end());
        std::sort(wall.begin(), wall.end());
        std::printf("  %-28s %6.1f ms, at worst %6.1f; of CPU %6.1f, at worst %6.1f\n", what,
                    wall[wall.size() / 2], wall.back(), cpu[cpu.size() / 2], cpu.back());
        return cpu[cpu.size() / 2];
    }
};

struct Editor {
    Editor(const Pattern& pattern, const Viewpoint& from) : viewpoint(from) {
        const Room room{"room"};
        write_room(world, room);
        world.transact([&] { room.bounds().for_each([&](Cell cell) { blocks.set(cell, pattern(cell)); }); });
        studio->viewport = screen;
        studio->scene.settings.draw_distance = 200 * unit;
    }

    void show() {
        meshes.update(studio->scene.settings.sun, std::chrono::minutes(1));
        studio->draw(viewpoint);
        meshes.draw(*studio->list);
        Frame frame{picture.pixels, picture.depth, screen.width, screen.height};
        render(*studio->list, *ui, frame);
    }

    ydoc::Document world;
    RoomBlocks blocks{world, "room"};
    test::Picture picture{screen.width, screen.height,
                          std::vector<std::uint32_t>(screen.width* screen.height),
                          std::vector<Depth>(screen.width* screen.height)};
    Viewpoint viewpoint;
    ChunkMeshes meshes{blocks.grid(), core_blocks()};
    std::unique_ptr<test::Studio> studio = std::make_unique<test::Studio>();
    std::unique_ptr<UiList> ui = std::make_unique<UiList>();
};

/// `cell` is at the top of what is there, and at a corner of its chunk, so that its neighbours are meshed
/// too.
bool measure(const char* title, const Pattern& pattern, Cell cell) {
    Editor editor(pattern, test::looking(middle_of(cell) + Vec3{0, 6000, 9000}, middle_of(cell)));
    Times first;
    first.add([&] { editor.show(); });
    Times edits;
    int unseen = 0;
    for (int edit = 0; edit < edit_count; ++edit) {
        const std::vector<std::uint32_t> before = editor.picture.pixels;
        edits.add([&] {
            editor.blocks.set(cell, edit % 2 == 0 ? "core:blocks/neon/block[color=#ff0000]" : air);
            editor.show();
        });
        unseen += editor.picture.pixels == before ? 1 : 0;
    }
    Times merges;
    std::size_t parts = 0;
    for (int round = 0; round < 9; ++round)
        merges.add([&] { parts = merge_blocks(editor.blocks.grid(), core_blocks()).size(); });

    std::size_t triangles = 0;
    for (const DrawItem& item : editor.studio->list->items) triangles += item.mesh.triangles.size();
    std::printf("%s: %zu triangles drawn, %zu parts; %d of %d edits did not show\n", title, triangles, parts,
                unseen, edit_count);
    first.print("meshing the whole room");
    const double median = edits.print("one edit to the screen");
    merges.print("merging into parts");
    return unseen == 0 && median < frame_time;
}

int run() {
    std::printf("Blocks in a 128x32x128 room at %dx%d: medians (target for an edit: %.1f ms)\n", screen.width,
                screen.height, frame_time);
    const bool hills_are_quick = measure("Hills and lakes", hills, {16, 0, 48});
    const bool noise_is_quick = measure("Noise", noise(), {16, 23, 48});

    BlockGrid floor;
    fill(floor, {{-32, -1, -32}, {31, -1, 31}}, grass);
    Times merges;
    std::size_t parts = 0;
    for (int round = 0; round < 9; ++round)
        merges.add([&] { parts = merge_blocks(floor, core_blocks()).size(); });
    std::printf("A flat 64x64 floor: %zu part (target: 1)\n", parts);
    merges.print("merging into parts");
    return hills_are_quick && noise_is_quick && parts == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace ws::worlds

int main() try { return ws::worlds::run(); } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
}
