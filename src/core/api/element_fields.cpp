#include "core/api/element_fields.hpp"

#include "core/api/element.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

constexpr int widest = 2000;
constexpr int largest_value = 2'000'000'000;
constexpr std::size_t longest_text = 400;

constexpr std::string_view kind_names[] = {"frame", "image", "text", "button", "list", "bar"};
constexpr std::string_view anchors[] = {"top_left", "top",         "top_right", "left",        "center",
                                        "right",    "bottom_left", "bottom",    "bottom_right"};
constexpr std::string_view aligns[] = {"left", "center", "right"};
constexpr std::string_view flows[] = {"down", "right"};

constexpr unsigned of(ElementKind kind) {
    return 1U << static_cast<unsigned>(kind);
}

constexpr unsigned all = ~0U;
constexpr unsigned holders = of(ElementKind::frame) | of(ElementKind::list);
constexpr unsigned worded = of(ElementKind::text) | of(ElementKind::button);
constexpr unsigned pictured = holders | of(ElementKind::image) | of(ElementKind::button);

bool is_nil(const ElementAccess& access) {
    return lua_isnil(access.lua, access.index);
}

template <bool Element::*Flag>
constexpr ElementField flag(const char* name, unsigned kinds, const char* help) {
    return {
        name,
        kinds,
        [](lua_State* lua, const Element& element) { lua_pushboolean(lua, static_cast<int>(element.*Flag)); },
        [](const ElementAccess& access) {
            if (!is_nil(access) && !lua_isboolean(access.lua, access.index)) return false;
            access.element.*Flag =
                is_nil(access) ? Element{}.*Flag : lua_toboolean(access.lua, access.index) != 0;
            return true;
        },
        "true or false",
        "boolean",
        help};
}

template <int Element::*Number, int Factor, int Low, int High>
constexpr ElementField number(const char* name, unsigned kinds, const char* expected, const char* help) {
    return {name,
            kinds,
            [](lua_State* lua, const Element& element) { push_scaled(lua, element.*Number, Factor); },
            [](const ElementAccess& access) {
                const std::optional<int> value = is_nil(access)
                                                     ? Element{}.*Number
                                                     : to_scaled(access.lua, access.index, Factor, Low, High);
                access.element.*Number = value.value_or(access.element.*Number);
                return value.has_value();
            },
            expected,
            "number",
            help};
}

template <auto Choice, const auto& Names>
constexpr ElementField choice(const char* name, unsigned kinds, const char* type, const char* help) {
    return {name,
            kinds,
            [](lua_State* lua, const Element& element) {
                push_text(lua, Names[static_cast<int>(element.*Choice)]);
            },
            [](const ElementAccess& access) {
                const auto found =
                    std::find(std::begin(Names), std::end(Names), to_text(access.lua, access.index));
                if (found == std::end(Names) && !is_nil(access)) return false;
                using Value = std::remove_reference_t<decltype(access.element.*Choice)>;
                access.element.*Choice =
                    is_nil(access) ? Value{} : static_cast<Value>(found - std::begin(Names));
                return true;
            },
            nullptr,
            type,
            help,
            Names};
}

template <Vec2 Element::*Pair, int Low>
constexpr ElementField pair(const char* name, const char* expected, const char* help) {
    return {name,
            all,
            [](lua_State* lua, const Element& element) {
                lua_createtable(lua, 2, 0);
                lua_pushinteger(lua, (element.*Pair).x);
                lua_rawseti(lua, -2, 1);
                lua_pushinteger(lua, (element.*Pair).y);
                lua_rawseti(lua, -2, 2);
            },
            [](const ElementAccess& access) {
                std::array<std::optional<int>, 2> parts{0, 0};
                if (!is_nil(access) &&
                    (!lua_istable(access.lua, access.index) || lua_rawlen(access.lua, access.index) != 2))
                    return false;
                for (int key = 1; key <= 2 && !is_nil(access); ++key, lua_pop(access.lua, 1)) {
                    lua_rawgeti(access.lua, access.index, key);
                    parts[key - 1] = to_scaled(access.lua, -1, 1, Low, widest);
                }
                if (parts[0] && parts[1]) access.element.*Pair = {*parts[0], *parts[1]};
                return parts[0] && parts[1];
            },
            expected,
            "number[]",
            help};
}

template <std::string_view Element::*Words, std::size_t Longest>
bool set_words(const ElementAccess& access) {
    if (lua_type(access.lua, access.index) == LUA_TNUMBER) lua_tostring(access.lua, access.index);
    const std::string_view text = to_text(access.lua, access.index);
    if ((!is_nil(access) && lua_type(access.lua, access.index) != LUA_TSTRING) || text.size() > Longest)
        return false;
    if (access.tree.set_text(access.element.*Words, text)) return true;
    access.complaint = {"a player's UI holds at most ", limits::element_text_bytes / limits::kilobyte,
                        " KB of names and text"};
    return false;
}

void push_name(lua_State* lua, const Element& element) {
    element.name.empty() ? lua_pushnil(lua) : push_text(lua, element.name);
}

void push_element_color(lua_State* lua, const Element& element) {
    element.colored ? push_color(lua, element.color) : lua_pushnil(lua);
}

bool set_color(const ElementAccess& access) {
    const std::optional<Color> color = to_color(access.lua, access.index);
    if (!color && !is_nil(access)) return false;
    access.element.color = color.value_or(Color{});
    access.element.colored = color.has_value();
    return true;
}

void push_image(lua_State* lua, const Element& element) {
    element.image == EntryId::none
        ? lua_pushnil(lua)
        : push_text(lua, context_of(lua).environment.package->entry(element.image).name);
}

/// Layout needs the picture's size even in a client that has not loaded it.
bool set_image(const ElementAccess& access) {
    const Environment& environment = context_of(access.lua).environment;
    const std::string_view name = to_text(access.lua, access.index);
    const EntryId id = environment.package->find(EntryKind::texture, name);
    if (id == EntryId::none && !is_nil(access)) {
        if (!name.empty())
            access.complaint = {"there is no ", path_of(EntryKind::texture, name),
                                environment.package->hint(EntryKind::texture, name)};
        return false;
    }
    if (id == std::exchange(access.element.image, id)) return true;
    const std::size_t size = id == EntryId::none ? 0 : environment.package->entry(id).size;
    const bool has_header = size >= 2 && size <= environment.scratch.size();
    if (has_header) Vm::charge(access.lua, 20);
    const Block blob = environment.scratch.first(has_header ? size : 0);
    access.element.image_size = has_header && environment.package->read(id, blob, *environment.output)
                                    ? Vec2{blob[0], blob[1]}
                                    : Vec2{};
    return true;
}

constexpr ElementField fields[] = {
    choice<&Element::kind, kind_names>("kind", all, R"("frame"|"image"|"text"|"button"|"list"|"bar")",
                                       "What it is."),
    {"name", all, push_name, set_words<&Element::name, limits::name_bytes>, "a string of at most 63 bytes",
     "string?", "What `find` looks for."},
    choice<&Element::anchor, anchors>(
        "anchor", all,
        R"("top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right")",
        "The point of its parent that `pos` counts from. It is its own pivot too."),
    pair<&Element::pos, -widest>("pos", "{x, y} in pixels", "Pixels right and down from the anchor."),
    pair<&Element::size, 0>("size", "{w, h} in pixels",
                            "Where it is 0 it fits its content. A root frame with no size fills the screen."),
    flag<&Element::visible>("visible", all, "Whether it and all under it are shown."),
    number<&Element::z, 1, -widest, widest>("z", all, "a number from -2000 to 2000",
                                            "Higher is drawn over its siblings."),
    {"color", all, push_element_color, set_color, "{r, g, b}, each from 0 to 255, or \"#rrggbb\"", "color?",
     "A text's letters, a bar's fill, an image's tint, or else the background."},
    {"image", pictured, push_image, set_image, "the name of a file in textures/", "string?",
     "A picture from `textures/`."},
    number<&Element::slice, 1, 0, limits::texture_side / 2>(
        "slice", pictured, "a number from 0 to 32", "How many pixels of the image's edge are not stretched."),
    {"text", worded, [](lua_State* lua, const Element& element) { push_text(lua, element.text); },
     set_words<&Element::text, longest_text>, "a string of at most 400 bytes", "string",
     "`<a>` `<b>` `<c>` `<d>` `<l>` `<r>` draw the player's own buttons."},
    choice<&Element::align, aligns>("align", worded, R"("left"|"center"|"right")",
                                    "Of the lines within its width. A button's start out centred."),
    flag<&Element::wrap>("wrap", worded | holders,
                         "Of text: whether long lines break. Of a frame or list: whether the focus leaves by "
                         "one edge and enters by the other."),
    flag<&Element::enabled>("enabled", of(ElementKind::button), "Whether it can take the focus."),
    flag<&Element::focus_scope>("focus_scope", holders, "Whether the focus is kept inside it."),
    choice<&Element::flow, flows>(
        "direction", of(ElementKind::list), R"("down"|"right")",
        "The way that it stacks its children. With a size, it scrolls to the focus."),
    number<&Element::gap, 1, 0, widest>("gap", of(ElementKind::list), "a number from 0 to 2000",
                                        "Pixels between its children; 2 unless set."),
    number<&Element::value, unit, -largest_value / 2, largest_value / 2>(
        "value", of(ElementKind::bar), "a number within a million", "How full it is, out of `max`."),
    number<&Element::max, unit, 0, largest_value / 2>("max", of(ElementKind::bar),
                                                      "a number from 0 to a million", "1 unless set."),
};

constexpr auto members = [] {
    std::array<Member, std::size(fields)> made{};
    for (std::size_t place = 0; place < made.size(); ++place) {
        const ElementField& each = fields[place];
        made[place] =
            field(each.name, Sides::client, read_element_field, write_element_field, each.type, each.help);
    }
    return made;
}();

}  // namespace

std::span<const Member> element_field_members() {
    return members;
}

std::span<const ElementField> element_fields() {
    return fields;
}

const ElementField* find_element_field(std::string_view name) {
    const auto* found = std::find_if(std::begin(fields), std::end(fields),
                                     [name](const ElementField& field) { return name == field.name; });
    return found == std::end(fields) ? nullptr : found;
}

bool set_element_field(const ElementField& field, const ElementAccess& access) {
    const ElementKind kind = access.element.kind;
    access.complaint.truncate(0);
    if ((field.kinds & of(kind)) == 0) {
        access.complaint = {"a ", kind_names[static_cast<int>(kind)], " has no '", field.name,
                            "'; check its 'kind'"};
        return false;
    }
    if (field.set(access)) {
        if (access.element.kind == ElementKind::button && kind != ElementKind::button)
            access.element.align = Align::center;
        return true;
    }
    if (!access.complaint.empty()) return false;
    access.complaint = {"'",
                        field.name,
                        "' must be ",
                        field.choices.empty() ? Piece(field.expected) : Piece(list_choices(field.choices)),
                        ", not ",
                        describe(access.lua, access.index),
                        hint_among(to_text(access.lua, access.index), field.choices)};
    return false;
}

}  // namespace ws
