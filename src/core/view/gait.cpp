#include "core/view/gait.hpp"

namespace ws {
namespace {

constexpr Speed full_walk = 3 * unit;
constexpr Speed fastest_walk = 4500;
constexpr Speed full_run = 7 * unit;
constexpr Angle fastest_stride = 50 * degree;  ///< In a tick. Any faster and the legs would strobe.

using Motion = AvatarGait::Motion;
using Weights = decltype(AvatarGait::weights);

Weights between(Motion from, Motion to, int part, int span) {
    Weights weights{};
    weights[to] = static_cast<std::int16_t>(scale(AvatarGait::full_weight, std::clamp(part, 0, span), span));
    weights[from] = static_cast<std::int16_t>(AvatarGait::full_weight - weights[to]);
    return weights;
}

Weights only(Motion motion) {
    Weights weights{};
    weights[motion] = AvatarGait::full_weight;
    return weights;
}

Weights wanted_weights(const AvatarGait& gait, const Character& character, Speed pace) {
    switch (character.stance) {
    case Stance::swimming: return only(Motion::swim);
    case Stance::climbing: return only(Motion::climb);
    case Stance::airborne: return between(Motion::jump, Motion::fall, unit - character.velocity.y, 6 * unit);
    default: break;
    }
    if (gait.weights[Motion::fall] > AvatarGait::full_weight / 4 && pace < full_walk)
        return only(Motion::land);
    return pace <= fastest_walk
               ? between(Motion::idle, Motion::walk, pace, full_walk)
               : between(Motion::walk, Motion::run, pace - fastest_walk, full_run - fastest_walk);
}

/// How far the phase moves in a tick: the distance covered, over a stride that lengthens with speed.
Angle stride(const Character& character, Speed pace) {
    constexpr int per_tick = full_turn / ticks_per_second;
    switch (character.stance) {
    case Stance::swimming: return 8 * degree + scale(pace, per_tick, 4 * unit);
    case Stance::climbing: return scale(character.velocity.y + pace, per_tick, 1500);
    case Stance::airborne: return 24 * degree;
    default: return scale(pace, per_tick, 900 + pace / 5);
    }
}

/// In whole degrees.
Angle wave(Angle phase, int mean, int reach) {
    return mean * degree + shift_rounded(Wide{reach} * degree * sine(phase), sine_bits);
}

Angle degrees(int count) {
    return count * degree;
}

/// Twice in a stride, from 0 to `height`.
Length bounce(Angle phase, Length height) {
    return shift_rounded(Wide{height} * magnitude(sine(phase)), sine_bits);
}

/// The right side does what the left does, half a stride later.
template <typename Arm, typename Leg>
Posture alternating(Posture trunk, Angle phase, Arm arm, Leg leg) {
    trunk.arms = {arm(phase), arm(phase + half_turn)};
    trunk.legs = {leg(phase), leg(phase + half_turn)};
    return trunk;
}

Posture walking(Angle phase) {
    return alternating(
        {bounce(phase + quarter_turn, 50) - 40, degrees(5), wave(phase, 0, 8), degrees(-3)}, phase,
        [](Angle at) {
            return Limb{wave(at, -4, -42), degrees(20), wave(at, 30, -16)};
        },
        [](Angle at) {
            return Limb{wave(at, 10, 40), degrees(2), wave(at + 120 * degree, 28, 28)};
        });
}

Posture running(Angle phase) {
    return alternating(
        {bounce(phase, 90) - 50, degrees(17), wave(phase, 0, 13), degrees(-12)}, phase,
        [](Angle at) {
            return Limb{wave(at, -8, -62), degrees(26), wave(at, 72, -16)};
        },
        [](Angle at) {
            return Limb{wave(at, 24, 58), degrees(2), wave(at + 125 * degree, 52, 46)};
        });
}

/// One fist in the air, and the other knee.
Posture jumping() {
    return {0,
            degrees(2),
            degrees(10),
            degrees(-10),
            {{{degrees(-35), degrees(32), degrees(35)}, {degrees(25), degrees(116), degrees(30)}}},
            {{{degrees(72), degrees(4), degrees(88)}, {degrees(-16), degrees(3), degrees(22)}}}};
}

Posture falling(Angle phase) {
    return alternating(
        {0, degrees(-3), 0, degrees(12)}, phase,
        [](Angle at) {
            return Limb{degrees(8), wave(at, 100, 12), degrees(18)};
        },
        [](Angle at) {
            return Limb{wave(at, 16, 16), degrees(13), wave(at, 28, 12)};
        });
}

Posture landing() {
    const Limb arm{degrees(20), degrees(52), degrees(25)};
    const Limb leg{degrees(68), degrees(10), degrees(100)};
    return {-140, degrees(18), 0, degrees(-4), {arm, arm}, {leg, leg}};
}

Posture swimming(Angle phase) {
    const Limb arm{wave(phase, 50, 30), wave(phase + quarter_turn, 58, -38),
                   wave(phase + quarter_turn, 28, 22)};
    return alternating(
        {380, wave(phase, 56, 4), 0, degrees(-44)}, 2 * phase, [&](Angle /*at*/) { return arm; },
        [](Angle at) {
            return Limb{wave(at, -6, 24), degrees(5), wave(at + quarter_turn, 24, 18)};
        });
}

Posture climbing(Angle phase) {
    return alternating(
        {0, degrees(4), wave(phase, 0, 6), degrees(-16)}, phase,
        [](Angle at) {
            return Limb{wave(at, 40, 10), wave(at, 88, 34), wave(at, 52, -24)};
        },
        [](Angle at) {
            return Limb{wave(at, 46, -34), degrees(8), wave(at, 58, -42)};
        });
}

Posture standing(Angle breath) {
    const Limb arm{degrees(-2), wave(breath, 24, 2), wave(breath, 16, 4)};
    const Limb leg{degrees(3), degrees(3), degrees(6)};
    return {bounce(breath / 2, 12) - 12,        wave(breath, 0, -1), 0,
            wave(breath + eighth_turn, -1, -2), {arm, arm},          {leg, leg}};
}

Posture posture_in(int motion, Angle phase, Angle breath) {
    switch (motion) {
    case Motion::walk: return walking(phase);
    case Motion::run: return running(phase);
    case Motion::jump: return jumping();
    case Motion::fall: return falling(phase);
    case Motion::land: return landing();
    case Motion::swim: return swimming(phase);
    case Motion::climb: return climbing(phase);
    default: return standing(breath);
    }
}

Limb blend(const Limb& from, const Limb& to, Fraction share) {
    return {ws::blend(from.swing, to.swing, share), ws::blend(from.spread, to.spread, share),
            ws::blend(from.bend, to.bend, share)};
}

Posture blend(const Posture& from, const Posture& to, Fraction share) {
    return {ws::blend(from.lift, to.lift, share),
            ws::blend(from.lean, to.lean, share),
            ws::blend(from.twist, to.twist, share),
            ws::blend(from.nod, to.nod, share),
            {blend(from.arms[0], to.arms[0], share), blend(from.arms[1], to.arms[1], share)},
            {blend(from.legs[0], to.legs[0], share), blend(from.legs[1], to.legs[1], share)}};
}

}  // namespace

AvatarGait next_gait(const AvatarGait& gait, const Character& character) {
    const Speed pace = length({character.velocity.x, 0, character.velocity.z});
    const Weights wanted = wanted_weights(gait, character, pace);
    AvatarGait next;
    for (int motion = 0; motion < Motion::motion_count; ++motion) {
        // Three eighths of the gap closes in a tick, and always some of it.
        const int gap = wanted[motion] - gait.weights[motion];
        next.weights[motion] = static_cast<std::int16_t>(wanted[motion] - gap * 5 / 8);
    }
    next.phase =
        wrap_angle(gait.phase + std::clamp(stride(character, pace), -fastest_stride, fastest_stride));
    return next;
}

AvatarGait blend(const AvatarGait& from, const AvatarGait& to, Fraction share) {
    AvatarGait gait{.phase = from.phase + blend(0, angle_between(from.phase, to.phase), share)};
    for (int motion = 0; motion < Motion::motion_count; ++motion) {
        gait.weights[motion] =
            static_cast<std::int16_t>(blend(from.weights[motion], to.weights[motion], share));
    }
    return gait;
}

Posture posture_of(const AvatarGait& gait, Angle breath) {
    Posture mean;
    int total = 0;
    for (int motion = 0; motion < Motion::motion_count; ++motion) {
        const int weight = gait.weights[motion];
        if (weight == 0) continue;
        total += weight;
        mean = blend(mean, posture_in(motion, gait.phase, breath), weight * whole / total);
    }
    return mean;
}

}  // namespace ws
