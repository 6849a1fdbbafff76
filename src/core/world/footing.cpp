#include "core/world/footing.hpp"

#include "core/world/query.hpp"

namespace ws {
namespace {

Vec3 middle_of_top(const CollisionShape& shape) {
    return shape.pose.pos + Vec3{0, shape.size.y - shape.size.y / 2, 0};
}

}  // namespace

Footing footing_of(const Scene& scene, int part, Byte shape) {
    const Part& own = scene.parts[part];
    const Pose& centre = scene.nodes[own.node].world;
    const std::span<const CollisionShape> shapes = rig_of(scene, part).shapes;
    if (shape >= shapes.size()) return {centre, own.size, own.solid.height.max, own.solid.wedge};
    const CollisionShape placed = shape_at({scene, part}, shapes[shape]);
    const Vec3 top =
        to_world(Pose{{centre.pos.x, own.solid.height.min, centre.pos.z}, centre.rot}, middle_of_top(placed));
    return {{top, wrap_angle(centre.rot + placed.pose.rot)}, placed.size, top.y, placed.wedge};
}

Byte shape_under(const Scene& scene, int part, Vec3 soles, Byte last) {
    constexpr Length contact = 2;
    const std::span<const CollisionShape> shapes = rig_of(scene, part).shapes;
    const auto is_under = [&](std::size_t shape) {
        return overlaps(solid_of(scene, part, shapes[shape]),
                        make_solid(body_at(soles - Vec3{0, contact, 0})));
    };
    if (last < shapes.size() && is_under(last)) return last;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        if (is_under(shape)) return static_cast<Byte>(shape);
    }
    return last;
}

Length rise_in_tick(const Scene& scene, int part) {
    Length most = 0;
    for (const CollisionShape& shape : rig_of(scene, part).shapes) {
        most = std::max(most, middle_of_top(shape_at({scene, part}, shape)).y -
                                  middle_of_top(shape_at({scene, part, 0}, shape)).y);
    }
    const Node& node = scene.nodes[scene.parts[part].node];
    return node.world.pos.y - node.before.pos.y + std::min(most, longest_glide);
}

}  // namespace ws
