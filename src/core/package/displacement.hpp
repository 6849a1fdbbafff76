#pragma once
// How far a sub-object is from rest: it is scaled and then turned about its pivot, and then moved.

#include <array>

#include "core/base/geometry.hpp"

namespace ws {

/// A turn about any axis. Its length is `one`.
struct Quaternion {
    static constexpr int bits = 14;
    static constexpr int one = 1 << bits;

    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t z = 0;
    std::int16_t w = one;
    friend constexpr bool operator==(Quaternion, Quaternion) = default;
};

struct Displacement {
    Vec3 pos;
    Quaternion rot;
    Vec3 scale = all_axes(unit);  ///< In thousandths.
    friend constexpr bool operator==(const Displacement&, const Displacement&) = default;
};

/// The turn by `angles.z` about Z, then by `angles.x` about X, then by `angles.y` about the vertical axis.
Quaternion turn_of(Vec3 angles);

/// `second`, after `first`.
Quaternion operator*(Quaternion second, Quaternion first);

/// Where a turn takes the X, Y and Z axes, scaled by `whole`.
std::array<Vec3, 3> turned_axes(Quaternion turn);

/// Whether a turn is about the vertical axis alone.
constexpr bool is_upright(Quaternion turn) {
    return turn.x == 0 && turn.z == 0;
}

/// Turns the shorter way round. The pace is even only for small turns, so keys lie close together.
Displacement blend(const Displacement& from, const Displacement& to, Fraction share);

}  // namespace ws
