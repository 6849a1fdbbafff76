#include "studio/folders/scene_text.hpp"

#include <cmath>

#include <fmt/format.h>

#include "formats/cdml/scanner.hpp"
#include "studio/blocks/data_fields.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {
namespace {

using ydoc::Value;

constexpr int widest_line = 120;
constexpr int widest_expression = 90;
constexpr int indent_step = 4;
constexpr int deepest_indent = 48;
constexpr std::string_view widest_pos = "pos = {-999.999, -999.999, -999.999}, ";

// An expression is first written flat, with these where a line may end. In a string they would be escaped.
constexpr char between_entries = '\1';
constexpr char within_string = '\2';
constexpr std::size_t longest_run = 32;  ///< Of a string, between two such places.

constexpr std::string_view field_order[] = {
    "name",      "kind",     "pos",    "size",          "rot",          "shape",    "model",
    "animation", "texture",  "color",  "material",      "transparency", "collides", "visible",
    "shadow",    "velocity", "spin",   "conveyor",      "label",        "prompt",   "tags",
    "data",      "sky",      "fog",    "draw_distance", "sun",          "gravity",  "kill_y",
    "bounds",    "camera",   "script", "music",         "assets"};

std::string flat(const Value& value);

bool is_name(std::string_view key) {
    static constexpr std::string_view keywords[] = {
        "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
        "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};
    const auto is_letter = [](char letter) {
        return letter == '_' || cdml::is_digit(letter) || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
    };
    return !key.empty() && key.size() <= longest_run && !cdml::is_digit(key[0]) &&
           std::all_of(key.begin(), key.end(), is_letter) &&
           std::find(std::begin(keywords), std::end(keywords), key) == std::end(keywords);
}

std::string in_quotes(std::string_view text) {
    const bool is_utf8 = cdml::is_utf8(text);
    std::string written = "\"";
    std::size_t run_start = 0;
    for (const char letter : text) {
        const auto code = static_cast<Byte>(letter);
        const bool is_inside_letter = is_utf8 && code >> 6 == 2;
        if (written.size() - run_start >= longest_run && !is_inside_letter) {
            written += within_string;
            run_start = written.size();
        }
        if (letter == '"' || letter == '\\' || letter == '\n') {
            written += {'\\', letter == '\n' ? 'n' : letter};
        } else if (code < ' ' || code == 127 || (code > 127 && !is_utf8)) {
            written += fmt::format("\\{:03}", code);
        } else {
            written += letter;
        }
    }
    return written + '"';
}

/// Lua's numbers have 32 bits here, so more digits than a float's would be noise.
std::string float_text(double number) {
    if (std::isnan(number)) return "0 / 0";
    if (std::abs(number) > std::numeric_limits<float>::max()) return number < 0 ? "-1 / 0" : "1 / 0";
    const std::string text = fmt::to_string(static_cast<float>(number));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string number_text(double number) {
    const bool is_integer =
        std::abs(number) <= std::numeric_limits<int>::max() && number == std::trunc(number);
    return is_integer ? fmt::to_string(static_cast<int>(number)) : float_text(number);
}

std::string entry_text(const Value& key, const Value& value) {
    return (is_name(key.text()) ? std::string(key.text()) : '[' + flat(key) + ']') + " = " + flat(value);
}

std::vector<std::string> entries_of_pairs(const ydoc::List& pairs) {
    std::vector<std::string> entries;
    bool is_in_list = true;
    for (std::size_t place = 0; place + 1 < pairs.size(); place += 2) {
        const Value& key = pairs[place];
        is_in_list = is_in_list && key == Value(entries.size() + 1);
        const bool can_be_key = key.is_defined() && key != Value(ydoc::Null{}) && !std::isnan(key.number());
        if (can_be_key)
            entries.push_back(is_in_list ? flat(pairs[place + 1]) : entry_text(key, pairs[place + 1]));
    }
    return entries;
}

std::vector<std::string> entries_of(const Value& table) {
    std::vector<std::string> entries;
    if (const auto* list = table.as<ydoc::List>()) {
        for (const Value& element : *list) entries.push_back(flat(element));
        return entries;
    }
    const ydoc::Object& object = *table.as<ydoc::Object>();
    const auto* pairs = table[lua_pairs].as<ydoc::List>();
    if (pairs != nullptr && object.size() == 1) return entries_of_pairs(*pairs);
    for (const auto& [key, value] : object) entries.push_back(entry_text(key, value));
    return entries;
}

std::string flat(const Value& value) {
    if (const auto* truth = value.as<bool>()) return *truth ? "true" : "false";
    if (const auto* number = value.as<double>()) return number_text(*number);
    if (const auto* number = value.as<ydoc::BigInt>()) return float_text(static_cast<double>(number->value));
    if (const auto* text = value.as<std::string>()) return in_quotes(*text);
    if (const auto* bytes = value.as<ydoc::Bytes>()) return in_quotes(as_text(*bytes));
    if (value.as<ydoc::List>() == nullptr && value.as<ydoc::Object>() == nullptr) return "nil";
    return fmt::format("{{{}}}", fmt::join(entries_of(value), std::string{',', between_entries}));
}

/// Fills lines with flat expressions.
class Lines {
public:
    explicit Lines(int width) : width_(width) {}

    /// Lines that go on from this one are indented by `hanging`. It leaves `reserved` columns free.
    void start(int indent, int hanging, int reserved = 0) {
        if (!text_.empty()) text_ += '\n';
        indent = std::min(indent, deepest_indent);
        text_.append(indent, ' ');
        room_ = width_ - indent - reserved;
        hanging_ = std::min(hanging, deepest_indent);
        is_fresh_ = true;
    }

    /// After a space, or on the next line. It is cut only if it is longer than a line.
    void add(std::string_view flat_text) {
        const int width = width_of(flat_text);
        if (!is_fresh_ && width >= room_ && width <= width_ - hanging_) start(hanging_, hanging_);
        const bool fits = width + (is_fresh_ ? 0 : 1) <= room_;
        for (char joint = between_entries;;) {
            const std::size_t end = flat_text.find_first_of(std::string{between_entries, within_string});
            add_run(joint, flat_text.substr(0, end), fits);
            if (end == std::string_view::npos) return;
            joint = flat_text[end];
            flat_text.remove_prefix(end + 1);
        }
    }

    const std::string& text() const { return text_; }

    static int width_of(std::string_view flat_text) {
        return static_cast<int>(flat_text.size() -
                                std::count(flat_text.begin(), flat_text.end(), within_string));
    }

private:
    void add_run(char joint, std::string_view run, bool must_stay) {
        // Lua skips the white space after `\z`, and so would skip a string's own.
        constexpr std::string_view string_goes_on = "\\z";
        if (!must_stay && !is_fresh_ && std::ssize(run) + 1 + std::ssize(string_goes_on) > room_) {
            if (joint == within_string) text_ += string_goes_on;
            start(hanging_, hanging_);
            if (run.starts_with(' ')) {
                append("\\032");
                run.remove_prefix(1);
            }
        } else if (joint == between_entries && !is_fresh_) {
            append(" ");
        }
        append(run);
    }

    void append(std::string_view run) {
        text_ += run;
        room_ -= static_cast<int>(run.size());
        is_fresh_ = false;
    }

    int width_;
    int room_ = 0;
    int hanging_ = 0;
    bool is_fresh_ = true;
    std::string text_;
};

/// Each with its comma. Those that no scene may have come last.
std::vector<std::string> entries_in_order(const ydoc::Object& fields) {
    std::vector<std::string> entries;
    const auto add = [&](std::string_view name, const Value& value) {
        if (flat(value) != "nil") entries.push_back(entry_text(name, value) + ',');
    };
    for (const std::string_view name : field_order)
        if (const auto found = fields.find(name); found != fields.end()) add(name, found->second);
    for (const auto& [name, value] : fields)
        if (std::find(std::begin(field_order), std::end(field_order), name) == std::end(field_order))
            add(name, value);
    return entries;
}

void write_node(const SceneNode& node, int indent, Lines& lines) {
    std::vector<std::string> entries = entries_in_order(node.fields);
    if (entries.empty()) entries.emplace_back();
    if (node.children.empty()) entries.back() = entries.back().substr(0, entries.back().size() - 1) + "},";
    entries.front().insert(0, "{");

    const auto pos = node.fields.find("pos");
    const int pos_width =
        pos == node.fields.end() ? 0 : Lines::width_of(entry_text("pos", pos->second) + ", ");
    lines.start(indent, indent + indent_step, std::max(Lines::width_of(widest_pos) - pos_width, 0));
    for (const std::string& entry : entries) lines.add(entry);
    if (node.children.empty()) return;
    for (const SceneNode& child : node.children) write_node(child, indent + indent_step, lines);
    lines.start(indent, indent);
    lines.add("},");
}

}  // namespace

std::string scene_text(const SceneNode& scene) {
    Lines settings(widest_line);
    for (const std::string& entry : entries_in_order(scene.fields)) {
        if (settings.text().empty()) settings.start(indent_step, indent_step);
        settings.add(entry);
    }
    Lines nodes(widest_line);
    for (const SceneNode& node : scene.children) write_node(node, indent_step, nodes);

    std::string text = "return {\n";
    if (!settings.text().empty()) text += settings.text() + (nodes.text().empty() ? "\n" : "\n\n");
    if (!nodes.text().empty()) text += nodes.text() + '\n';
    return text + "}\n";
}

std::string lua_text(const Value& value) {
    Lines lines(widest_expression);
    lines.start(0, 2 * indent_step);
    lines.add(flat(value));
    return lines.text();
}

ydoc::Object fields_of(const Piece& piece) {
    Vec3 size = piece.box.max - piece.box.min;
    ydoc::Object fields{{"pos", value_of(piece.box.min + size / 2)}};
    if (piece.turn % half_turn != 0) std::swap(size.x, size.z);
    fields["size"] = value_of(size);
    const auto choose = [&](const char* name, auto choice) {
        if (static_cast<int>(choice) != 0) fields[name] = choices_of_field(name)[static_cast<int>(choice)];
    };
    choose("kind", piece.kind);
    choose("shape", piece.shape);
    if (piece.turn != 0) fields["rot"] = piece.turn / degree;
    if (!piece.collides) fields["collides"] = false;
    if (piece.kind == PartKind::trigger || piece.kind == PartKind::barrier) return fields;
    choose("material", piece.material);
    if (piece.color) fields["color"] = hex_of(*piece.color);
    if (piece.transparency != 0) fields["transparency"] = 1.0 * piece.transparency / unit;
    return fields;
}

}  // namespace ws::worlds
