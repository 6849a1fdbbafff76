#pragma once
// Collision objects: the boxes and wedges that a creator models beside what is drawn.

#include "core/package/rig.hpp"
#include "pack/mesh.hpp"

namespace ws {

/// `collision` or `col_*`, in any case, also with what exporters append: "collision.001", "collision_Cube".
bool is_collision_name(std::string_view name);

struct FittedShape {
    CollisionShape shape;
    int object = 0;  ///< Its place in the mesh.
};

/// The shapes of a mesh whose point `origin` becomes the model's.
std::vector<FittedShape> fit_shapes(const Mesh& mesh, Point origin, std::string_view place,
                                    Reporter& reporter);

}  // namespace ws
