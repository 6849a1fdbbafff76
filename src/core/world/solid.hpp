#pragma once
// A box or a wedge as collision sees it: a column that has a range along each separating axis.
//
// Parts turn in steps of 45 degrees, so every side faces along x, z, x + z or x - z. A solid keeps its range
// along all four, and two footprints overlap exactly when all four ranges do. The root of two appears only
// when a solid is made.

#include <array>

#include "core/base/geometry.hpp"

namespace ws {

struct Range {
    int min = 0;
    int max = 0;
};

/// One of the eight level directions: a heading divided by 45 degrees. Its opposite is 4 more.
using Side = int;
inline constexpr int side_count = 8;
inline constexpr int axis_count = 4;

/// A step toward each side. The diagonal ones are longer by the root of two.
inline constexpr std::array<Vec3, side_count> side_steps{
    {{0, 0, -1}, {-1, 0, -1}, {-1, 0, 0}, {-1, 0, 1}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {1, 0, -1}}};

constexpr Side opposite(Side side) {
    return (side + axis_count) % side_count;
}

constexpr bool is_diagonal(Side side) {
    return side % 2 != 0;
}

/// The nearest side to a heading.
constexpr Side side_of(Angle heading) {
    return (wrap_angle(heading) + eighth_turn / 2) / eighth_turn % side_count;
}

/// How far a point lies toward a side. Along a diagonal this is longer than the distance by the root of two.
constexpr int along(Side side, Vec3 point) {
    return side_steps[side].x * point.x + side_steps[side].z * point.z;
}

/// How much further toward a side the edge of a level square is than its middle.
constexpr int square_reach(Side side, Length half_width) {
    return is_diagonal(side) ? 2 * half_width : half_width;
}

struct Solid {
    std::array<int, side_count> reach{};  ///< The largest `along` of any of its points, for each side.
    Range height;
    std::uint8_t front = 0;  ///< The side that its own -Z faces. A wedge is highest there.
    bool wedge = false;
};

/// The turn is snapped to the nearest 45 degrees.
Solid make_solid(const Pose& centre, Vec3 size, bool wedge);
Solid make_solid(const Box& box);

constexpr Box bounds_of(const Solid& solid) {
    return {{-solid.reach[2], solid.height.min, -solid.reach[0]},
            {solid.reach[6], solid.height.max, solid.reach[4]}};
}

/// The height of the top where `along(solid.front, point)` is `forward`.
Length top_at(const Solid& solid, int forward);

/// The largest `forward` at which a wedge's top is no higher than `height`, which lies within the wedge's
/// own.
int furthest_below(const Solid& solid, Length height);

/// Whether it slopes by more than 45 degrees.
bool is_steep(const Solid& solid);

/// Solids that only touch do not overlap.
bool overlaps(const Solid& a, const Solid& b);

/// Shares of a segment are finer than a `Fraction`: segments are up to thousands of units long.
inline constexpr int segment_bits = 24;

struct Crossing {
    int share = -1;  ///< How far along the segment, out of 2^segment_bits; negative for a miss.
    Vec3 pos;
    Vec3 normal;  ///< One unit long.
};

/// Where a segment first enters a solid that is grown by `margin` all round. One that starts inside misses.
Crossing cross(const Solid& solid, Vec3 from, Vec3 to, Length margin);

}  // namespace ws
