#pragma once

#include "core/base/geometry.hpp"

namespace ws {

/// Nothing nearer to the eye than this is drawn.
inline constexpr Length near_distance = 100;

/// Wider screens see more to the sides, and the same from top to bottom.
inline constexpr Angle vertical_field_of_view = 60 * degree;

/// Where a picture is taken from.
struct Viewpoint {
    Vec3 eye;
    Angle yaw = 0;
    Angle pitch = 0;
    friend constexpr bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

struct Viewport {
    int width = 320;
    int height = 240;
};

}  // namespace ws
