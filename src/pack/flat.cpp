#include "pack/flat.hpp"

#include <algorithm>

namespace ws {
namespace {

/// How far rounding may put a point outside an edge that it is on, times the edge's length.
constexpr double slack = 1e-9;

Flat after(const Ring& ring, std::size_t corner) {
    return ring[corner + 1 == ring.size() ? 0 : corner + 1];
}

Ring left_of(const Ring& ring, Flat from, Flat to) {
    Ring kept;
    kept.reserve(ring.size() + 1);
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        const Flat a = ring[corner];
        const Flat b = after(ring, corner);
        const double side_a = cross(to - from, a - from);
        const double side_b = cross(to - from, b - from);
        if (side_a >= 0) kept.push_back(a);
        if (side_a * side_b < 0) kept.push_back(a + (b - a) * (side_a / (side_a - side_b)));
    }
    return kept;
}

}  // namespace

double nearest_share(Flat from, Flat to, Flat point) {
    const double squared = dot(to - from, to - from);
    return squared == 0 ? 0 : std::clamp(dot(point - from, to - from) / squared, 0.0, 1.0);
}

double distance_to_segment(Flat from, Flat to, Flat point) {
    return distance(point, from + (to - from) * nearest_share(from, to, point));
}

FlatBounds bounds_of(const std::vector<Flat>& points) {
    FlatBounds bounds;
    for (const Flat point : points) {
        bounds.min = {std::min(bounds.min.x, point.x), std::min(bounds.min.y, point.y)};
        bounds.max = {std::max(bounds.max.x, point.x), std::max(bounds.max.y, point.y)};
    }
    return bounds;
}

Ring hull_of(std::vector<Flat> points) {
    if (points.size() < 3) return {};
    std::sort(points.begin(), points.end(),
              [](Flat a, Flat b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    Ring hull;
    hull.reserve(points.size() + 1);
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Flat point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= slack) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull.size() < 3 ? Ring{} : hull;
}

Ring intersection(Ring ring, const Ring& window) {
    for (std::size_t corner = 0; corner < window.size() && !ring.empty(); ++corner)
        ring = left_of(ring, window[corner], after(window, corner));
    return ring.size() < 3 ? Ring{} : ring;
}

double area_of(const Ring& ring) {
    double twice = 0;
    for (std::size_t corner = 0; corner < ring.size(); ++corner)
        twice += cross(ring[corner] - ring[0], after(ring, corner) - ring[0]);
    return twice / 2;
}

double perimeter_of(const Ring& ring) {
    double total = 0;
    for (std::size_t corner = 0; corner < ring.size(); ++corner)
        total += distance(ring[corner], after(ring, corner));
    return total;
}

bool contains(const Ring& ring, Flat point) {
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        if (cross(after(ring, corner) - ring[corner], point - ring[corner]) < -slack) return false;
    }
    return !ring.empty();
}

void blunt(Ring& ring, std::size_t most) {
    while (ring.size() > most) {
        const auto held = [&ring](std::size_t corner) {
            const Flat before = ring[(corner + ring.size() - 1) % ring.size()];
            return cross(ring[corner] - before, after(ring, corner) - before);
        };
        std::size_t least = 0;
        for (std::size_t corner = 1; corner < ring.size(); ++corner) {
            if (held(corner) < held(least)) least = corner;
        }
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(least));
    }
}

}  // namespace ws
