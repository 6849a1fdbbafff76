#include "core/view/model.hpp"

namespace ws {
namespace {

Vec3 magnitudes(Vec3 v) {
    return upper(v, -v);
}

Box moved_box(const Transform& frame, const Box& box) {
    const Vec3 centre = to_world(frame, (box.min + box.max) / 2);
    const Vec3 half =
        turn({{}, magnitudes(frame.x), magnitudes(frame.y), magnitudes(frame.z)}, box.max - box.min) / 2;
    return {centre - half, centre + half};
}

/// What has been scaled or moved out of the world is beyond the renderers' arithmetic too.
bool is_drawable(const Box& box) {
    return std::max(longest_side(box.min), longest_side(box.max)) <= 2 * limits::reach;
}

}  // namespace

Box model_bounds(const Model& model, const PartMoment& moment) {
    Box bounds = model.bounds;
    if (is_at_rest(moment.scene, moment.part)) return bounds;
    for (const Surface& surface : model.surfaces) {
        const Box moved = moved_box(frame_of(moment, model.rig, surface.sub_object), model.bounds);
        if (is_drawable(moved)) bounds = merge(bounds, moved);
    }
    return bounds;
}

void add_model(const Model& model, const PartMoment& moment, const Pose& base, DrawItem item,
               MeshWriter& writer) {
    const bool at_rest = is_at_rest(moment.scene, moment.part);
    item.transform = transform_of(base, all_axes(model.step * whole));
    for (std::size_t next = 0; next < model.surfaces.size();) {
        const Surface& surface = model.surfaces[next++];
        std::size_t count = surface.triangles.size();
        while (at_rest && next < model.surfaces.size() && model.surfaces[next].texture == surface.texture)
            count += model.surfaces[next++].triangles.size();
        item.mesh = {model.vertices,
                     {surface.triangles.data(), count},
                     {surface.texture, surface.texture != nullptr ? 1U : 0U}};
        if (!at_rest) {
            const Transform frame = frame_of(moment, model.rig, surface.sub_object);
            if (!is_drawable(moved_box(frame, model.bounds))) continue;
            item.transform = to_world(
                transform_of(base),
                Transform{frame.origin, frame.x * model.step, frame.y * model.step, frame.z * model.step});
        }
        writer.add(item);
    }
}

}  // namespace ws
