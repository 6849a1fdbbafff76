#pragma once
// How an avatar holds itself. Each way of moving is a posture that depends on the phase of the stride, and
// the avatar is a weighted mean of them. Only the weights are eased, so a swing loses nothing of its reach.

#include "core/world/character.hpp"

namespace ws {

struct AvatarGait {
    enum Motion : Byte { idle, walk, run, jump, fall, land, swim, climb, motion_count };
    static constexpr int full_weight = 256;

    std::array<std::int16_t, motion_count> weights{full_weight};
    Angle phase = 0;  ///< A full turn is two steps.
};

/// The gait one tick later.
AvatarGait next_gait(const AvatarGait& gait, const Character& character);

AvatarGait blend(const AvatarGait& from, const AvatarGait& to, Fraction share);

/// Limbs hang straight down at 0, and a positive swing is forward.
struct Limb {
    Angle swing = 0;
    Angle spread = 0;  ///< Away from the body.
    Angle bend = 0;    ///< Of the elbow or the knee, the way that it goes.
};

struct Posture {
    Length lift = 0;  ///< Of the hips.
    Angle lean = 0;   ///< Forward.
    Angle twist = 0;
    Angle nod = 0;             ///< Of the head against the body, forward.
    std::array<Limb, 2> arms;  ///< Left, then right.
    std::array<Limb, 2> legs;
};

/// `breath` is the phase of the slow movements, which go on while it stands still.
Posture posture_of(const AvatarGait& gait, Angle breath);

}  // namespace ws
