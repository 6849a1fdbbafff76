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

Transform in_steps(const Transform& frame, const Model& model) {
    return {frame.origin, frame.x * model.step, frame.y * model.step, frame.z * model.step};
}

MeshHandle mesh_from(const Model& model, const Surface& first, std::size_t triangles) {
    return {model.vertices,
            {first.triangles.data(), triangles},
            {first.texture, first.texture != nullptr ? 1U : 0U},
            &model};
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

int triangles_in(const Model& model) {
    std::size_t count = 0;
    for (const Surface& surface : model.surfaces) count += surface.triangles.size();
    return static_cast<int>(count);
}

void add_model(const Model& model, const Transform& base, DrawItem item, MeshWriter& writer) {
    item.transform = in_steps(base, model);
    for (std::size_t next = 0; next < model.surfaces.size();) {
        const Surface& surface = model.surfaces[next++];
        std::size_t count = surface.triangles.size();
        while (next < model.surfaces.size() && model.surfaces[next].texture == surface.texture)
            count += model.surfaces[next++].triangles.size();
        item.mesh = mesh_from(model, surface, count);
        writer.add(item);
    }
}

void add_model(const Model& model, const PartMoment& moment, const Pose& base, DrawItem item,
               MeshWriter& writer) {
    if (is_at_rest(moment.scene, moment.part)) return add_model(model, transform_of(base), item, writer);
    for (const Surface& surface : model.surfaces) {
        const Transform frame = frame_of(moment, model.rig, surface.sub_object);
        if (!is_drawable(moved_box(frame, model.bounds))) continue;
        item.mesh = mesh_from(model, surface, surface.triangles.size());
        item.transform = to_world(transform_of(base), in_steps(frame, model));
        writer.add(item);
    }
}

}  // namespace ws
