#pragma once
// Collision objects: the boxes and wedges that a creator models beside what is drawn.

#include <optional>

#include "core/base/problem.hpp"
#include "pack/mesh.hpp"

namespace ws {

/// `collision` or `col_*`, in any case, also with what exporters append: "collision.001", "collision_Cube".
bool is_collision_name(std::string_view name);

/// The `shapes` blob of a mesh whose point `origin` becomes the model's; empty if it has no collision
/// objects.
std::optional<std::vector<Byte>> build_shapes(const Mesh& mesh, Point origin, std::string_view place,
                                              Reporter& reporter);

}  // namespace ws
