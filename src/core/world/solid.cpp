#include "core/world/solid.hpp"

namespace ws {
namespace {

constexpr Wide half_root_two = 759250125;  // Scaled like a sine.
constexpr Wide segment_end = Wide{1} << segment_bits;

constexpr Side turned(Side side, int eighths) {
    return (side + eighths) % side_count;
}

/// From the low end to the high end, measured along the front.
int run_of(const Solid& solid) {
    return solid.reach[solid.front] + solid.reach[opposite(solid.front)];
}

Length rise_of(const Solid& solid) {
    return solid.height.max - solid.height.min;
}

/// The part of a segment that is inside every plane so far, and the plane by which it came in.
struct Stretch {
    static constexpr int from_above = side_count;
    static constexpr int from_below = side_count + 1;
    static constexpr int from_slope = side_count + 2;
    static constexpr int from_inside = -1;

    Wide enter = 0;
    Wide leave = segment_end;
    int face = from_inside;

    /// `first` and `last` are how far outside the plane the segment is at the shares `start` and `end`.
    bool clip(int plane, Wide first, Wide last, Wide start = 0, Wide end = segment_end) {
        if (first >= 0 && last >= 0 && (last > 0 || first == 0)) return false;
        if (first < 0 && last <= 0) return true;
        const Wide share = start + (end - start) * first / (first - last);
        if (first < 0) {
            leave = std::min(leave, share);
        } else if (share >= enter) {
            enter = share;
            face = plane;
        }
        return enter <= leave;
    }
};

Vec3 point_at(Vec3 from, Vec3 to, Wide share) {
    const Vec3 span = to - from;
    return from + Vec3{shift_rounded(span.x * share, segment_bits),
                       shift_rounded(span.y * share, segment_bits),
                       shift_rounded(span.z * share, segment_bits)};
}

Vec3 normal_of(const Solid& solid, int face) {
    if (face == Stretch::from_above) return {0, unit, 0};
    if (face == Stretch::from_below) return {0, -unit, 0};
    if (face != Stretch::from_slope) return direction(face * eighth_turn, 0, unit);
    const Length run =
        is_diagonal(solid.front) ? shift_rounded(run_of(solid) * half_root_two, sine_bits) : run_of(solid);
    return direction(opposite(solid.front) * eighth_turn, arctangent(run, rise_of(solid)), unit);
}

}  // namespace

Solid make_solid(const Box& box) {
    Solid solid;
    solid.reach[0] = -box.min.z;
    solid.reach[2] = -box.min.x;
    solid.reach[4] = box.max.z;
    solid.reach[6] = box.max.x;
    for (Side side = 1; side < side_count; side += 2) {
        solid.reach[side] = solid.reach[side - 1] + solid.reach[turned(side, 1)];
    }
    solid.height = {box.min.y, box.max.y};
    return solid;
}

Solid make_solid(const Pose& centre, Vec3 size, bool wedge) {
    const Side front = side_of(centre.rot);
    const bool sideways = front % axis_count == 2;
    Solid solid = make_solid(box_around(centre.pos, sideways ? Vec3{size.z, size.y, size.x} : size));
    if (is_diagonal(front)) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Side side = turned(front, 2 * quarter);
            const Length width = quarter % 2 == 0 ? size.z : size.x;
            solid.reach[side] = along(side, centre.pos) + shift_rounded(width * half_root_two, sine_bits);
        }
        for (Side side = 0; side < side_count; side += 2) {
            solid.reach[side] = (solid.reach[turned(side, side_count - 1)] + solid.reach[side + 1] + 1) >> 1;
        }
    }
    solid.front = static_cast<std::uint8_t>(front);
    solid.wedge = wedge;
    return solid;
}

Length top_at(const Solid& solid, int forward) {
    if (!solid.wedge || forward >= solid.reach[solid.front]) return solid.height.max;
    const int climbed = forward + solid.reach[opposite(solid.front)];
    if (climbed <= 0) return solid.height.min;
    return solid.height.min + static_cast<Length>(Wide{climbed} * rise_of(solid) / run_of(solid));
}

int furthest_below(const Solid& solid, Length height) {
    const Wide rise = Wide{height} - solid.height.min + 1;
    return static_cast<int>((rise * run_of(solid) - 1) / rise_of(solid)) - solid.reach[opposite(solid.front)];
}

bool is_steep(const Solid& solid) {
    constexpr int rounding = 2;
    const Wide rise = rise_of(solid);
    const Wide run = run_of(solid) + rounding;
    return solid.wedge && rise * rise * (is_diagonal(solid.front) ? 2 : 1) > run * run;
}

bool overlaps(const Solid& a, const Solid& b) {
    if (a.height.min >= b.height.max || b.height.min >= a.height.max) return false;
    for (Side side = 0; side < side_count; ++side) {
        if (a.reach[side] + b.reach[opposite(side)] <= 0) return false;
    }
    return top_at(a, b.reach[a.front]) > b.height.min && top_at(b, a.reach[b.front]) > a.height.min;
}

Crossing cross(const Solid& solid, Vec3 from, Vec3 to, Length margin) {
    Stretch stretch;
    const Length top = solid.height.max + margin;
    const Length bottom = solid.height.min - margin;
    if (!stretch.clip(Stretch::from_below, bottom - from.y, bottom - to.y)) return {};
    for (Side side = solid.front % 2; side < side_count; side += 2) {
        const int limit = solid.reach[side] + square_reach(side, margin);
        if (!stretch.clip(side, along(side, from) - limit, along(side, to) - limit)) return {};
    }
    if (!stretch.clip(Stretch::from_above, from.y - top, to.y - top)) return {};

    if (solid.wedge) {
        // Only the stretch inside the box is measured against the slope, which keeps the products small.
        const auto above_slope = [&](Wide share) {
            const Vec3 point = point_at(from, to, share);
            const int climbed = along(solid.front, point) + square_reach(solid.front, margin) +
                                solid.reach[opposite(solid.front)];
            return point.y - margin - solid.height.min -
                   Wide{climbed} * rise_of(solid) / std::max(run_of(solid), 1);
        };
        if (!stretch.clip(Stretch::from_slope, above_slope(stretch.enter), above_slope(stretch.leave),
                          stretch.enter, stretch.leave)) {
            return {};
        }
    }
    if (stretch.face == Stretch::from_inside) return {};
    return {static_cast<int>(stretch.enter), point_at(from, to, stretch.enter),
            normal_of(solid, stretch.face)};
}

}  // namespace ws
