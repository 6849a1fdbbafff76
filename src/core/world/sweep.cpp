#include "core/world/sweep.hpp"

#include <limits>

#include "core/world/query.hpp"

namespace ws {
namespace {

/// A level move is cut into strides of at most this on each axis: far less than the body's width, so nothing
/// can be jumped over, and less than a step even along a diagonal, so slopes are followed.
constexpr Length longest_stride = 200;

/// Faces that are flush at 45 degrees differ by this much after rounding.
constexpr int seam = 3;

constexpr Length longest_escape = 3 * unit;
constexpr int no_way = std::numeric_limits<int>::max();

template <typename Visit>
void for_each_solid(const Surroundings& around, Visit visit) {
    for (const int part : around.parts) {
        for_each_solid(around.scene, part, [&](const Solid& solid) { visit(solid, part); });
    }
}

/// How far the body has to go toward a side to leave the footprint; not positive if it has.
int depth(const Solid& solid, Vec3 soles, Side side) {
    return solid.reach[side] + square_reach(side, body_half_width) - along(side, soles);
}

/// A depth as a distance, so that straight and diagonal ones compare.
Length distance_of(int depth, Side side) {
    constexpr int half_root_two = 181;  // Out of 256.
    return is_diagonal(side) ? static_cast<Length>(Wide{depth} * half_root_two / 256) : depth;
}

bool is_over(const Solid& solid, Vec3 soles) {
    for (Side side = 0; side < side_count; ++side) {
        if (depth(solid, soles, side) <= 0) return false;
    }
    return true;
}

int forward_on(const Solid& solid, Vec3 soles) {
    return along(solid.front, soles) + square_reach(solid.front, body_half_width);
}

/// The height at which the body would rest on it.
Length top_under(const Solid& solid, Vec3 soles) {
    return solid.wedge ? top_at(solid, forward_on(solid, soles)) : solid.height.max;
}

/// Whether the body is inside it, and would have to rise by more than `lift` to get out.
bool holds(const Solid& solid, Vec3 soles, Length lift = 0) {
    return solid.height.max > soles.y + lift && solid.height.min < soles.y + body_height &&
           is_over(solid, soles) && top_under(solid, soles) > soles.y + lift;
}

/// How far a stride of this length may lift the body onto a solid.
Length lift_onto(const Solid& solid, Vec3 soles, Gait gait, Length stride) {
    if (!solid.wedge || solid.height.max - soles.y <= gait.ledge) return gait.ledge;
    if (is_steep(solid) || !gait.slopes) return 0;
    return std::max(gait.ledge, stride + seam);
}

/// The least move that takes the body out of a wall.
struct Exit {
    Side side = -1;
    int depth = 0;

    Length distance() const { return side < 0 ? -1 : distance_of(depth, side); }
    Vec3 move() const { return side_steps[side] * (is_diagonal(side) ? (depth + 1) / 2 : depth); }
};

/// Like `depth`, but a wedge can also be left downhill, as soon as it is no higher than `height`.
int depth_above(const Solid& solid, Vec3 soles, Side side, Length height) {
    if (solid.wedge && side == opposite(solid.front) && height >= solid.height.min) {
        return std::min(forward_on(solid, soles) - furthest_below(solid, height), depth(solid, soles, side));
    }
    return depth(solid, soles, side);
}

/// For each side, how far the body must go to leave a wall that way; `no_way` for a side that it did not come
/// in by, so that it stops at a corner and is not shoved round it.
using Exits = std::array<int, side_count>;

Exits exits_from(const Solid& solid, Vec3 start, Vec3 soles, Length height) {
    Exits exits{};
    for (Side side = 0; side < side_count; ++side) {
        const bool is_a_face = !is_diagonal(side) || is_diagonal(solid.front);
        const bool entered = is_a_face && depth_above(solid, start, side, height) <= seam;
        exits[side] = entered ? depth_above(solid, soles, side, height) : no_way;
    }
    return exits;
}

Exit shortest_of(const Exits& exits) {
    Exit shortest;
    for (Side side = 0; side < side_count; ++side) {
        const Exit exit{side, exits[side]};
        if (exit.depth != no_way && (shortest.side < 0 || exit.distance() < shortest.distance()))
            shortest = exit;
    }
    return shortest;
}

struct Walls {
    bool any = false;
    Exit exit;
};

/// Flush walls are left together by the face that they share, so the edges between them never snag.
/// Walls that share none are left one at a time, the deepest first.
Walls walls_at(Vec3 start, Vec3 soles, Gait gait, Length stride, const Surroundings& around) {
    Walls walls;
    Exits shared{};
    for_each_solid(around, [&](const Solid& solid, int /*part*/) {
        const Length lift = lift_onto(solid, start, gait, stride);
        if (!holds(solid, soles, lift)) return;
        walls.any = true;
        const Exits exits = exits_from(solid, start, soles, start.y + lift);
        for (Side side = 0; side < side_count; ++side) shared[side] = std::max(shared[side], exits[side]);
        const Exit own = shortest_of(exits);
        if (own.distance() > walls.exit.distance()) walls.exit = own;
    });
    if (walls.any && shortest_of(shared).side >= 0) walls.exit = shortest_of(shared);
    return walls;
}

struct Stride {
    bool possible = false;
    Vec3 end;
    Side wall = -1;
};

/// Lifts the body onto the low things that it has walked into, if there is room above them.
bool step_up(Vec3& soles, const Surroundings& around) {
    Length top = soles.y;
    for_each_solid(around, [&](const Solid& solid, int /*part*/) {
        if (holds(solid, soles)) top = std::max(top, top_under(solid, soles));
    });
    if (top == soles.y) return true;
    soles.y = top;
    return parts_holding(soles, around).empty();
}

Stride try_stride(Vec3 start, Vec3 move, Gait gait, const Surroundings& around) {
    constexpr int most_walls = 4;
    const Length extent = magnitude(move.x) + magnitude(move.z);
    Stride stride{.end = start + move};
    for (int round = 0; round <= most_walls; ++round) {
        const Vec3 bounded = within_bounds(stride.end, around.scene);
        stride.end = {bounded.x, start.y, bounded.z};
        const Walls walls = walls_at(start, stride.end, gait, extent, around);
        if (walls.exit.side < 0) {
            stride.possible = !walls.any && longest_side(stride.end - start) <= extent + seam &&
                              step_up(stride.end, around);
            break;
        }
        stride.end += walls.exit.move();
        stride.wall = walls.exit.side;
    }
    return stride;
}

Stride take_stride(Vec3 start, Vec3 move, Gait gait, const Surroundings& around) {
    const Stride climbing = try_stride(start, move, gait, around);
    if (climbing.possible) return climbing;

    // With no room above a ledge, the ledge is a wall.
    const Gait level{.ledge = 0, .slopes = false};
    Stride stride = try_stride(start, move, level, around);
    if (stride.possible) return stride;

    // In a sharp corner the walls hand the body back and forth: go straight in, as far as there is room.
    stride = {true, start, std::max(climbing.wall, stride.wall)};
    for (Vec3 part = move / 2; part != Vec3{}; part = part / 2) {
        const Vec3 next = stride.end + part;
        if (within_bounds(next, around.scene) == next && parts_holding(next, around).empty())
            stride.end = next;
    }
    return stride;
}

/// How many steps toward a side take the body out of a solid's footprint.
int steps_out(const Solid& solid, Vec3 soles, Side way) {
    int fewest = no_way;
    for (Side side = 0; side < side_count; ++side) {
        const int gain = along(side, side_steps[way]);
        if (gain > 0) fewest = std::min(fewest, (depth(solid, soles, side) + gain - 1) / gain);
    }
    return fewest;
}

/// What it takes to get clear of every solid that holds the body, in each direction.
struct WaysOut {
    Length up = 0;
    Length down = 0;
    std::array<int, side_count> steps{};
};

WaysOut ways_out(Vec3 soles, const Surroundings& holding) {
    WaysOut ways;
    for_each_solid(holding, [&](const Solid& solid, int /*part*/) {
        if (!holds(solid, soles)) return;
        ways.up = std::max(ways.up, top_under(solid, soles) - soles.y);
        ways.down = std::max(ways.down, soles.y + body_height - solid.height.min);
        for (Side way = 0; way < side_count; ++way) {
            ways.steps[way] = std::max(ways.steps[way], steps_out(solid, soles, way));
        }
    });
    return ways;
}

}  // namespace

Surroundings surroundings(const Scene& scene, Vec3 soles, Length distance) {
    const Box reach = grow(body_at(soles), distance);
    Surroundings around{scene, {}};
    for (const int part : scene.grid.near(reach) & scene.solids) {
        if (overlaps(scene.parts[part].bounds, reach)) around.parts.add(part);
    }
    return around;
}

Vec3 within_bounds(Vec3 soles, const Scene& scene) {
    const Box& bounds = scene.settings.bounds;
    return clamp(soles, {{bounds.min.x + body_half_width, std::numeric_limits<int>::min(),
                          bounds.min.z + body_half_width},
                         bounds.max - Vec3{body_half_width, body_height, body_half_width}});
}

Side slide(Vec3& soles, Vec3 move, Gait gait, const Surroundings& around) {
    move.y = 0;
    Side wall = -1;
    for (int strides = (longest_side(move) + longest_stride - 1) / longest_stride; strides > 0; --strides) {
        const Vec3 share = move / strides;
        move -= share;
        const Stride stride = take_stride(soles, share, gait, around);
        soles = stride.end;
        if (stride.wall >= 0) wall = stride.wall;
        if (!gait.follows) continue;
        const Floor floor = floor_below(soles, step_height, around);
        if (floor.part != no_slot) soles.y = floor.height;
    }
    return wall;
}

Side nearest_side(const Solid& solid, Vec3 soles) {
    Side nearest = solid.front;
    for (Side side = solid.front % 2; side < side_count; side += 2) {
        if (depth(solid, soles, side) < depth(solid, soles, nearest)) nearest = side;
    }
    return nearest;
}

Floor floor_below(Vec3 soles, Length distance, const Surroundings& around) {
    Floor best{.height = soles.y - distance};
    Length best_hold = -1;
    for_each_solid(around, [&](const Solid& solid, int part) {
        if (solid.height.max < best.height || solid.height.min > soles.y || !is_over(solid, soles)) return;
        const Length top = top_under(solid, soles);
        if (top > soles.y || top < best.height) return;
        const bool slippery =
            top < solid.height.max && solid.height.max - solid.height.min > step_height && is_steep(solid);
        const Side edge = nearest_side(solid, soles);
        const Length hold = slippery ? 0 : 1 + distance_of(depth(solid, soles, edge), edge);
        if (top == best.height && hold <= best_hold) return;
        best = {static_cast<Slot>(part), top, slippery, opposite(solid.front)};
        best_hold = hold;
    });
    return best;
}

Length headroom(Vec3 soles, Length distance, const Surroundings& around) {
    const Length head = soles.y + body_height;
    Length room = std::clamp(around.scene.settings.bounds.max.y - head, 0, distance);
    for_each_solid(around, [&](const Solid& solid, int /*part*/) {
        if (solid.height.min >= head && is_over(solid, soles)) room = std::min(room, solid.height.min - head);
    });
    return room;
}

PartSet parts_holding(Vec3 soles, const Surroundings& around) {
    PartSet holding;
    for_each_solid(around, [&](const Solid& solid, int part) {
        if (holds(solid, soles)) holding.add(part);
    });
    return holding;
}

bool escape(Vec3& soles, Length lift, const Scene& scene, Vec3 drive) {
    const Surroundings holding{scene, parts_holding(soles, surroundings(scene, soles, 0))};
    if (holding.parts.empty()) return true;
    const WaysOut ways = ways_out(soles, holding);

    // Being pushed along a ramp raises or lowers the body by as much again.
    Surroundings others = surroundings(scene, soles, 2 * longest_escape);
    others.parts = others.parts - holding.parts;

    Vec3 best = soles;
    Length shortest = no_way;
    const auto consider = [&](Vec3 end, Length distance) {
        if (distance >= shortest || !parts_holding(end, surroundings(scene, end, 0)).empty()) return;
        best = end;
        shortest = distance;
    };
    if (ways.up <= lift && headroom(soles, ways.up, others) == ways.up)
        consider(soles + Vec3{0, ways.up, 0}, ways.up);
    // Only what meets the head pushes down, so that no floor is ever left by its underside.
    if (ways.down <= body_height / 2 && floor_below(soles, ways.down - 1, others).part == no_slot) {
        consider(soles - Vec3{0, ways.down, 0}, ways.down);
    }
    for (Side way = 0; way < side_count; ++way) {
        const Length distance = is_diagonal(way) ? distance_of(2 * ways.steps[way], way) : ways.steps[way];
        if (distance >= shortest || distance > longest_escape) continue;
        if (2 * along(way, drive) < -longest_side(drive)) continue;
        Vec3 end = soles;
        slide(end, side_steps[way] * ways.steps[way], {.ledge = step_height}, others);
        consider(end, distance);
    }
    soles = best;
    return shortest != no_way;
}

}  // namespace ws
