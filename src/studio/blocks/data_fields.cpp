#include "studio/blocks/data_fields.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "core/api/field_values.hpp"
#include "core/api/values.hpp"
#include "core/base/suggestion.hpp"
#include "formats/cdml/reader.hpp"

namespace ws::worlds {
namespace {

constexpr std::size_t most_properties = 32;

/// NaN for anything but a plain number.
double number_of(const cdml::Value& value) {
    const auto* number = std::get_if<cdml::Number>(&value);
    if (number == nullptr || !number->unit.view().empty()) return NAN;
    return std::visit([](auto exact) { return static_cast<double>(exact); }, number->value);
}

Property read_property(DataFields& fields) {
    static constexpr std::string_view types[] = {"flag",  "number", "text", "choice",
                                                 "color", "vector", "item"};
    constexpr double far = 1e9;
    fields.require("name");
    Property property{fields.text("name").value_or("")};
    property.title = fields.text("title").value_or(property.name);
    if (const auto type = fields.choice("type", types)) property.type = static_cast<Property::Type>(*type);
    property.choices = fields.texts("choices");
    property.least = fields.number("least", -far, far).value_or(0);
    property.most = fields.number("most", property.least, far).value_or(std::max(property.least, 100.0));
    property.step = fields.number("step", 0.001, far).value_or(1);
    property.only_if = fields.text("only_if").value_or("");
    property.only_is = fields.any_as_text("only_is").value_or("");

    const std::string usual[] = {"false",   fmt::to_string(property.least),
                                 "",        property.choices.empty() ? "" : property.choices.front(),
                                 "#ffffff", "0,0,0",
                                 ""};
    property.initial = fields.any_as_text("initial").value_or(usual[static_cast<int>(property.type)]);
    if (property.type == Property::Type::choice &&
        std::count(property.choices.begin(), property.choices.end(), property.initial) == 0)
        fields.complain("initial", ProblemId::bad_value,
                        "a choice needs 'choices', with 'initial' among them");
    return property;
}

}  // namespace

void DataFields::read_file(const Resource& file, Reporter& reporter, const Read& read) {
    try {
        const cdml::Reading reading = cdml::read(as_text(file.bytes));
        const auto* map = std::get_if<cdml::Map>(&reading.document.header);
        if (map == nullptr || !reading.document.stream.empty()) {
            reporter.error(ProblemId::bad_value, file.place, {"must be one map: {name: value, ...}"});
            return;
        }
        DataFields(*map, 1, file, reporter).read_all(read);
    } catch (const cdml::Error& error) {
        reporter.error(ProblemId::syntax_error, fmt::format("{}:{}", file.place, error.position.line),
                       {error.what()});
    }
}

void DataFields::read_all(const Read& read) {
    read(*this);
    for (const cdml::Entry& entry : map_.entries) {
        const std::string_view key = entry.key.view();
        if (std::find(asked_.begin(), asked_.end(), key) != asked_.end()) continue;
        Suggestion suggestion(key);
        for (const std::string& known : asked_) suggestion.consider(known);
        complain(key, ProblemId::unknown_field,
                 fmt::format("unknown field '{}'{}", key, suggestion.hint().view()));
    }
}

void DataFields::complain(std::string_view key, ProblemId id, const std::string& message) const {
    const cdml::Node* node = map_.find(key);
    reporter_.error(id, fmt::format("{}:{}", file_.place, node != nullptr ? node->position.line : line_),
                    {message.c_str()});
}

void DataFields::must_be(std::string_view key, std::string_view expected) const {
    complain(key, ProblemId::bad_value, fmt::format("'{}' must be {}", key, expected));
}

template <typename Type>
const Type* DataFields::find(std::string_view key, std::string_view expected) {
    asked_.emplace_back(key);
    const cdml::Node* node = map_.find(key);
    const Type* value = node != nullptr ? std::get_if<Type>(&node->value) : nullptr;
    if (node != nullptr && value == nullptr) must_be(key, expected);
    return value;
}

void DataFields::read_inner(std::string_view key, const cdml::Node& node, const Read& read) const {
    const auto* map = std::get_if<cdml::Map>(&node.value);
    if (map == nullptr) return must_be(key, "made of maps: {name: value, ...}");
    DataFields(*map, node.position.line, file_, reporter_).read_all(read);
}

void DataFields::map(std::string_view key, const Read& read) {
    if (find<cdml::Map>(key, "a map: {name: value, ...}") != nullptr) read_inner(key, *map_.find(key), read);
}

void DataFields::each_map(std::string_view key, const Read& read) {
    if (const auto* list = find<cdml::List>(key, "a list: [{...}, {...}]"))
        for (const cdml::Node& node : list->nodes) read_inner(key, node, read);
}

void DataFields::each_named_map(std::string_view key,
                                const std::function<void(std::string_view, DataFields&)>& read) {
    const auto* named = find<cdml::Map>(key, "a map: {name: {...}, ...}");
    if (named == nullptr) return;
    for (const cdml::Entry& entry : named->entries)
        read_inner(key, entry.node, [&](DataFields& inner) { read(entry.key.view(), inner); });
}

bool DataFields::has_text(std::string_view key) const {
    const cdml::Node* node = map_.find(key);
    return node != nullptr && std::holds_alternative<cdml::String>(node->value);
}

void DataFields::require(std::string_view key) {
    if (map_.find(key) == nullptr)
        complain(key, ProblemId::missing_field, fmt::format("'{}' is missing", key));
}

std::optional<std::string> DataFields::text(std::string_view key) {
    const auto* text = find<cdml::String>(key, "a text");
    return text != nullptr ? std::optional<std::string>(text->view()) : std::nullopt;
}

std::vector<std::string> DataFields::texts(std::string_view key) {
    constexpr std::string_view expected = "a list of texts";
    std::vector<std::string> texts;
    const auto* list = find<cdml::List>(key, expected);
    if (list == nullptr) return texts;
    for (const cdml::Node& node : list->nodes)
        if (const auto* text = std::get_if<cdml::String>(&node.value)) texts.emplace_back(text->view());
    if (texts.size() != list->nodes.size()) must_be(key, expected);
    return texts;
}

std::optional<bool> DataFields::flag(std::string_view key) {
    const auto* truth = find<bool>(key, "true or false");
    return truth != nullptr ? std::optional(*truth) : std::nullopt;
}

std::optional<double> DataFields::number(std::string_view key, double least, double most) {
    const std::string expected = fmt::format("a number from {} to {}", least, most);
    const auto* found = find<cdml::Number>(key, expected);
    if (found == nullptr) return {};
    const double number = number_of(*found);
    if (number >= least && number <= most) return number;
    must_be(key, expected);
    return {};
}

std::optional<Color> DataFields::color(std::string_view key) {
    constexpr std::string_view expected = "\"#rrggbb\", with the quotes";
    const auto* text = find<cdml::String>(key, expected);
    const std::optional<Color> color = text != nullptr ? color_from_hex(text->view()) : std::nullopt;
    if (text != nullptr && !color) must_be(key, expected);
    return color;
}

std::optional<Vec3> DataFields::point_in_cell(std::string_view key) {
    constexpr std::string_view expected = "[x, y, z], each from 0 to 1";
    const auto* list = find<cdml::List>(key, expected);
    if (list == nullptr) return {};
    std::vector<Length> lengths;
    for (const cdml::Node& node : list->nodes) {
        const double number = number_of(node.value);
        if (number >= 0 && number <= 1) lengths.push_back(static_cast<Length>(std::lround(number * unit)));
    }
    if (lengths.size() == 3 && list->nodes.size() == 3) return Vec3{lengths[0], lengths[1], lengths[2]};
    must_be(key, expected);
    return {};
}

std::optional<std::string> DataFields::any_as_text(std::string_view key) {
    const cdml::Node* node = map_.find(key);
    if (node != nullptr && std::holds_alternative<bool>(node->value)) return fmt::to_string(*flag(key));
    if (node == nullptr || !std::isfinite(number_of(node->value))) return text(key);
    asked_.emplace_back(key);
    return fmt::to_string(number_of(node->value));
}

std::optional<int> DataFields::place_among(std::string_view key, std::string_view word,
                                           std::span<const std::string_view> choices) const {
    const auto found = std::find(choices.begin(), choices.end(), word);
    if (found != choices.end()) return static_cast<int>(found - choices.begin());
    must_be(key, fmt::format("{}, not \"{}\"{}", list_choices(choices).view(), word,
                             hint_among(word, choices).view()));
    return {};
}

std::optional<int> DataFields::choice(std::string_view key, std::span<const std::string_view> choices) {
    const std::optional<std::string> word = text(key);
    return word ? place_among(key, *word, choices) : std::nullopt;
}

std::vector<int> DataFields::choices(std::string_view key, std::span<const std::string_view> choices) {
    std::vector<int> places;
    for (const std::string& word : texts(key))
        if (const auto place = place_among(key, word, choices)) places.push_back(*place);
    return places;
}

std::vector<Property> read_properties(DataFields& fields) {
    std::vector<Property> properties;
    fields.each_map("properties", [&](DataFields& inner) { properties.push_back(read_property(inner)); });
    if (properties.size() > most_properties) {
        fields.complain("properties", ProblemId::over_budget,
                        fmt::format("there may be at most {} properties", most_properties));
    }
    return properties;
}

std::string hex_of(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::optional<Color> color_from_hex(std::string_view text) {
    unsigned bits = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(&text[1], text.end(), bits, 16).ptr != text.end())
        return {};
    return Color{static_cast<Byte>(bits >> 16), static_cast<Byte>(bits >> 8), static_cast<Byte>(bits)};
}

std::span<const std::string_view> choices_of_field(std::string_view name) {
    return find_field(node_fields(), name)->choices;
}

}  // namespace ws::worlds
