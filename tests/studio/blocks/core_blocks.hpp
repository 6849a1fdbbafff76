#pragma once

#include <filesystem>

#include "pack/files.hpp"
#include "studio/blocks/block_grid.hpp"
#include "studio/blocks/block_types.hpp"
#include "support/problems.hpp"

namespace ws::worlds {

inline constexpr std::string_view brick = "core:blocks/brick/block";
inline constexpr std::string_view grass = "core:blocks/grass/block";
inline constexpr std::string_view water = "core:blocks/fluid/water";

inline Resources core_files() {
    const std::filesystem::path folder = WS_SOURCE_DIR "/mods/core/data/core";
    Resources resources;
    test::Problems problems;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
        if (!file.is_regular_file()) continue;
        const std::string place = file.path().lexically_relative(folder);
        resources["core:" + place] = {read_file(file, 1 << 20, problems).value(), place};
    }
    return resources;
}

inline const BlockTypes& core_blocks() {
    static const BlockTypes types = [] {
        BlockTypes loaded;
        test::Problems problems;
        if (!loaded.load(core_files(), problems)) throw std::runtime_error(problems.text());
        return loaded;
    }();
    return types;
}

inline void fill(BlockGrid& grid, const CellBox& cells, std::string_view state) {
    cells.for_each([&](Cell cell) { grid.set(cell, state); });
}

}  // namespace ws::worlds
