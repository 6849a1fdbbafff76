#pragma once
// The materials of an OBJ file, and the files that they lead to. Files are found by exact name on every
// system, so that a folder that packs on one PC packs on all.

#include <map>

#include "pack/mesh.hpp"
#include "pack/model_source.hpp"

namespace ws {

struct MtlMaterial {
    Tint tint{1, 1, 1};
    std::string texture_file;  ///< As the MTL file has it; empty for plain colour.
    Place texture_place;       ///< Of the line that names it.
    std::array<double, 2> uv_scale{1, 1};
    std::array<double, 2> uv_offset{0, 0};
};

using MtlMaterials = std::map<std::string, MtlMaterial, std::less<>>;

/// The files that an `mtllib` statement names.
std::vector<std::string> mtl_paths(std::string_view statement);

/// Adds the materials of one, which is named at `place`. It looks where the path leads, if it may, and then
/// beside the model. The first material of a name stands.
void read_mtl(const ModelSource& source, const std::string& path, std::string_view place,
              MtlMaterials& materials, Reporter& reporter);

/// The name of the texture among `files` that a textured material means.
std::optional<std::string> find_texture(const MtlMaterial& material, const FolderFile& model,
                                        const std::vector<FolderFile>& files, Reporter& reporter);

/// Reads the picture that a loose model's textured material means into the mesh, and gives its name there.
std::optional<std::string> load_picture(const MtlMaterial& material, const ModelSource& source, Mesh& mesh,
                                        Reporter& reporter);

}  // namespace ws
