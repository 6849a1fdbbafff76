#pragma once

#include "pack/mesh.hpp"

namespace ws {

/// If one of the mesh's pictures only gives its faces flat colours and plain gradients, moves those into the
/// corners of the faces, which then use no texture. False, with nothing changed, for a real texture.
[[nodiscard]] bool sample_swatch(Mesh& mesh, const std::string& picture_name);

}  // namespace ws
