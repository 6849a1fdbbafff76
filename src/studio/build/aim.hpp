#pragma once
// What a builder points at.

#include "studio/build/site.hpp"
#include "studio/debug/sight.hpp"

namespace ws::worlds {

/// How far a builder reaches.
inline constexpr Length reach = 160 * unit;

/// From the eye, through the pointer.
using Ray = Edge;

enum class Axis : Byte { x, y, z };

constexpr int along(Axis axis, Vec3 v) {
    return std::array{v.x, v.y, v.z}[static_cast<int>(axis)];
}

constexpr Cell step_along(Axis axis, int steps) {
    return {axis == Axis::x ? steps : 0, axis == Axis::y ? steps : 0, axis == Axis::z ? steps : 0};
}

constexpr Vec3 length_along(Axis axis, Length length) {
    const auto [x, y, z] = step_along(axis, length);
    return {x, y, z};
}

/// One of the six faces of a box.
struct Facing {
    Axis axis = Axis::y;
    int sign = 1;

    constexpr Cell step() const { return step_along(axis, sign); }
};

struct Aim {
    /// The ground is the level at which an empty room's floor would be.
    enum class What : Byte { nothing, ground, block, entity };

    What what = What::nothing;
    Vec3 point;
    Facing face;
    Cell cell;    ///< Behind the point.
    Cell beside;  ///< Where a new block would go.
    std::string entity;
};

Aim aim_along(const Ray& ray, const Site& site);

/// Where a ray meets the plane across `axis` that `point` is in.
std::optional<Vec3> meet_plane(const Ray& ray, Axis axis, Vec3 point);

/// How far from `point`, in the direction `way`, a line passes closest to the ray.
Length slide_along(const Ray& ray, Vec3 point, Vec3 way);

/// The nearest multiple of `step`.
Length snapped(Length length, Length step);

}  // namespace ws::worlds
