#include "studio/build/dressing.hpp"

#include "core/world/fields.hpp"
#include "studio/build/properties.hpp"

namespace ws::worlds {
namespace {

using ydoc::Value;

/// Of the types that change how a thing looks or collides while it stands still.
std::optional<Vec3> numbers_for(const Field& field, const Value& value, const Package* package) {
    const Length length = lengths_of(ydoc::List{value}).x;
    switch (field.type) {
    case FieldType::flag: return Vec3{value == Value(true) ? 1 : 0};
    case FieldType::share: return Vec3{std::clamp(length, 0, unit)};
    case FieldType::distance:
    case FieldType::gravity: return Vec3{std::max(length, 0)};
    case FieldType::direction:
        return lengths_of(value) != Vec3{} ? std::optional(lengths_of(value)) : std::nullopt;
    case FieldType::color: {
        const std::optional<Color> color = color_of(value);
        return color ? std::optional(Vec3{color->r, color->g, color->b}) : std::nullopt;
    }
    case FieldType::choice: {
        const auto found = std::find(field.choices.begin(), field.choices.end(), value.text());
        if (found == field.choices.end()) return {};
        return Vec3{static_cast<int>(found - field.choices.begin())};
    }
    case FieldType::texture:
    case FieldType::model: {
        const EntryKind kind = field.type == FieldType::model ? EntryKind::model : EntryKind::texture;
        if (package == nullptr) return {};
        return Vec3{static_cast<int>(package->find(kind, value.text()))};
    }
    default: return {};
    }
}

void set_fields(Scene& scene, Slot node, const ydoc::Object& values, const Package* package) {
    for (const Field& field : node == no_slot ? scene_fields() : node_fields()) {
        const auto value = values.find(field.name);
        if (value == values.end() || field.set == nullptr) continue;
        if (const std::optional<Vec3> numbers = numbers_for(field, value->second, package))
            field.set(scene, node, {.first = *numbers});
    }
}

Part* add_box(Scene& scene, const Pose& pose, Vec3 size) {
    const Slot node = add_node(scene, no_slot);
    if (node == no_slot || !set_size(scene, node, size)) return nullptr;
    set_pose(scene, node, pose);
    forget_travel(scene, node);
    return &scene.parts[scene.nodes[node].part];
}

}  // namespace

std::unique_ptr<Scene> empty_scene(const Site& site) {
    auto scene = std::make_unique<Scene>();
    set_fields(*scene, no_slot, site.project().content().scene_of(site.room()), nullptr);
    return scene;
}

const Part* add_part(Scene& scene, const Placed& placed, const Package* package) {
    const Part* part = add_box(scene, placed.pose, placed.size);
    if (part != nullptr) set_fields(scene, part->node, placed.node, package);
    return part;
}

void add_part(Scene& scene, const Piece& piece) {
    Vec3 size = piece.box.max - piece.box.min;
    if (piece.turn % half_turn != 0) std::swap(size.x, size.z);
    Part* part = add_box(scene, {(piece.box.min + piece.box.max) / 2, piece.turn}, size);
    if (part == nullptr) return;
    part->kind = piece.kind;
    part->shape = piece.shape;
    part->collides = piece.collides;
    refresh_part(scene, scene.nodes[part->node].part);
}

}  // namespace ws::worlds
