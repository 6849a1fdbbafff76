#pragma once

#include "pack/mesh.hpp"
#include "pack/model_source.hpp"

namespace ws {

/// Reads an OBJ file and its MTL files. After an error in a material it still gives the mesh, so that
/// building it finds the rest of the model's problems.
std::optional<Mesh> read_obj(const ModelSource& source, UpAxis up, Reporter& reporter);

}  // namespace ws
