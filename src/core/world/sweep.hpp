#pragma once
// Moving a player's box among solids. Each function takes soles that are in no solid, apart from `escape`,
// and leaves them in none.

#include "core/world/character.hpp"

namespace ws {

/// The solid parts that a move can meet.
struct Surroundings {
    const Scene& scene;
    PartSet parts;
};

/// The solid parts within `distance` of the body.
Surroundings surroundings(const Scene& scene, Vec3 soles, Length distance);

/// What a level move may do to the body's height.
struct Gait {
    Length ledge = 0;      ///< How high an edge it climbs.
    bool slopes = true;    ///< Whether it climbs slopes of up to 45 degrees.
    bool follows = false;  ///< Whether it follows the floor down slopes and steps.
};

/// Moves level by `move`, along any wall in the way. Returns the last wall's outward side, or -1.
Side slide(Vec3& soles, Vec3 move, Gait gait, const Surroundings& around);

struct Floor {
    Slot part = no_slot;
    Length height = 0;
    bool slippery = false;  ///< Too steep to stand on.
    Side downhill = 0;
};

/// The first floor within `distance` under the soles. Of flush ones, the one that is most under the body.
Floor floor_below(Vec3 soles, Length distance, const Surroundings& around);

/// How much of `distance` the body can rise.
Length headroom(Vec3 soles, Length distance, const Surroundings& around);

/// The parts that the body is inside.
PartSet parts_holding(Vec3 soles, const Surroundings& around);

/// The side of a solid that the body is nearest to leaving by.
Side nearest_side(const Solid& solid, Vec3 soles);

/// Moves a body that is inside solids the shortest way out: sideways, down, or up by at most `lift`. It
/// passes through no other solid. False, with the body unmoved, when there is no way.
/// It never goes against `drive`, the way that those solids are travelling, which would be through them.
[[nodiscard]] bool escape(Vec3& soles, Length lift, const Scene& scene, Vec3 drive = {});

/// Keeps the body within the sides and the top of the scene's bounds.
Vec3 within_bounds(Vec3 soles, const Scene& scene);

}  // namespace ws
