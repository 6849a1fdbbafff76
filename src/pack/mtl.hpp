#pragma once
// The materials of an OBJ file, and the files that they lead to. Files are found by exact name on every
// system, so that a folder that packs on one PC packs on all.

#include <map>

#include "pack/folder.hpp"
#include "pack/mesh.hpp"

namespace ws {

struct Material {
    Tint tint{1, 1, 1};
    std::string texture_file;  ///< As the MTL file has it; empty for plain colour.
    Place texture_place;       ///< Of the line that names it.
    std::array<double, 2> uv_scale{1, 1};
    std::array<double, 2> uv_offset{0, 0};
};

using Materials = std::map<std::string, Material, std::less<>>;

/// Adds the materials of the files that an `mtllib` statement at `place` names. The first of a name stands.
void read_mtl(const FolderFile& model, std::string_view file_names, std::string_view place,
              Materials& materials, Reporter& reporter);

/// The name of the texture among `files` that a textured material means.
std::optional<std::string> find_texture(const Material& material, const FolderFile& model,
                                        const std::vector<FolderFile>& files, Reporter& reporter);

}  // namespace ws
