#pragma once
// One mod: its manifest and its files. docs/mods.md has the layout.

#include <filesystem>
#include <optional>

#include "studio/blocks/resources.hpp"
#include "studio/mods/content.hpp"

namespace ws::worlds {

inline constexpr std::string_view core_mod = "core";

struct ModListing : Named {
    std::string version;
    std::string description;
    bool is_for_both_sides = true;
};

/// By their places in a mod: "data/core/items/coin.cdml".
using ModFiles = Resources;

struct Mod : ModListing {
    std::vector<std::string> dependencies;
    std::string manifest_place;
    std::filesystem::path folder;  ///< Empty for one that is built in.
};

std::optional<Mod> read_mod_manifest(const ModFiles& files, std::string_view place, Reporter& reporter);

/// The core, the others that are built in, then those in a folder. It leaves out one that it reports.
std::vector<Mod> find_mods(const std::filesystem::path& folder, Reporter& reporter);

std::optional<ModFiles> read_mod_files(const Mod& mod, Reporter& reporter);

std::vector<Byte> to_bundle(const ModFiles& files);

/// Its places are all safe to write under a folder.
std::optional<ModFiles> from_bundle(Bytes bundle, std::string_view place, Reporter& reporter);

}  // namespace ws::worlds
