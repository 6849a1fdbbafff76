#include "core/view/scenery.hpp"

#include <utility>

#include "core/view/model.hpp"
#include "core/view/textures.hpp"

namespace ws {
namespace {

constexpr Color water_color{128, 216, 255};
constexpr Color spawn_color{244, 246, 255};
constexpr Vec3 water_drift{200, 0, 100};  ///< In a second.
constexpr FaceSet all_faces = (1U << face_count) - 1;
constexpr FaceSet only_top = 1U << top_face;

/// How far a surface that moves steadily has slid within a tile.
Vec3 slide(const Scenery& scenery, Vec3 velocity) {
    const Wide time = (Wide{scenery.now} * whole + scenery.between_ticks) / 256;
    const auto along = [time](Speed speed) {
        return static_cast<int>(time * speed / (256 * ticks_per_second) % tile_side);
    };
    return {along(velocity.x), 0, along(velocity.z)};
}

/// Plastic is smooth where its tiles would not fit the shape.
TextureLevels material_texture(const Part& part) {
    const bool small = std::max(part.size.x, part.size.z) < tile_side;
    const bool smooth = part.shape == Shape::sphere || (part.shape == Shape::cylinder && small);
    return smooth && part.material == Material::plastic ? TextureLevels{} : texture_of(part.material);
}

FaceSet covered_faces(const Survey::Record& record, const PartSet& covers) {
    FaceSet faces = 0;
    for (int face = 0; record.covered >> face != 0; ++face) {
        if (covers.has(record.covers[face])) faces |= 1U << face;
    }
    return faces & record.covered;
}

/// One part on its way into the draw list.
struct PartDrawing {
    DrawItem item;
    ShapeDrawing shape;
};

void add(const PartDrawing& drawing, const Frustum& frustum, Shading& shading, MeshWriter& writer) {
    writer.begin(drawing.item);
    add_shape(drawing.shape, frustum, shading, writer);
}

void make_water(PartDrawing& drawing, const Scenery& scenery, Vec3 eye) {
    drawing.item.opacity = std::min(drawing.item.opacity, Opacity::three_quarters);
    drawing.shape.to_sun = {};
    drawing.shape.anchor += slide(scenery, rotate(water_drift, -drawing.shape.box.pose.rot));
    // See-through faces that overlapped in a seam would show it.
    drawing.shape.left_out = std::exchange(drawing.shape.covered, 0);
    if (squared_distance(drawing.shape.box, eye) == 0) {
        drawing.shape.inside_out = true;
        drawing.shape.left_out |= all_faces & ~only_top;
    }
}

/// A spawn's emblem and a conveyor's belt are items of their own.
void add_top(PartDrawing top, const Scenery& scenery, const Part& part, const Frustum& frustum,
             Shading& shading, MeshWriter& writer) {
    top.shape.left_out = all_faces & ~only_top;
    if (part.kind == PartKind::spawn) {
        top.item.mesh.texture = spawn_texture();
        top.shape.mapping = Mapping::stretched;
    } else {
        top.shape.anchor -= slide(scenery, rotate(part.conveyor, -scenery.scene.nodes[part.node].local.rot));
    }
    add(top, frustum, shading, writer);
}

}  // namespace

bool is_seen(const Scenery& scenery, int part) {
    const Part& own = scenery.scene.parts[part];
    return is_drawn(own) && is_shown(scenery.scene, own.node, scenery.viewer);
}

TurnedBox box_of(const Scenery& scenery, int part) {
    const Part& own = scenery.scene.parts[part];
    const Node& node = scenery.scene.nodes[own.node];
    return {node.before == node.world ? node.world : blend(node.before, node.world, scenery.between_ticks),
            own.size};
}

TurnedBox outline_of(const Scenery& scenery, int part) {
    const TurnedBox box = box_of(scenery, part);
    const Model* model = scenery.assets.model(scenery.scene.parts[part].model);
    if (model == nullptr) return box;
    const Box bounds = model_bounds(*model, {scenery.scene, part, scenery.between_ticks});
    return {{to_world(bottom_of(box), (bounds.min + bounds.max) / 2), box.pose.rot}, bounds.max - bounds.min};
}

Byte layer_of(const Scenery& scenery, int part) {
    return static_cast<Byte>(2 * scenery.survey[part].rank);
}

Color tint_of(const Part& part) {
    if (part.colored) return part.color;
    if (part.model != EntryId::none || part.texture != EntryId::none) return white;
    if (part.kind == PartKind::water) return water_color;
    if (part.material != Material::plastic) return natural_color(part.material);
    if (part.kind == PartKind::ladder) return natural_color(Material::wood);
    return part.kind == PartKind::spawn ? spawn_color : part.color;
}

bool hides_what_it_covers(const Scenery& scenery, int part, Vec3 eye) {
    const Part& own = scenery.scene.parts[part];
    if (own.kind == PartKind::water) return true;
    const Texture* texture = scenery.assets.texture(own.texture);
    return (texture == nullptr || !texture->has_clear) &&
           squared_distance(box_of(scenery, part), eye) > Wide{2 * near_distance} * (2 * near_distance);
}

void add_part(const Scenery& scenery, int part, const PartSet& covers, const Frustum& frustum,
              Shading& shading, MeshWriter& writer) {
    const Part& own = scenery.scene.parts[part];
    const Survey::Record& record = scenery.survey[part];
    const TurnedBox box = box_of(scenery, part);
    PartDrawing drawing{.item = {.transform = cube_transform(box),
                                 .tint = tint_of(own),
                                 .opacity = opacity_of(own),
                                 .layer = layer_of(scenery, part)},
                        .shape = {.part = part,
                                  .shape = own.shape,
                                  .box = box,
                                  .anchor = {record.anchor[0], record.anchor[1], record.anchor[2]},
                                  .to_sun = own.material == Material::neon ? Vec3{} : scenery.to_sun,
                                  .covered = covered_faces(record, covers)}};
    if (const Model* model = scenery.assets.model(own.model)) {
        // A model's sides are darker than its top already, so it takes less than a flat face.
        if (own.material != Material::neon)
            drawing.item.tint =
                drawing.item.tint * shadow_tint(shading.shade_of(part, rest_of_part).depth * 3 / 4);
        add_model(*model, {scenery.scene, part, scenery.between_ticks}, bottom_of(box), drawing.item, writer);
        return;
    }

    const Texture* texture = scenery.assets.texture(own.texture);
    if (own.kind == PartKind::water) make_water(drawing, scenery, frustum.eye());
    if (texture != nullptr) {
        drawing.item.mesh.texture = {texture, 1};
        drawing.shape.mapping = Mapping::stretched;
    } else if (own.kind == PartKind::water) {
        drawing.item.mesh.texture = water_texture();
    } else if (own.kind == PartKind::ladder) {
        drawing.item.mesh.texture = ladder_texture();
        drawing.shape.mapping = Mapping::rungs;
        drawing.shape.left_out = 1U << bottom_face | (own.shape == Shape::wedge ? 0 : only_top);
    } else {
        drawing.item.mesh.texture = material_texture(own);
        if (own.shape != Shape::sphere && (own.kind == PartKind::spawn || own.conveyor != Vec3{})) {
            add_top(drawing, scenery, own, frustum, shading, writer);
            drawing.shape.left_out = only_top;
        }
    }
    add(drawing, frustum, shading, writer);
}

}  // namespace ws
