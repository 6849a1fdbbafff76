#include <cmath>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "desktop/cdml_file.hpp"
#include "formats/cdml/writer.hpp"

namespace ws {
namespace cdml {
namespace {

Json json_of(const Node& node);

Json json_of(const std::optional<Node>& node) {
    return node ? json_of(*node) : Json();
}

/// What JSON has no kind for, and holds no other values, is its spelling.
Json json_of_kind(const auto& kind) {
    return spell(Node{kind});
}

Json json_of_kind(Unset /*unset*/) {
    return nullptr;
}

Json json_of_kind(Null /*null*/) {
    return nullptr;
}

Json json_of_kind(bool truth) {
    return truth;
}

Json json_of_kind(const String& text) {
    return text.view();
}

Json json_of_kind(const Number& number) {
    const double* real = std::get_if<double>(&number.value);
    if (!number.unit.view().empty() || (real != nullptr && !std::isfinite(*real))) return spell(Node{number});
    return std::visit([](auto value) { return Json(value); }, number.value);
}

/// The library looks through an ordered object for each key that is added, so this keeps its own index.
Json json_of_kind(const Map& map) {
    Json::object_t object;
    object.reserve(map.entries.size());
    std::unordered_map<std::string_view, std::size_t> places;
    for (const auto& [key, node] : map.entries) {
        const auto [found, is_new] = places.try_emplace(key.view(), object.size());
        if (is_new) object.emplace_back(key.view(), nullptr);
        object.data()[found->second].second = json_of(node);
    }
    return object;
}

Json json_of_kind(const List& list) {
    Json array = Json::array();
    for (const Node& node : list.nodes) array.push_back(json_of(node));
    return array;
}

Json json_of_kind(const Dual& dual) {
    Map attributes = dual.before;
    attributes.entries.insert(attributes.entries.end(), dual.after.entries.begin(), dual.after.entries.end());
    return Json::object(
        {{"attributes", json_of_kind(attributes)}, {"children", json_of_kind(dual.children)}});
}

Json json_of_kind(const Table& table) {
    Json columns = Json::array();
    for (const String& column : table.columns) columns.push_back(column.view());
    Json rows = Json::array();
    for (const List& row : table.rows) rows.push_back(json_of_kind(row));
    return Json::object(
        {{"columns", columns}, {"about", json_of_kind(table.about)}, {"rows", std::move(rows)}});
}

Json json_of_kind(const Graph& graph) {
    Json nodes = Json::array();
    for (const auto& [name, value] : graph.nodes)
        nodes.push_back({{"name", name.view()}, {"value", json_of(value)}});
    Json edges = Json::array();
    for (const Edge& edge : graph.edges) {
        Json& added = edges.emplace_back(Json{{"from", edge.from.view()}, {"to", edge.to.view()}});
        if (edge.name) added["name"] = edge.name->view();
        for (std::size_t place = 0; place < Edge::signs.size(); ++place) {
            if (edge.values[place]) added[std::string(Edge::signs[place])] = json_of(edge.values[place]);
        }
    }
    return Json::object(
        {{"about", json_of_kind(graph.about)}, {"nodes", std::move(nodes)}, {"edges", std::move(edges)}});
}

Json json_of_kind(const Expression& expression) {
    return Json::object({{"operator", expression.operation.view()},
                         {"arguments", json_of_kind(expression.positional)},
                         {"named", json_of_kind(expression.named)}});
}

Json json_of_value(const Value& value) {
    return std::visit([](const auto& kind) { return json_of_kind(kind); }, value);
}

Json json_of(const Node& node) {
    Json json = json_of_value(node.value);
    for (const Value& second : node.second) json = Json::array({std::move(json), json_of_value(second)});
    if (node.tags.empty()) return json;
    Json tags = Json::array();
    for (const String& tag : node.tags) tags.push_back(tag.view());
    return Json::object({{"tags", tags}, {"value", std::move(json)}});
}

Json json_of(const Reading& reading) {
    const auto& [header, stream, raw] = reading.document;
    if (!raw && reading.is_one_value) return json_of(stream[0]);
    if (!raw && stream.empty()) return json_of_value(header);
    Json json = Json::object({{"header", json_of_value(header)}, {"stream", json_of_kind(List{stream})}});
    if (raw) json["raw"] = to_hex(as_bytes(*raw));
    return json;
}

}  // namespace
}  // namespace cdml

ExitStatus cdml_command(const std::string& file, bool json) {
    Terminal terminal;
    const auto reading = read_cdml(file, terminal);
    if (reading && json) {
        print_json(cdml::json_of(*reading));
    } else if (reading) {
        const std::string text = write(reading->document);
        std::fwrite(text.data(), 1, text.size(), stdout);
    }
    return terminal.status();
}

}  // namespace ws
