#pragma once
// An experience folder. A file's place in it gives its kind and its name: see docs/assets.md.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/package/package.hpp"

namespace ws {

/// A package at the top of a folder, whose assets the folder has too.
inline constexpr std::string_view packed_assets_file = "assets.ws64";

struct FolderFile {
    EntryKind kind{};
    std::string name;            ///< "props/barrel"
    std::filesystem::path path;  ///< To open it.
    std::string place;           ///< "models/props/barrel.OBJ", for messages.
};

/// The files that become entries, by kind and then by name. Nothing if it reported an error.
std::optional<std::vector<FolderFile>> list_folder(const std::filesystem::path& folder, Reporter& reporter);

/// Whether the package depends on a file at this place: an entry's source, or a material, a buffer or a
/// picture in models/.
bool affects_package(std::string_view place);

/// By its extension, which may be GLB's.
bool is_gltf(std::string_view place);

/// Reports a name that no entry may have.
bool check_name(const FolderFile& file, Reporter& reporter);

/// Places, relative to the experience folder and sorted.
struct FolderTree {
    std::vector<std::string> folders;
    std::vector<std::string> files;
};

/// What lies at the top and under the folders that the layout names, but for hidden files and folders.
/// Links are followed. Nothing below an error is listed.
FolderTree walk_folder(const std::filesystem::path& folder, Reporter& reporter);

}  // namespace ws
