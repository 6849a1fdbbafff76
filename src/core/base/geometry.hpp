#pragma once
// Points, boxes and poses. Y is up and the axes are right-handed.

#include <algorithm>

#include "core/base/maths.hpp"

namespace ws {

struct Vec3 {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator*(Vec3 a, int factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    friend constexpr Vec3 operator/(Vec3 a, int parts) { return {a.x / parts, a.y / parts, a.z / parts}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
};

constexpr Wide dot(Vec3 a, Vec3 b) {
    return Wide{a.x} * b.x + Wide{a.y} * b.y + Wide{a.z} * b.z;
}

inline Length length(Vec3 v) {
    return square_root(dot(v, v));
}

/// The largest of the three magnitudes: a cheap lower bound of the length.
constexpr int longest_side(Vec3 v) {
    return std::max({magnitude(v.x), magnitude(v.y), magnitude(v.z)});
}

constexpr Vec3 scale(Vec3 v, int numerator, int denominator) {
    return {scale(v.x, numerator, denominator), scale(v.y, numerator, denominator),
            scale(v.z, numerator, denominator)};
}

constexpr Vec3 blend(Vec3 from, Vec3 to, Fraction share) {
    return {blend(from.x, to.x, share), blend(from.y, to.y, share), blend(from.z, to.z, share)};
}

constexpr Vec3 lower(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

constexpr Vec3 upper(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

/// The same amount along each axis.
constexpr Vec3 all_axes(int amount) {
    return {amount, amount, amount};
}

/// Turns about the vertical axis, to the nearest thousandth.
inline Vec3 rotate(Vec3 v, Angle angle) {
    if (angle == 0) return v;
    const Wide s = sine(angle);
    const Wide c = cosine(angle);
    return {shift_rounded(v.x * c + v.z * s, sine_bits), v.y, shift_rounded(v.z * c - v.x * s, sine_bits)};
}

/// The point at `distance` along a heading and a pitch, which is positive upward.
inline Vec3 direction(Angle heading, Angle pitch, Length distance) {
    return rotate({0, shift_rounded(Wide{distance} * sine(pitch), sine_bits),
                   -shift_rounded(Wide{distance} * cosine(pitch), sine_bits)},
                  heading);
}

/// The heading that faces along `v`, in [0, 360) degrees.
inline Angle heading_of(Vec3 v) {
    return wrap_angle(arctangent(-v.x, -v.z));
}

struct Box {
    Vec3 min;
    Vec3 max;
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// A box of exactly `size`; an odd thousandth goes to the upper side.
constexpr Box box_around(Vec3 centre, Vec3 size) {
    return {centre - size / 2, centre - size / 2 + size};
}

constexpr Box grow(const Box& box, Length margin) {
    return {box.min - all_axes(margin), box.max + all_axes(margin)};
}

constexpr Box merge(const Box& a, const Box& b) {
    return {lower(a.min, b.min), upper(a.max, b.max)};
}

/// Boxes that only touch do not overlap.
constexpr bool overlaps(const Box& a, const Box& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y &&
           a.min.z < b.max.z && b.min.z < a.max.z;
}

constexpr Vec3 clamp(Vec3 point, const Box& box) {
    return upper(box.min, lower(point, box.max));
}

/// A place and a turn about the vertical axis.
struct Pose {
    Vec3 pos;
    Angle rot = 0;
    friend constexpr bool operator==(const Pose&, const Pose&) = default;
};

inline Vec3 to_world(const Pose& frame, Vec3 local) {
    return frame.pos + rotate(local, frame.rot);
}

inline Vec3 to_local(const Pose& frame, Vec3 world) {
    return rotate(world - frame.pos, -frame.rot);
}

/// Turns the shorter way round.
constexpr Pose blend(const Pose& from, const Pose& to, Fraction share) {
    return {blend(from.pos, to.pos, share), from.rot + blend(0, angle_between(from.rot, to.rot), share)};
}

}  // namespace ws
