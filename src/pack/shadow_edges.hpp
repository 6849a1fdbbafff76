#pragma once
// Where overlapping shadows on a face meet the light, in as few straight lines as show it.

#include <optional>

#include "pack/face_grid.hpp"

namespace ws {

using GridLine = std::pair<GridPoint, GridPoint>;

/// The outline of the union of some rings that lie in the face, less what runs along the face's border.
/// Nothing if it has more than `most_lines` before they are straightened.
std::optional<std::vector<GridLine>> edges_of(const std::vector<Ring>& rings, const FaceGrid& grid,
                                              std::size_t most_lines);

/// How many more triangles a face has once it is cut along these.
int extra_triangles(const std::vector<GridLine>& edges, const FaceGrid& grid);

}  // namespace ws
