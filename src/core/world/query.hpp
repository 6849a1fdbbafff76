#pragma once
// Questions about what is where.

#include "core/world/animation.hpp"

namespace ws {

/// One of the collision shapes of a part's model, in the world.
Solid solid_of(const Scene& scene, int part, const CollisionShape& at_rest);

/// Calls `visit(solid)` for each solid of a part: its model's collision shapes, or else its own.
template <typename Visit>
void for_each_solid(const Scene& scene, int part, Visit visit) {
    const std::span<const CollisionShape> shapes = rig_of(scene, part).shapes;
    if (shapes.empty()) visit(scene.parts[part].solid);
    for (const CollisionShape& shape : shapes) visit(solid_of(scene, part, shape));
}

bool part_overlaps(const Scene& scene, int part, const Solid& solid);

/// The parts, of any kind, that overlap `solid`.
PartSet overlapping(const Scene& scene, const Solid& solid);

struct Hit {
    Slot part = no_slot;  ///< `no_slot` for a miss.
    Crossing crossing;
};

/// The first of the parts `among` that a segment enters, each grown by `margin`.
Hit cast(const Scene& scene, Vec3 from, Vec3 to, const PartSet& among, Length margin = 0);

/// The node at a path of names such as "stairs/top", below `root` or, for `no_slot`, the top of the scene.
/// Of several with one name it takes the first that leads there. `visited` counts the nodes that it looked
/// at.
Slot find_path(const Scene& scene, Slot root, std::string_view path, int& visited);

bool has_tag(const Scene& scene, Slot slot, std::string_view tag);

}  // namespace ws
