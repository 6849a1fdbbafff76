#include "studio/mods/content.hpp"

#include <charconv>

#include "core/api/field_values.hpp"
#include "studio/folders/scene_text.hpp"
#include "studio/mods/ids.hpp"

namespace ws::worlds {
namespace {

using ydoc::Object;
using ydoc::Value;

constexpr int fall_below_room = 12;

/// Takes it off the front, with the comma after it.
double take_number(std::string_view& text) {
    double number = 0;
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(std::min(text.find(','), text.size() - 1) + 1);
    return std::isfinite(number) ? number : 0;
}

/// Its largest piece stands for it.
Object fields_of_block(const BlockTypes& blocks, std::string_view state) {
    const std::vector<Piece> pieces = blocks.pieces_of(parse_state(state));
    const auto volume = [](const Piece& piece) {
        const Vec3 size = piece.box.max - piece.box.min;
        return Wide{size.x} * size.y * size.z;
    };
    const auto largest = std::max_element(
        pieces.begin(), pieces.end(), [&](const Piece& a, const Piece& b) { return volume(a) < volume(b); });
    Object fields = largest == pieces.end() ? Object{} : part_of(*largest);
    fields.erase("pos");
    fields.erase("rot");
    return fields;
}

/// What is set, or else the property's initial value.
std::string_view text_in(const Entity& entity, const ActorType& actor, std::string_view key) {
    const auto set = entity.state.find(key);
    if (set != entity.state.end()) return set->second.text();
    for (const Property& property : actor.properties) {
        if (property.name == key) return property.initial;
    }
    return {};
}

/// Whether a scene's file could give this field a value of that shape. Its range is the loader's to judge.
bool suits(const Field& field, const Value& value) {
    const bool is_table = value.as<ydoc::List>() != nullptr || value.as<Object>() != nullptr;
    const std::string_view text = value.text();
    switch (field.type) {
    case FieldType::flag: return value.as<bool>() != nullptr;
    case FieldType::choice: return std::count(field.choices.begin(), field.choices.end(), text) > 0;
    case FieldType::angle:
    case FieldType::spin:
    case FieldType::length:
    case FieldType::distance:
    case FieldType::gravity:
    case FieldType::share: return std::isfinite(value.number(NAN));
    case FieldType::color: return is_table || (text.size() == 7 && text[0] == '#');
    case FieldType::name:
        return !text.empty() && text.size() <= limits::name_bytes && text.find('/') == std::string_view::npos;
    case FieldType::text: return !text.empty() || value.as<double>() != nullptr;
    default: return field.type >= FieldType::texture ? !text.empty() : is_table;
    }
}

/// The rest of an actor's state is its hooks' own, whatever it is called.
bool shows_state(const ActorType& actor, std::string_view key) {
    return key == "name" || actor.id == box_actor || actor.id == point_actor || actor.state.contains(key) ||
           std::any_of(actor.properties.begin(), actor.properties.end(),
                       [key](const Property& property) { return property.name == key; });
}

}  // namespace

Object part_of(const Piece& piece) {
    Object fields = fields_of(piece);
    if (!piece.texture.empty()) fields["texture"] = piece.texture;
    return fields;
}

Value value_of(const Property& property, std::string_view text) {
    switch (property.type) {
    case Property::Type::flag: return text == "true";
    case Property::Type::number: return std::max(std::min(take_number(text), property.most), property.least);
    case Property::Type::vector:
        return value_of(lengths_of(ydoc::List{take_number(text), take_number(text), take_number(text)}));
    default: return text;
    }
}

const ItemType* Content::item(std::string_view id) const {
    return with_id(items, id);
}

const ActorType* Content::actor(std::string_view id) const {
    return with_id(actors, id);
}

const Texture* Content::texture(std::string_view id) const {
    const auto found = textures.find(id);
    return found == textures.end() ? nullptr : found->second.get();
}

bool Content::has_hooks(std::string_view id) const {
    return resources.contains(std::string(id) + ".lua");
}

Object Content::node_of(const Entity& entity) const {
    const ActorType* type = actor(entity.kind);
    if (type == nullptr)
        return {{"size", value_of(all_axes(unit / 2))}, {"color", "#ff00ff"}, {"collides", false}};
    Object node =
        entity.kind == block_actor ? fields_of_block(blocks, text_in(entity, *type, "block")) : type->node;
    if (const ItemType* shown = entity.kind == items_actor ? item(text_in(entity, *type, "item")) : nullptr)
        node["texture"] = shown->icon_id;
    const bool is_part = node.contains("size");
    for (const auto& [key, value] : entity.state) {
        const Field* field = find_field(node_fields(), key);
        if (field == nullptr || key == "pos" || key == "rot" || !suits(*field, value) ||
            !shows_state(*type, key))
            continue;
        if (is_part || (!field->of_part && key != "size")) node[key] = value;
    }
    return node;
}

Object Content::scene_of(const Room& room) const {
    Object fields = room.settings;
    std::erase_if(fields, [](const auto& setting) {
        const Field* field = find_field(scene_fields(), setting.first);
        return field != nullptr ? !suits(*field, setting.second) : setting.first != "assets";
    });
    if (const auto theme = theme_fields.find(room.theme); theme != theme_fields.end()) {
        fields.insert(theme->second.begin(), theme->second.end());
        fields.emplace("kill_y", room.bounds().low.y - fall_below_room);
    }
    if (room.gravity != Room{}.gravity) fields.insert_or_assign("gravity", room.gravity);
    return fields;
}

}  // namespace ws::worlds
