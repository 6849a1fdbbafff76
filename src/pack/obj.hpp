#pragma once

#include "pack/folder.hpp"
#include "pack/mesh.hpp"

namespace ws {

/// Reads an OBJ file and its MTL files. The textures that it uses must be among `files`. After an error in a
/// material it still gives the mesh, so that building it finds the rest of the model's problems.
std::optional<Mesh> read_obj(const FolderFile& model, const std::vector<FolderFile>& files, UpAxis up,
                             Reporter& reporter);

}  // namespace ws
