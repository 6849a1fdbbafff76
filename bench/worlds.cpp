// How long a world takes from its document to a package that is ready to play: what the key that plays waits
// for.

#include <cstdio>

#include "studio/export/compile.hpp"
#include "studio/mods/home.hpp"

namespace ws::worlds {
namespace {

constexpr int rounds = 9;
constexpr double target = 1000;

struct StandardError final : Output {
    void print(std::string_view /*line*/) override {}
    void report(const Problem& problem) override {
        std::fprintf(stderr, "%s: %s\n", problem.place.c_str(), problem.message.c_str());
    }
};

bool time_template(const Content& content, const Named& pattern, Output& output) {
    ydoc::Document world;
    if (!grow_room(world, {"start", "start"}, content, pattern.id, 1, output)) return false;
    std::vector<double> times;
    int parts = 0;
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        const auto loaded = compile_world(world, content, {"peer"}, output);
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        if (!loaded) return false;
        parts = loaded->scenes[0].parts;
    }
    std::sort(times.begin(), times.end());
    std::printf("  %-14s %5zu blocks, %3d parts: %5.1f ms, at worst %5.1f\n", pattern.title.c_str(),
                world.map(blocks_root("start")).size(), parts, times[rounds / 2], times.back());
    return times[rounds / 2] < target;
}

int run() {
    StandardError output;
    const auto content = Home("no such folder", {}).load({.mods = {{"garden"}}}, output);
    if (!content) return EXIT_FAILURE;
    std::printf("Compiling each template, with seed 1: medians (target: %.0f ms)\n", target);
    bool is_quick = true;
    for (const Named& pattern : content->templates)
        is_quick = time_template(*content, pattern, output) && is_quick;
    return is_quick ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace ws::worlds

int main() try { return ws::worlds::run(); } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
}
