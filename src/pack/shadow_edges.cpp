#include "pack/shadow_edges.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "core/package/baked_light.hpp"

namespace ws {
namespace {

/// A part of a line, in shares of its length.
using Stretch = std::pair<double, double>;

/// It ends before it starts if the line misses the ring.
Stretch stretch_inside(const Ring& ring, Flat from, Flat to) {
    Stretch inside{0, 1};
    for (std::size_t corner = 0; corner < ring.size() && inside.first < inside.second; ++corner) {
        const Flat side = ring[corner + 1 == ring.size() ? 0 : corner + 1] - ring[corner];
        const double start = cross(side, from - ring[corner]);
        const double end = cross(side, to - ring[corner]);
        if (start < 0 && end < 0) return {1, 0};
        if (start < 0) inside.first = std::max(inside.first, start / (start - end));
        if (end < 0) inside.second = std::min(inside.second, start / (start - end));
    }
    return inside;
}

void take_out(std::vector<Stretch>& stretches, Stretch cover) {
    if (cover.first >= cover.second) return;
    for (std::size_t index = stretches.size(); index-- > 0;) {
        const auto [start, end] = stretches[index];
        if (cover.second > start && cover.second < end) stretches.emplace_back(cover.second, end);
        if (cover.second > start) stretches[index].second = std::min(end, cover.first);
    }
    std::erase_if(stretches, [](Stretch stretch) { return stretch.first >= stretch.second; });
}

bool runs_along_border(const GridLine& line, const FaceGrid& grid) {
    return (grid.sides_of(line.first) & grid.sides_of(line.second)) != 0;
}

/// The parts of the rings' sides that no other ring covers. It stops once it has more than `most`.
std::vector<GridLine> bare_sides(const std::vector<Ring>& rings, const FaceGrid& grid, std::size_t most) {
    std::vector<FlatBounds> bounds;
    bounds.reserve(rings.size());
    for (const Ring& ring : rings) bounds.push_back(bounds_of(ring));
    std::vector<GridLine> lines;
    for (const Ring& ring : rings) {
        for (std::size_t corner = 0; corner < ring.size() && lines.size() <= most; ++corner) {
            const Flat from = ring[corner];
            const Flat to = ring[(corner + 1) % ring.size()];
            const FlatBounds reach = bounds_of({from, to});
            std::vector<Stretch> bare{{0, 1}};
            for (std::size_t other = 0; other < rings.size() && !bare.empty(); ++other) {
                if (&rings[other] != &ring && overlaps(reach, bounds[other]))
                    take_out(bare, stretch_inside(rings[other], from, to));
            }
            for (const auto& [start, end] : bare)
                lines.emplace_back(grid.nearest(from + (to - from) * start),
                                   grid.nearest(from + (to - from) * end));
        }
    }
    return lines;
}

/// Makes one point of ends that are near each other. One on the border stays there.
void weld(std::vector<GridLine>& lines, const FaceGrid& grid) {
    const double tolerance = grid.tolerance();
    const int reach = static_cast<int>(std::min(tolerance / grid.step.x, 2.0 * face_reach));
    std::set<GridPoint> kept;
    const auto weld_end = [&](GridPoint& end) {
        const auto last = kept.upper_bound({end.x + reach, face_reach});
        const auto found =
            std::find_if(kept.lower_bound({end.x - reach, -face_reach}), last, [&](GridPoint point) {
                return distance(grid.to_flat(point), grid.to_flat(end)) <= tolerance &&
                       (grid.sides_of(end) & ~grid.sides_of(point)) == 0;
            });
        end = found != last ? *found : *kept.insert(end).first;
    };
    for (const bool on_border : {true, false}) {
        for (GridLine& line : lines) {
            for (GridPoint* end : {&line.first, &line.second}) {
                if ((grid.sides_of(*end) != 0) == on_border) weld_end(*end);
            }
        }
    }
}

using Neighbours = std::map<GridPoint, std::set<GridPoint>>;

void link(Neighbours& neighbours, const GridLine& line, const FaceGrid& grid) {
    if (line.first == line.second || runs_along_border(line, grid)) return;
    neighbours[line.first].insert(line.second);
    neighbours[line.second].insert(line.first);
}

/// Takes out the points at which the outline hardly bends.
void straighten(Neighbours& neighbours, const FaceGrid& grid) {
    for (auto& [point, linked] : neighbours) {
        if (linked.size() != 2 || grid.sides_of(point) != 0) continue;
        const GridLine line{*linked.begin(), *linked.rbegin()};
        if (distance_to_segment(grid.to_flat(line.first), grid.to_flat(line.second), grid.to_flat(point)) >
            grid.tolerance())
            continue;
        for (const GridPoint end : linked) neighbours[end].erase(point);
        linked.clear();
        link(neighbours, line, grid);
    }
}

}  // namespace

std::optional<std::vector<GridLine>> edges_of(const std::vector<Ring>& rings, const FaceGrid& grid,
                                              std::size_t most_lines) {
    std::vector<GridLine> lines = bare_sides(rings, grid, most_lines);
    if (lines.size() > most_lines) return std::nullopt;
    std::erase_if(lines, [&grid](const GridLine& line) { return runs_along_border(line, grid); });
    weld(lines, grid);
    Neighbours neighbours;
    for (const GridLine& line : lines) link(neighbours, line, grid);
    straighten(neighbours, grid);
    lines.clear();
    for (const auto& [point, linked] : neighbours) {
        for (const GridPoint other : linked) {
            if (point < other) lines.emplace_back(point, other);
        }
    }
    return lines;
}

int extra_triangles(const std::vector<GridLine>& edges, const FaceGrid& grid) {
    std::set<GridPoint> points;
    for (const auto& [from, to] : edges) points.insert({from, to});
    int count = 0;
    // A point inside adds two, one on a side adds one, and a corner was there already.
    for (const GridPoint point : points) count += 2 - std::popcount(grid.sides_of(point));
    return count;
}

}  // namespace ws
