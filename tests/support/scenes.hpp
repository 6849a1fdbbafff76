#pragma once
// Scenes built without Lua. Lengths are in thousandths.

#include <memory>
#include <ostream>

#include "core/world/scene.hpp"

namespace ws {

/// So that a failed comparison shows the numbers.
inline std::ostream& operator<<(std::ostream& stream, Vec3 v) {
    return stream << "(" << v.x << ", " << v.y << ", " << v.z << ")";
}

}  // namespace ws

namespace ws::test {

inline std::unique_ptr<Scene> make_scene() {
    auto scene = std::make_unique<Scene>();
    scene->id = {0, 1};
    return scene;
}

struct PartPlan {
    Vec3 pos;
    Vec3 size;
    Angle rot = 0;
    Shape shape = Shape::block;
    PartKind kind = PartKind::part;
    Slot parent = no_slot;
};

/// Returns the node's slot.
inline Slot add_part(Scene& scene, const PartPlan& plan) {
    const Slot slot = add_node(scene, plan.parent);
    set_pose(scene, slot, {plan.pos, plan.rot});
    if (!set_size(scene, slot, plan.size)) return no_slot;
    Part& part = scene.parts[scene.nodes[slot].part];
    part.shape = plan.shape;
    part.kind = plan.kind;
    refresh_part(scene, scene.nodes[slot].part);
    forget_travel(scene, slot);
    return slot;
}

inline Part& part_of(Scene& scene, Slot node) {
    return scene.parts[scene.nodes[node].part];
}

}  // namespace ws::test
