#pragma once
// The experiences that a world can be built on.

#include "studio/mods/content.hpp"

namespace ws::worlds {

struct Datapack : Named {
    int version = 0;
    Bytes built_in;
    std::filesystem::path path;  ///< Of a .ws64 or a folder, unless it is built in.
};

/// As in the hub, the highest version stands for an id, and among equals a file before a built-in game.
std::vector<Datapack> find_datapacks(std::span<const Bytes> built_in, const std::filesystem::path& games);

std::unique_ptr<LoadedExperience> load_datapack(const Datapack& datapack, Output& output);

/// Its Lua and its textures as the files of a folder, and the rest of its assets in one more.
[[nodiscard]] bool unpack_datapack(const Package& package, Resources& files, Reporter& reporter);

}  // namespace ws::worlds
