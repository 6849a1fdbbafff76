#pragma once
// What a body stands on: a part, or one collision shape of its model, which can move while the part does not.

#include "core/world/character.hpp"

namespace ws {

struct Footing {
    /// Turns smoothly. A shape's is on its top, so that one which grows lifts its rider.
    Pose frame;
    Vec3 size;
    Length top = 0;
    bool wedge = false;
};

/// `shape` is a place in the part's rig. For any other number, such as `whole_model`, it is the part itself.
Footing footing_of(const Scene& scene, int part, Byte shape);

/// The shape of the part that is under the soles, or else `last`, which also wins among several.
Byte shape_under(const Scene& scene, int part, Vec3 soles, Byte last);

/// The most that any of a part's solids has risen during this tick.
Length rise_in_tick(const Scene& scene, int part);

}  // namespace ws
