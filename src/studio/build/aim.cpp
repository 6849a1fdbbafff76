#include "studio/build/aim.hpp"

#include <cmath>

namespace ws::worlds {
namespace {

constexpr std::array axes{Axis::x, Axis::y, Axis::z};

struct Meeting {
    Aim aim;
    double share = 1;  ///< Of the ray.
};

Vec3 point_on(const Ray& ray, double share) {
    const Vec3 way = ray[1] - ray[0];
    const auto part = [share](int length) { return static_cast<int>(std::lround(length * share)); };
    return ray[0] + Vec3{part(way.x), part(way.y), part(way.z)};
}

/// Goes from cell to cell. From inside something, such as water, it sees through all that is the same.
Meeting meet_blocks(const Ray& ray, const BlockGrid& grid) {
    const Vec3 way = ray[1] - ray[0];
    Cell cell = cell_at(ray[0]);
    std::string_view medium = grid.get(cell);
    while (true) {
        Meeting next;
        for (const Axis axis : axes) {
            const int speed = along(axis, way);
            if (speed == 0) continue;
            const Length wall = along(axis, corner_of(cell)) + (speed > 0 ? unit : 0);
            const double share = 1.0 * (wall - along(axis, ray[0])) / speed;
            if (share < next.share) next = {{.face = {axis, -sign(speed)}}, share};
        }
        if (next.share >= 1) return {};
        const Cell before = std::exchange(cell, cell - next.aim.face.step());
        const std::string_view state = grid.get(cell);
        if (state == air) medium = air;
        if (state != medium)
            return {{Aim::What::block, point_on(ray, next.share), next.aim.face, cell, before}, next.share};
    }
}

Facing facing_of(Vec3 normal) {
    if (magnitude(normal.y) >= unit / 2) return {Axis::y, sign(normal.y)};
    const Axis axis = magnitude(normal.x) > magnitude(normal.z) ? Axis::x : Axis::z;
    return {axis, along(axis, normal) < 0 ? -1 : 1};
}

Meeting meet_entity(const Ray& ray, const Placed& placed) {
    constexpr Vec3 thinnest{unit / 4, 0, unit / 4};
    const Solid solid = make_solid(placed.pose, upper(placed.size, thinnest), placed.solid().wedge);
    const Crossing crossing = cross(solid, ray[0], ray[1], 0);
    if (crossing.share < 0 || placed.is_group()) return {};
    const Facing face = facing_of(crossing.normal);
    const Cell beside = cell_at(crossing.pos + length_along(face.axis, face.sign * unit / 2));
    return {{Aim::What::entity, crossing.pos, face, beside - face.step(), beside, placed.entity.id},
            std::ldexp(crossing.share, -segment_bits)};
}

}  // namespace

Aim aim_along(const Ray& ray, const Site& site) {
    constexpr double flush = 1e-5;  // Of two things in one plane, the entity is picked.
    Meeting nearest = meet_blocks(ray, site.grid());
    for (const Placed& placed : site.placed()) {
        Meeting meeting = meet_entity(ray, placed);
        if (meeting.share < 1 && meeting.share < nearest.share + flush) nearest = std::move(meeting);
    }
    if (nearest.aim.what != Aim::What::nothing) return nearest.aim;
    const std::optional<Vec3> point = meet_plane(ray, Axis::y, {});
    if (!point) return {};
    const Cell floor = cell_at({point->x, -unit / 2, point->z});
    return site.room().bounds().contains(floor) ? Aim{Aim::What::ground, *point, {}, floor, floor} : Aim{};
}

std::optional<Vec3> meet_plane(const Ray& ray, Axis axis, Vec3 point) {
    const int speed = along(axis, ray[1] - ray[0]);
    if (speed == 0) return {};
    const double share = 1.0 * along(axis, point - ray[0]) / speed;
    if (share <= 0 || share > 1) return {};
    const Vec3 met = point_on(ray, share);
    return met + length_along(axis, along(axis, point - met));
}

Length slide_along(const Ray& ray, Vec3 point, Vec3 way) {
    const auto product = [](Vec3 a, Vec3 b) { return static_cast<double>(dot(a, b)); };
    const Vec3 sight = ray[1] - ray[0];
    const Vec3 gap = ray[0] - point;
    const double both = product(way, way) * product(sight, sight);
    const double across = both - product(way, sight) * product(way, sight);
    if (across <= both / 1000) return 0;
    const double share =
        (product(gap, way) * product(sight, sight) - product(gap, sight) * product(way, sight)) / across;
    return static_cast<Length>(std::clamp<double>(share * length(way), -reach, reach));
}

Length snapped(Length length, Length step) {
    return static_cast<Length>(std::lround(1.0 * length / step)) * step;
}

}  // namespace ws::worlds
