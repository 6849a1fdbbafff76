#pragma once
// Integer maths. Rounding is symmetric about zero, so a mirrored scene gives mirrored results.

#include "core/base/units.hpp"

namespace ws {

/// Sines and cosines are scaled by 2^30.
inline constexpr int sine_bits = 30;

template <typename Number>
constexpr Number magnitude(Number value) {
    return value < 0 ? -value : value;
}

constexpr int sign(Wide value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// `value / divisor` to the nearest integer. The divisor is positive.
constexpr Wide divide_rounded(Wide value, Wide divisor) {
    return (value < 0 ? value - divisor / 2 : value + divisor / 2) / divisor;
}

/// `value / 2^bits` to the nearest integer.
constexpr int shift_rounded(Wide value, int bits) {
    return static_cast<int>((value + (Wide{1} << (bits - 1)) - (value < 0 ? 1 : 0)) >> bits);
}

/// `value * numerator / denominator` to the nearest integer, with no overflow in between.
constexpr int scale(int value, int numerator, int denominator) {
    return static_cast<int>(divide_rounded(Wide{value} * numerator, denominator));
}

constexpr int blend(int from, int to, Fraction share) {
    return from + shift_rounded((Wide{to} - from) * share, 16);
}

/// The same direction, in [0, 360) degrees.
constexpr Angle wrap_angle(Angle angle) {
    const Angle rest = angle % full_turn;
    return rest < 0 ? rest + full_turn : rest;
}

/// The shorter way round from one direction to another, in [-180, 180) degrees.
constexpr Angle angle_between(Angle from, Angle to) {
    return wrap_angle(to - from + half_turn) - half_turn;
}

int sine(Angle angle);
int cosine(Angle angle);

/// The angle of the point (x, y) from the +x axis, in (-180, 180] degrees; 0 for the origin.
Angle arctangent(int y, int x);

/// The nearest integer to the root of a value that is not negative.
int square_root(Wide value);

}  // namespace ws
