#include "pack/face_grid.hpp"

#include <bit>

#include "core/package/baked_light.hpp"
#include "core/view/faces.hpp"

namespace ws {
namespace {

constexpr double finest_detail = 0.015;

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

}  // namespace

Ring FaceGrid::outline() const {
    Ring ring;
    for (const GridPoint corner : corners) ring.push_back(to_flat(corner));
    return ring;
}

double FaceGrid::tolerance() const {
    return std::max({finest_detail, 1.5 * step.x, 1.5 * step.y});
}

GridPoint FaceGrid::nearest(Flat point) const {
    const auto by_distance = [&](GridPoint a, GridPoint b) {
        return distance(to_flat(a), point) < distance(to_flat(b), point);
    };
    const GridPoint corner = *std::min_element(corners.begin(), corners.end(), by_distance);
    if (distance(to_flat(corner), point) <= tolerance()) return corner;

    GridPoint found{rounded(point.x / step.x), rounded(point.y / step.y)};
    double least = tolerance();
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const GridPoint from = corners[side];
        const GridPoint to = corners[(side + 1) % corners.size()];
        const double away = distance_to_segment(to_flat(from), to_flat(to), point);
        if (away > least) continue;
        least = away;
        const int steps = rounded(nearest_share(to_flat(from), to_flat(to), point) * 2 * face_reach);
        found = {from.x + sign(to.x - from.x) * steps, from.y + sign(to.y - from.y) * steps};
    }
    return found;
}

unsigned FaceGrid::sides_of(GridPoint point) const {
    unsigned sides = 0;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        if (turning(corners[side], corners[(side + 1) % corners.size()], point) == 0) sides |= 1U << side;
    }
    return sides;
}

GridPoint FaceGrid::overlapping(GridPoint point) const {
    const unsigned sides = sides_of(point);
    if (!std::has_single_bit(sides)) return point;
    const GridPoint from = corners[std::countr_zero(sides)];
    const GridPoint to = corners[(std::countr_zero(sides) + 1) % corners.size()];
    const auto steps = [](double length) {
        return std::min(static_cast<int>(seam / (length * unit)) + 1, face_reach / 2);
    };
    return {point.x + sign(to.y - from.y) * steps(step.x), point.y - sign(to.x - from.x) * steps(step.y)};
}

}  // namespace ws
