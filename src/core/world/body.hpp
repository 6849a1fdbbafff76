#pragma once
// The body of a player or a figure, as plain data. `character.hpp` moves it.

#include "core/world/node.hpp"

namespace ws {

inline constexpr Length body_half_width = 350;
inline constexpr Length body_height = 1600;
inline constexpr Length eye_height = 1250;
inline constexpr Length step_height = 350;
inline constexpr Speed fastest_gait = 100 * unit;  ///< The most that a script may set a walk or a run to.

enum class Stance : Byte { airborne, grounded, swimming, climbing };

struct Character {
    Pose pose;    ///< Of the middle of the soles.
    Pose before;  ///< `pose` at the end of the tick before; the same as `pose` after a teleport.
    Stance stance = Stance::airborne;
    Vec3 velocity;  ///< What its own movement came to during the last tick, without what it rides.
    Speed rise = 0;

    // While grounded, the truth is `offset`, in the frame of `ground`: riding never drifts.
    NodeId ground;
    Byte ground_shape = whole_model;  ///< The collision shape of its model whose frame it is, if any.
    Vec3 offset;
    Pose ground_pose;  ///< Where `ground` was when the body last followed it.

    Vec3 pushed;  ///< Level velocity from outside, which the ground takes away.
    Tick push_ticks = 0;
    Tick jump_grace = 0;  ///< For how much longer it may jump after walking off an edge.

    Speed walk_speed = 4500;
    Speed run_speed = 7500;
    Length jump_height = 1300;
    bool frozen = false;
};

constexpr Box body_at(Vec3 soles) {
    return {soles - Vec3{body_half_width, 0, body_half_width},
            soles + Vec3{body_half_width, body_height, body_half_width}};
}

}  // namespace ws
