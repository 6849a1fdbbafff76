#pragma once

#include "pack/mesh.hpp"

namespace ws {

/// Collision objects are not drawn.
std::size_t count_drawn(const Mesh& mesh);

/// Leaves at most this many triangles to draw. Each stays in its object, with its texture.
void simplify(Mesh& mesh, std::size_t triangles);

}  // namespace ws
