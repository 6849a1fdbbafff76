#pragma once
// How a player's body moves. `step` is the one movement function: a host and a predicting client both call
// it.

#include "core/world/scene.hpp"

namespace ws {

inline constexpr Length body_half_width = 350;
inline constexpr Length body_height = 1600;
inline constexpr Length eye_height = 1250;
inline constexpr Length step_height = 350;

/// What a client asks of its body for one tick. The speeds stay the server's to choose.
struct Command {
    std::int16_t move_x = 0;  ///< A level direction in the world, at most one `unit` long.
    std::int16_t move_z = 0;
    bool run = false;
    bool jump = false;
    bool use = false;
    bool aims = false;  ///< Whether the body faces `aim` rather than the way it walks.
    std::int16_t aim = 0;
};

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

/// Puts the body at `pose`, or as near as there is room, at rest.
void place(Character& character, const Pose& pose, const Scene& scene);

void push(Character& character, Vec3 velocity);

/// Moves the body through the tick `now`, after the scene has moved. False if it was crushed or fell out
/// of the world, and has to be placed again.
[[nodiscard]] bool step(Character& character, const Command& command, const Scene& scene, Tick now);

}  // namespace ws
