#include "render/software/projector.hpp"

#include <bit>
#include <utility>

namespace ws {
namespace {

constexpr int position_bits = 8;
/// Axes keep this many more bits than a transform's, so that the corners of flush parts meet on the screen.
constexpr int axis_bits = 10;
constexpr Wide near = Wide{near_distance} << position_bits;

enum ClipPlane : Byte {
    near_plane,
    far_plane,
    left_plane,
    right_plane,
    bottom_plane,
    top_plane,
    plane_count
};

/// A colour times a tint, from 0 to `whole`.
constexpr Fraction tinted(Byte color, Byte tint) {
    return static_cast<Fraction>(unsigned{color} * tint * unsigned{whole} / (255 * 255));
}

}  // namespace

Projector::Projector(const DrawList& list, Frame& frame)
    : rasteriser_(list, frame),
      eye_(list.viewpoint.eye),
      view_(axes_of(list.viewpoint)),
      viewport_{frame.width, frame.height},
      focal_length_(focal_length(frame.height << subpixel_bits)),
      far_(Wide{std::clamp(list.fog.end, near_distance, farthest_view)} << position_bits) {}

void Projector::draw(const DrawItem& item) {
    rasteriser_.begin(item);
    origin_ = seen(item.transform.origin - eye_, position_bits);
    axes_ = {seen(item.transform.x, axis_bits), seen(item.transform.y, axis_bits),
             seen(item.transform.z, axis_bits)};
    depth_scale_ = (depth_scale << position_bits) / layer_divisor * (layer_divisor + item.layer);
    cached_.fill(-1);

    for (const Triangle& triangle : item.mesh.triangles) {
        const Corner a = corner_of(item, triangle.corners[0]);
        const Corner b = corner_of(item, triangle.corners[1]);
        const Corner& c = corner_of(item, triangle.corners[2]);
        if ((a.outside | b.outside | c.outside) == 0) {
            rasteriser_.fill(a.screen, b.screen, c.screen);
        } else if ((a.outside & b.outside & c.outside) == 0) {
            clip_and_fill(a, b, c);
        }
    }
}

Projector::Position Projector::seen(Vec3 direction, int extra_bits) const {
    const int shift = sine_bits - extra_bits;
    return {dot(view_.right, direction) >> shift, dot(view_.up, direction) >> shift,
            dot(view_.ahead, direction) >> shift};
}

const Projector::Corner& Projector::corner_of(const DrawItem& item, int vertex) {
    Corner& corner = cache_[vertex % cache_size];
    if (std::exchange(cached_[vertex % cache_size], vertex) == vertex) return corner;

    const Vertex& source = item.mesh.vertices[vertex];
    for (int axis = 0; axis < 3; ++axis) {
        const Wide offset = axes_[0][axis] * source.x + axes_[1][axis] * source.y + axes_[2][axis] * source.z;
        corner.position[axis] = origin_[axis] + (offset >> (16 + axis_bits - position_bits));
    }
    corner.screen.varyings = {source.u * 256, source.v * 256, tinted(source.color.r, item.tint.r),
                              tinted(source.color.g, item.tint.g), tinted(source.color.b, item.tint.b)};
    corner.outside = 0;
#pragma GCC unroll 6
    for (int plane = 0; plane < plane_count; ++plane) {
        corner.outside |= (clearance(corner.position, plane) < 0 ? 1U : 0U) << plane;
    }
    if (corner.outside == 0) project(corner);
    return corner;
}

/// In proportion to how far inside a plane a position is. The side planes lie a little inside the guard band.
inline Wide Projector::clearance(const Position& position, int plane) const {
    const auto [x, y, z] = position;
    const Wide room = z * ((guard_band - 512) << subpixel_bits);
    switch (plane) {
    case near_plane: return z - near;
    case far_plane: return far_ - z;
    case left_plane: return room + x * focal_length_;
    case right_plane: return room - x * focal_length_;
    case bottom_plane: return room + y * focal_length_;
    default: return room - y * focal_length_;
    }
}

void Projector::project(Corner& corner) const {
    constexpr Wide reach = guard_band << subpixel_bits;
    const Wide z = std::clamp(corner.position[2], near, far_);
    const auto on_screen = [&](Wide offset, int size) {
        return static_cast<int>(std::clamp(divide_rounded(offset * focal_length_, z), -reach, reach)) +
               (size << (subpixel_bits - 1));
    };
    corner.screen.x = on_screen(corner.position[0], viewport_.width);
    corner.screen.y = on_screen(-corner.position[1], viewport_.height);
    corner.screen.depth = static_cast<int>(depth_scale_ / z);
}

Projector::Corner Projector::cut(const Corner& inner, const Corner& outer, int plane) const {
    constexpr int share_bits = 28;
    const Wide inside = clearance(inner.position, plane);
    const Wide across = inside - clearance(outer.position, plane);
    const int spare = std::max(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(across))) - 34, 0);
    const Wide share = ((inside >> spare) << share_bits) / std::max<Wide>(across >> spare, 1);
    const auto between = [share](Wide from, Wide to) {
        // In two halves, since a mesh may reach far beyond the world.
        const Wide change = to - from;
        return from + (change >> share_bits) * share +
               ((change & ((1 << share_bits) - 1)) * share >> share_bits);
    };

    Corner corner;
    for (int axis = 0; axis < 3; ++axis)
        corner.position[axis] = between(inner.position[axis], outer.position[axis]);
    for (int index = 0; index < varying_count; ++index) {
        corner.screen.varyings[index] =
            static_cast<int>(between(inner.screen.varyings[index], outer.screen.varyings[index]));
    }
    return corner;
}

void Projector::clip_and_fill(const Corner& a, const Corner& b, const Corner& c) {
    // A plane adds one corner to a convex outline. Rounding can dent a flat one, so there is a check as well.
    using Outline = FixedVector<Corner, 3 + plane_count>;
    Outline outline;
    for (const Corner* corner : {&a, &b, &c}) outline.push_back(*corner);

    for (int plane = 0; plane < plane_count; ++plane) {
        const auto is_inside = [&](const Corner& corner) { return clearance(corner.position, plane) >= 0; };
        if (std::all_of(outline.begin(), outline.end(), is_inside)) continue;
        Outline kept;
        for (int index = 0; index < outline.size(); ++index) {
            const Corner& from = outline[index];
            const Corner& to = outline[(index + 1) % outline.size()];
            if (is_inside(from) && !kept.full()) kept.push_back(from);
            if (is_inside(from) == is_inside(to) || kept.full()) continue;
            kept.push_back(is_inside(from) ? cut(from, to, plane) : cut(to, from, plane));
        }
        outline = kept;
    }

    for (Corner& corner : outline) project(corner);
    for (int index = 2; index < outline.size(); ++index) {
        rasteriser_.fill(outline[0].screen, outline[index - 1].screen, outline[index].screen);
    }
}

}  // namespace ws
