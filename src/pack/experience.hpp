#pragma once
// An experience on a PC, from a folder or a file. A folder is packed in memory and then opened like any
// package, so what a creator plays is what they ship.

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/package/scene_assets.hpp"
#include "core/session/experience.hpp"
#include "pack/memo.hpp"
#include "pack/memory.hpp"

namespace ws {

/// What one scene takes of its budgets when it loads.
struct SceneUse {
    std::string name;
    int parts = 0;
    int nodes = 0;
    int text_bytes = 0;
    SceneAssets::Use assets;
};

/// It points into itself, so it stays where it was made.
struct LoadedExperience {
    std::string file_name;
    std::vector<Byte> bytes;  ///< The whole package.
    MemorySource source{{}};
    Memory memory{Experience::most_memory};
    Experience experience;
    std::vector<SceneUse> scenes;
};

inline constexpr std::size_t largest_package = 64 * 1024 * 1024;

/// Loads a folder or a .ws64, and checks every file, scene and script in it. Null if it reported an error.
std::unique_ptr<LoadedExperience> load_experience(const std::filesystem::path& path, Output& output);

/// The same, for a folder that will be loaded again.
std::unique_ptr<LoadedExperience> load_experience(const std::filesystem::path& path, PackMemo& memo,
                                                  Output& output);

/// The same for a package that is in memory.
std::unique_ptr<LoadedExperience> load_package(std::vector<Byte> bytes, std::string file_name,
                                               Output& output);

}  // namespace ws
