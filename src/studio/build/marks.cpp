#include "studio/build/marks.hpp"

#include <cmath>

namespace ws::worlds {
namespace {

/// A line's half width is its depth divided by this.
constexpr double slenderness = 300;

/// The rest of the list is for blocks.
constexpr int most_items = DrawList::item_capacity * 3 / 4;

constexpr std::pair<std::int16_t, std::int16_t> texels[] = {
    {0, repeat}, {repeat, repeat}, {repeat, 0}, {0, 0}};

/// It shows in the same place, and in front of the face that it lies on.
Vec3 drawn_nearer(Vec3 from_eye) {
    return scale(from_eye, 63, 64);
}

/// Adds a ribbon that faces the eye, for the part of an edge that is ahead of it.
void add_ribbon(Vec3 from, Vec3 to, Vec3 ahead, std::vector<Vec3>& corners) {
    const auto depth = [ahead](Vec3 point) { return static_cast<int>(dot(point, ahead) >> sine_bits); };
    if (depth(from) > depth(to)) std::swap(from, to);
    if (depth(to) <= near_distance) return;
    if (depth(from) < near_distance)
        from += scale(to - from, near_distance - depth(from), depth(to) - depth(from));

    const Vec3 way = to - from;
    const std::array across{1.0 * way.y * from.z - 1.0 * way.z * from.y,
                            1.0 * way.z * from.x - 1.0 * way.x * from.z,
                            1.0 * way.x * from.y - 1.0 * way.y * from.x};
    const double norm = std::hypot(across[0], across[1], across[2]);
    if (norm == 0) return;
    const auto side = [&](Vec3 point) {
        const auto part = [&](int axis) {
            return static_cast<int>(std::lround(across[axis] / norm * depth(point) / slenderness));
        };
        return Vec3{part(0), part(1), part(2)};
    };
    corners.insert(corners.end(), {from - side(from), to - side(to), to + side(to), from + side(from)});
}

}  // namespace

void Marks::begin(DrawList& list) {
    list_ = &list;
    meshes_.clear();
}

void Marks::add(std::span<const Vec3> corners, Color color, Opacity opacity, const Texture* texture) {
    if (corners.empty() || list_->items.size() >= most_items) return;
    int step = 1;
    for (const Vec3 corner : corners) step = std::max(step, longest_side(corner) / INT16_MAX + 1);
    Mesh& mesh = meshes_.emplace_back();
    for (const Vec3 corner : corners.first(std::min<std::size_t>(corners.size(), 2 * limits::triangles))) {
        const auto steps = [step](int length) { return static_cast<std::int16_t>(length / step); };
        const auto [u, v] = texels[mesh.vertices.size() % 4];
        mesh.vertices.push_back({steps(corner.x), steps(corner.y), steps(corner.z), u, v, white});
        if (mesh.vertices.size() % 4 != 0) continue;
        const auto back = [&](int count) { return static_cast<std::uint16_t>(mesh.vertices.size() - count); };
        mesh.triangles.push_back({{back(4), back(3), back(2)}});
        mesh.triangles.push_back({{back(4), back(2), back(1)}});
    }
    list_->items.push_back({{mesh.vertices, mesh.triangles, {texture, texture != nullptr ? 1U : 0U}},
                            transform_of({list_->viewpoint.eye}, all_axes(step * whole)),
                            color,
                            opacity});
}

void Marks::lines(std::span<const Edge> edges, Color color, Opacity opacity) {
    const Vec3 eye = list_->viewpoint.eye;
    const Vec3 ahead = axes_of(list_->viewpoint).ahead;
    std::vector<Vec3> corners;
    for (const Edge& edge : edges)
        add_ribbon(drawn_nearer(edge[0] - eye), drawn_nearer(edge[1] - eye), ahead, corners);
    add(corners, color, opacity);
}

void Marks::volume(const Solid& solid, Color color, Opacity opacity, const Texture* texture) {
    const std::vector<Edge> edges = edges_of(solid);
    const auto corner = [&](int place, int is_top) {
        return drawn_nearer(edges[place % 4 * 3 + 2][is_top] - list_->viewpoint.eye);
    };
    std::vector<Vec3> corners{corner(0, 1), corner(1, 1), corner(2, 1), corner(3, 1),
                              corner(3, 0), corner(2, 0), corner(1, 0), corner(0, 0)};
    for (int side = 0; side < 4; ++side)
        corners.insert(corners.end(),
                       {corner(side, 0), corner(side + 1, 0), corner(side + 1, 1), corner(side, 1)});
    add(corners, color, opacity, texture);
}

void Marks::include(const DrawList& other) {
    for (const DrawItem& item : other.items) {
        if (list_->items.size() < most_items) list_->items.push_back(item);
    }
}

void Marks::end() {
    std::stable_partition(list_->items.begin(), list_->items.end(),
                          [](const DrawItem& item) { return item.opacity == Opacity::full; });
}

}  // namespace ws::worlds
