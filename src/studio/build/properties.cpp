#include "studio/build/properties.hpp"

#include <charconv>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

namespace ws::worlds {
namespace {

using ydoc::Value;

const Property* find(std::span<const Property> properties, std::string_view name) {
    const auto found = std::find_if(properties.begin(), properties.end(),
                                    [name](const Property& property) { return property.name == name; });
    return found != properties.end() ? &*found : nullptr;
}

/// Between commas or spaces. Empty if anything else is there.
ydoc::List numbers_in(std::string text) {
    std::replace(text.begin(), text.end(), ',', ' ');
    std::istringstream words(text);
    ydoc::List numbers;
    for (double number = 0; words >> number;) numbers.emplace_back(number);
    return words.eof() ? numbers : ydoc::List{};
}

}  // namespace

std::optional<Color> color_of(const Value& value) {
    if (value.as<ydoc::List>() != nullptr) {
        const auto channel = [&](std::size_t place) {
            return static_cast<Byte>(std::fmin(std::fmax(value[place].number(), 0), 255));
        };
        return Color{channel(0), channel(1), channel(2)};
    }
    const std::string_view text = value.text();
    unsigned bits = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(&text[1], text.end(), bits, 16).ptr != text.end())
        return {};
    return Color{static_cast<Byte>(bits >> 16), static_cast<Byte>(bits >> 8), static_cast<Byte>(bits)};
}

std::string text_of(const Value& value) {
    if (const auto* truth = value.as<bool>()) return *truth ? "true" : "false";
    if (const auto* number = value.as<double>()) return fmt::format("{:.7g}", *number);
    if (value.as<ydoc::List>() == nullptr) return std::string(value.text());
    std::string text;
    for (const Value& element : *value.as<ydoc::List>()) text += (text.empty() ? "" : ",") + text_of(element);
    return text;
}

std::optional<std::string> tidied(const Property& property, std::string_view typed) {
    if (typed.empty()) return "";
    if (property.name == "name" &&
        (typed.size() > limits::name_bytes || typed.find('/') != std::string_view::npos))
        return {};
    if (property.type != Property::Type::vector) return text_of(value_of(property, typed));
    const ydoc::List numbers = numbers_in(std::string(typed));
    if (numbers.size() != 3) return {};
    const Vec3 lengths = lengths_of(numbers);
    return text_of(value_of(property.name == "size" ? upper(lengths, all_axes(1)) : lengths));
}

std::string with_property(const BlockTypes& types, std::string_view state, std::string_view name,
                          std::string_view text) {
    BlockState block = parse_state(state);
    const BlockType* type = types.find(block.id);
    const Property* property = type != nullptr ? find(type->properties, name) : nullptr;
    if (property == nullptr) return std::string(state);
    block.properties.erase(property->name);
    if (!text.empty() && text != property->initial) block.properties.emplace(name, text);
    return to_text(block);
}

std::string turned_block(const BlockTypes& types, std::string_view state) {
    const ydoc::List turn = numbers_in(parse_state(state).properties["turn"]);
    const double turned = std::fmod((turn.empty() ? 0 : turn[0].number()) + 90, 360);
    return with_property(types, state, "turn", text_of(turned));
}

void set_property(const Project& project, Entity entity, std::string_view name, std::string_view text) {
    const ActorType* type = project.content().actor(entity.kind);
    const Property* property = type != nullptr ? find(type->properties, name) : nullptr;
    if (property == nullptr) return;
    if (text.empty()) {
        entity.state.erase(property->name);
    } else {
        entity.state[property->name] = value_of(*property, text);
    }
    write_entity(project.document(), entity);
}

}  // namespace ws::worlds
