#pragma once

#include "pack/mesh.hpp"

namespace ws {

/// Splits a face of n corners, concave or not, into n - 2 triangles that cover it and keep its winding.
/// Each is three places in `corners`.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Point> corners);

}  // namespace ws
