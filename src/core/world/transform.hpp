#pragma once

#include "core/base/geometry.hpp"

namespace ws {

/// Where a mesh stands: its origin, and where one step along each of its axes leads, scaled by `whole`.
struct Transform {
    Vec3 origin;
    Vec3 x{whole, 0, 0};
    Vec3 y{0, whole, 0};
    Vec3 z{0, 0, whole};
};

/// A direction of the frame, seen from outside it.
constexpr Vec3 turn(const Transform& frame, Vec3 v) {
    return {shift_rounded(dot({frame.x.x, frame.y.x, frame.z.x}, v), 16),
            shift_rounded(dot({frame.x.y, frame.y.y, frame.z.y}, v), 16),
            shift_rounded(dot({frame.x.z, frame.y.z, frame.z.z}, v), 16)};
}

constexpr Vec3 to_world(const Transform& frame, Vec3 local) {
    return frame.origin + turn(frame, local);
}

/// A frame that is given within `outer`, seen from outside that.
constexpr Transform to_world(const Transform& outer, const Transform& inner) {
    return {to_world(outer, inner.origin), turn(outer, inner.x), turn(outer, inner.y), turn(outer, inner.z)};
}

/// `steps` is the length of a step along each axis, scaled by `whole`.
inline Transform transform_of(const Pose& pose, Vec3 steps = all_axes(whole)) {
    return {pose.pos, rotate({steps.x, 0, 0}, pose.rot), {0, steps.y, 0}, rotate({0, 0, steps.z}, pose.rot)};
}

}  // namespace ws
