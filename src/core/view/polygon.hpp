#pragma once
// Polygons in a part's own cube, which its transform stretches to size: so corners are exact in 16 bits.
//
// Texture coordinates have 16 bits too, and hardware allows fewer repeats still. So a part that is over 128
// units long is cut on a grid, and each piece is given coordinates near zero.

#include "core/view/frustum.hpp"
#include "core/view/mesh_writer.hpp"

namespace ws {

/// The cube runs this far each way from its centre.
inline constexpr int cube_reach = 1 << 14;
/// One repeat of a texture.
inline constexpr int repeat = 256;

struct Corner {
    Vec3 at;
    int u = 0;
    int v = 0;
    Color color;
};

/// The most sides that a round shape has.
inline constexpr int roundest = 16;
using Polygon = FixedVector<Corner, roundest + 6>;

inline Transform cube_transform(const TurnedBox& box) {
    return transform_of(box.pose, box.size * (whole / (2 * cube_reach)));
}

/// Adds a convex polygon of the box's cube to the writer's item. Of a long box, only the pieces in view.
void add_polygon(const Polygon& polygon, const TurnedBox& box, const Frustum& frustum, MeshWriter& writer);

}  // namespace ws
