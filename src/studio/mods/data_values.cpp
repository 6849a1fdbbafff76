#include "studio/mods/data_values.hpp"

#include <fmt/format.h>

#include "studio/folders/scene_text.hpp"
#include "studio/mods/ids.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {
namespace {

using ydoc::Value;

/// From a list of pairs.
Value table_of(const ydoc::List& pairs) {
    ydoc::List in_turn;
    for (const Value& pair : pairs) in_turn.insert(in_turn.end(), {pair[std::size_t{0}], pair[1]});
    return ydoc::Object{{std::string(lua_pairs), in_turn}};
}

Value value_within(const cdml::Node& node, int depth) {
    const std::string_view tag = node.tags.empty() ? "" : node.tags[0].view();
    if (tag == "player" || tag == "node" || tag == "scene") return {};
    if (const auto* truth = std::get_if<bool>(&node.value)) return *truth;
    if (const auto* text = std::get_if<cdml::String>(&node.value)) return text->view();
    if (const auto* number = std::get_if<cdml::Number>(&node.value))
        return std::visit([](auto exact) { return static_cast<double>(exact); }, number->value);
    if (depth == 0) return {};
    if (const auto* nodes = std::get_if<cdml::List>(&node.value)) {
        ydoc::List list;
        for (const cdml::Node& each : nodes->nodes) list.push_back(value_within(each, depth - 1));
        return tag == "pairs" ? table_of(list) : list;
    }
    const auto* map = std::get_if<cdml::Map>(&node.value);
    if (map == nullptr) return {};
    ydoc::Object object;
    for (const auto& [key, each] : map->entries)
        object[std::string(key.view())] = value_within(each, depth - 1);
    return object;
}

}  // namespace

Value value_of(const cdml::Node& node) {
    return value_within(node, limits::data_depth);
}

std::string read_id(DataFields& fields, std::string_view key, std::string_view noun,
                    const std::vector<std::string>& known) {
    const std::optional<std::string> id = fields.text(key);
    const std::string fault = id ? fault_of_id(*id, noun, known) : "";
    if (!fault.empty()) fields.complain(key, ProblemId::unknown_name, fault);
    return id && fault.empty() ? *id : "";
}

ydoc::Object read_object(DataFields& fields, std::string_view key) {
    const cdml::Node* node = fields.node(key);
    if (node == nullptr) return {};
    if (!std::holds_alternative<cdml::Map>(node->value)) {
        fields.complain(key, ProblemId::bad_value,
                        fmt::format("'{}' must be a map: {{name: value, ...}}", key));
        return {};
    }
    // Each entity gets a copy, and a template can place thousands.
    const Value value = value_of(*node);
    if (ydoc::to_json(value).size() <= limits::node_data_bytes) return *value.as<ydoc::Object>();
    fields.complain(key, ProblemId::over_budget,
                    fmt::format("'{}' is over {} KB", key, limits::node_data_bytes / limits::kilobyte));
    return {};
}

Vec3 read_lengths(DataFields& fields, std::string_view key) {
    const cdml::Node* node = fields.node(key);
    if (node == nullptr) return {};
    const Value value = value_of(*node);
    const auto* list = value.as<ydoc::List>();
    const auto is_length = [](const Value& each) {
        return std::abs(each.number(NAN)) <= 1.0 * limits::reach / unit;
    };
    if (list != nullptr && list->size() == 3 && std::all_of(list->begin(), list->end(), is_length))
        return lengths_of(value);
    fields.complain(key, ProblemId::bad_value,
                    fmt::format("'{}' must be [x y z], each from -1000 to 1000", key));
    return {};
}

}  // namespace ws::worlds
