#include "pack/lumps.hpp"

#include <tuple>

#include "pack/flat.hpp"
#include "pack/groups.hpp"

namespace ws {
namespace {

constexpr std::size_t most_points = 26;
/// A hollow that is shallower than this hardly shows in a shadow.
constexpr double shallow = 0.25;

using Place = std::tuple<int, int, int>;

Place place_of(Point point) {
    const Vec3 steps = to_steps(point);
    return {steps.x, steps.y, steps.z};
}

std::vector<std::vector<Facet>> connected_pieces(const std::vector<Facet>& facets) {
    Groups groups(facets.size());
    std::map<Place, std::size_t> first_users;
    for (std::size_t number = 0; number < facets.size(); ++number) {
        for (const Point corner : facets[number])
            groups.join(number, first_users.try_emplace(place_of(corner), number).first->second);
    }
    return groups.deal(facets);
}

Lump corners_of(const std::vector<Facet>& facets) {
    std::map<Place, Point> corners;
    for (const Facet& facet : facets) {
        for (const Point corner : facet) corners.try_emplace(place_of(corner), corner);
    }
    Lump lump;
    for (const auto& [place, corner] : corners) lump.push_back(corner);
    return lump;
}

/// The points that reach furthest toward the faces, edges and corners of its box, if it has too many.
Lump extremes_of(const Lump& lump) {
    if (lump.size() <= most_points) return lump;
    const Point size = bounds_of(lump).size() + Point{1, 1, 1} * (1.0 / unit);
    Lump extremes;
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            for (const double z : {-1, 0, 1}) {
                const Point way{x / size.x, y / size.y, z / size.z};
                const Point furthest = *std::max_element(
                    lump.begin(), lump.end(), [way](Point a, Point b) { return dot(a, way) < dot(b, way); });
                if (way != Point{} && std::find(extremes.begin(), extremes.end(), furthest) == extremes.end())
                    extremes.push_back(furthest);
            }
        }
    }
    return extremes;
}

/// How far inside the lump its deepest facet lies.
double deepest_dent(const std::vector<Facet>& facets, const Lump& lump) {
    double deepest = 0;
    for (const auto& [a, b, c] : facets) {
        const Point normal = cross(b - a, c - a);
        double ahead = 0;
        double behind = 0;
        for (const Point point : lump) {
            ahead = std::max(ahead, dot(point - a, normal));
            behind = std::max(behind, dot(a - point, normal));
        }
        if (ahead > 0) deepest = std::max(deepest, std::min(ahead, behind) / length(normal));
    }
    return deepest;
}

/// Seen along the third axis, roughly how much of the lump's outline no facet fills.
double empty_area(const std::vector<Facet>& facets, const Lump& lump, double Point::*right,
                  double Point::*up) {
    constexpr int samples_across = 6;
    const auto seen = [&](Point point) { return Flat{point.*right, point.*up}; };
    std::vector<Flat> points(lump.size());
    std::transform(lump.begin(), lump.end(), points.begin(), seen);
    const Ring outline = hull_of(points);
    const FlatBounds bounds = bounds_of(points);
    const Flat cell = (bounds.max - bounds.min) * (1.0 / samples_across);
    double area = 0;
    for (int row = 0; row < samples_across; ++row) {
        for (int column = 0; column < samples_across; ++column) {
            const Flat at = bounds.min + Flat{cell.x * (column + 0.5), cell.y * (row + 0.5)};
            const auto fills = [&](const Facet& facet) {
                const auto side = [&](int from, int to) {
                    return cross(seen(facet[from]) - at, seen(facet[to]) - at);
                };
                const auto [least, most] = std::minmax({side(0, 1), side(1, 2), side(2, 0)});
                return (least >= 0) != (most <= 0);
            };
            if (contains(outline, at) && std::none_of(facets.begin(), facets.end(), fills))
                area += cell.x * cell.y;
        }
    }
    return area;
}

struct Chunk {
    std::vector<Facet> facets;
    Lump lump;
    double hollow = 0;  ///< How far the lump strays from the facets.
};

Chunk chunk_of(std::vector<Facet> facets) {
    Lump lump = extremes_of(corners_of(facets));
    const double gap = std::max({empty_area(facets, lump, &Point::x, &Point::y),
                                 empty_area(facets, lump, &Point::y, &Point::z),
                                 empty_area(facets, lump, &Point::z, &Point::x)});
    const double hollow = facets.size() < 2 ? 0 : std::max(deepest_dent(facets, lump), std::sqrt(gap) / 3);
    return {std::move(facets), std::move(lump), hollow};
}

/// Cuts across the axis along which the facets are spread furthest. It has at least two.
std::pair<Chunk, Chunk> halves_of(std::vector<Facet> facets) {
    const auto centre = [](const Facet& facet) { return facet[0] + facet[1] + facet[2]; };
    Bounds centres;
    for (const Facet& facet : facets) centres.include(centre(facet));
    const Point spread = centres.size();
    double Point::*axis = spread.x >= spread.z ? &Point::x : &Point::z;
    if (spread.y > spread.*axis) axis = &Point::y;
    std::stable_sort(facets.begin(), facets.end(),
                     [&](const Facet& a, const Facet& b) { return centre(a).*axis < centre(b).*axis; });
    const auto middle = facets.begin() + std::ssize(facets) / 2;
    return {chunk_of({facets.begin(), middle}), chunk_of({middle, facets.end()})};
}

/// Joins the smallest to its nearest neighbour until there are few enough.
void join_smallest(std::vector<Chunk>& chunks) {
    if (chunks.size() <= most_lumps) return;
    std::stable_sort(chunks.begin(), chunks.end(), [](const Chunk& a, const Chunk& b) {
        return length(bounds_of(a.lump).size()) > length(bounds_of(b.lump).size());
    });
    std::vector<Point> centres;
    centres.reserve(most_lumps);
    for (std::size_t kept = 0; kept < most_lumps; ++kept)
        centres.push_back(bounds_of(chunks[kept].lump).centre());
    for (; chunks.size() > most_lumps; chunks.pop_back()) {
        const Lump& small = chunks.back().lump;
        const auto nearest = std::min_element(centres.begin(), centres.end(), [&small](Point a, Point b) {
            return length(a - small[0]) < length(b - small[0]);
        });
        Lump& joined = chunks[nearest - centres.begin()].lump;
        joined.insert(joined.end(), small.begin(), small.end());
    }
}

}  // namespace

std::vector<Lump> lumps_of(const std::vector<Facet>& facets) {
    std::vector<Chunk> chunks;
    for (std::vector<Facet>& piece : connected_pieces(facets)) chunks.push_back(chunk_of(std::move(piece)));
    join_smallest(chunks);
    while (!chunks.empty() && chunks.size() < most_lumps) {
        Chunk& worst = *std::max_element(chunks.begin(), chunks.end(),
                                         [](const Chunk& a, const Chunk& b) { return a.hollow < b.hollow; });
        if (worst.hollow < shallow) break;
        auto [first, second] = halves_of(std::move(worst.facets));
        worst = std::move(first);
        chunks.push_back(std::move(second));
    }
    std::vector<Lump> lumps;
    lumps.reserve(chunks.size());
    for (const Chunk& chunk : chunks) lumps.push_back(extremes_of(chunk.lump));
    return lumps;
}

Bounds bounds_of(const Lump& lump) {
    Bounds bounds;
    for (const Point point : lump) bounds.include(point);
    return bounds;
}

}  // namespace ws
