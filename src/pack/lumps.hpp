#pragma once
// A model as the sun sees it: a few convex bodies that together hold its triangles.

#include "pack/mesh.hpp"

namespace ws {

/// Stands for the convex hull of its points.
using Lump = std::vector<Point>;

using Facet = std::array<Point, 3>;

inline constexpr std::size_t most_lumps = 32;

/// One for each connected piece. Those that are far from convex are cut up, the most hollow first.
std::vector<Lump> lumps_of(const std::vector<Facet>& facets);

Bounds bounds_of(const Lump& lump);

}  // namespace ws
