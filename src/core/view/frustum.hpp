#pragma once
// What a viewpoint can see.

#include <array>

#include "core/base/limits.hpp"
#include "core/view/viewpoint.hpp"

namespace ws {

/// No draw distance is longer.
inline constexpr Length farthest_view = 2 * limits::reach;

/// Directions in the world, each as long as a sine of one.
struct ViewAxes {
    Vec3 right;
    Vec3 up;
    Vec3 ahead;
};

ViewAxes axes_of(const Viewpoint& viewpoint);

/// How far from the eye a picture of this height stands, in the same measure.
int focal_length(int height);

/// A box that is turned about its centre.
struct TurnedBox {
    Pose pose;
    Vec3 size;
};

constexpr Pose bottom_of(const TurnedBox& box) {
    return {box.pose.pos - Vec3{0, box.size.y / 2, 0}, box.pose.rot};
}

/// The square of the distance to the nearest point of a box: 0 from inside it.
Wide squared_distance(const TurnedBox& box, Vec3 point);

class Frustum {
public:
    Frustum(const Viewpoint& viewpoint, Viewport viewport, Length depth);

    /// True for every box that shows, and for a few that only come near a corner.
    bool sees(const TurnedBox& box) const;

    /// How many pixels a length spans at a distance.
    int pixels_across(Length length, Length distance) const;

    Vec3 eye() const { return eye_; }

private:
    Vec3 eye_;
    Length depth_;
    int focal_length_;
    Vec3 ahead_;
    std::array<Vec3, 4> sides_;  ///< Pointing inward.
};

}  // namespace ws
