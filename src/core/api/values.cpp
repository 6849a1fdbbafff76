#include "core/api/values.hpp"

#include "core/base/suggestion.hpp"
#include "core/sandbox/float_maths.hpp"
#include "core/sandbox/vm.hpp"

namespace ws {
namespace {

/// Halves round away from zero. Truncating instead would lose a thousandth from one length in 170.
std::optional<int> rounded(lua_Number number, int factor, int low, int high) {
    constexpr lua_Number largest = 2e9F;
    const lua_Number scaled = number * static_cast<lua_Number>(factor);
    if (!(scaled > -largest && scaled < largest)) return {};
    auto nearest = static_cast<int>(scaled);
    const lua_Number rest = scaled - static_cast<lua_Number>(nearest);
    nearest += static_cast<int>(rest >= 0.5F) - static_cast<int>(rest <= -0.5F);
    return nearest >= low && nearest <= high ? std::optional(nearest) : std::nullopt;
}

/// Reads a table of exactly three numbers.
std::optional<Vector> to_triple(lua_State* lua, int index) {
    if (!lua_istable(lua, index)) return {};
    index = lua_absindex(lua, index);
    std::array<lua_Number, 3> numbers{};
    bool fits = true;
    for (int key = 1; key <= 3; ++key) {
        fits = lua_rawgeti(lua, index, key) == LUA_TNUMBER && fits;
        numbers[key - 1] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
    fits = lua_rawgeti(lua, index, 4) == LUA_TNIL && fits;
    lua_pop(lua, 1);
    return fits ? std::optional(Vector{.x = numbers[0], .y = numbers[1], .z = numbers[2]}) : std::nullopt;
}

int hex_digit(char letter) {
    if (letter >= '0' && letter <= '9') return letter - '0';
    const int lower = letter | ('a' ^ 'A');
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

std::optional<Color> from_hex(std::string_view text) {
    if (text.size() != 7 || text[0] != '#') return {};
    unsigned bits = 0;
    for (std::size_t place = 1; place < text.size(); ++place) {
        if (hex_digit(text[place]) < 0) return {};
        bits = bits * 16 + hex_digit(text[place]);
    }
    return Color{static_cast<Byte>(bits >> 16), static_cast<Byte>(bits >> 8), static_cast<Byte>(bits)};
}

Text<24> number_text(lua_State* lua, int index) {
    lua_pushvalue(lua, index);
    const Text<24> text{lua_tostring(lua, -1)};
    lua_pop(lua, 1);
    return text;
}

Text<72> describe_list(lua_State* lua, int table) {
    constexpr int most_shown = 4;
    Text<72> text{"{"};
    int count = 0;
    for (; lua_rawgeti(lua, table, count + 1) == LUA_TNUMBER && count < most_shown; ++count) {
        text.append({count == 0 ? "" : ", ", number_text(lua, -1)});
        lua_pop(lua, 1);
    }
    const bool only_numbers = lua_isnil(lua, -1) && count > 0;
    lua_pop(lua, 1);
    return only_numbers ? text.append({"}"}) : Text<72>{"this table"};
}

}  // namespace

void fail(lua_State* lua, Pieces message) {
    const Place place = Vm::where(lua);
    Text<600> text{place, place.empty() ? "" : ": "};
    push_text(lua, text.append(message).view());
    lua_error(lua);
    __builtin_unreachable();
}

void fail_value(lua_State* lua, int index, std::string_view what, std::string_view expected) {
    fail(lua, {"'", what, "' must be ", expected, ", not ", describe(lua, index)});
}

void refuse_write(lua_State* lua, std::string_view object, std::string_view name) {
    fail(lua, {"a client script cannot write ", object, ".", name, "; ask the server with net.send"});
}

std::string_view type_name(lua_State* lua, int index) {
    constexpr std::string_view names[] = {"vec",        "player",  "node",  "scene",  "signal",
                                          "connection", "task",    "tween", "random", "state",
                                          "voice",      "element", "tween", "save",   "userdata"};
    if (lua_type(lua, index) == LUA_TUSERDATA)
        return names[static_cast<int>(as_object<ObjectType>(lua, index))];
    return lua_isnone(lua, index) ? "nil" : luaL_typename(lua, index);
}

Text<72> describe(lua_State* lua, int index) {
    constexpr std::size_t longest = 40;
    index = lua_absindex(lua, index);
    const std::string_view text = to_text(lua, index);
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return {"nil"};
    case LUA_TBOOLEAN: return {lua_toboolean(lua, index) != 0 ? "true" : "false"};
    case LUA_TNUMBER: return {number_text(lua, index)};
    case LUA_TSTRING:
        return {"\"", std::string_view(text.data(), std::min(text.size(), longest)),
                text.size() > longest ? "...\"" : "\""};
    case LUA_TTABLE: return describe_list(lua, index);
    default:
        return {to_object<Vector>(lua, index, ObjectType::vec) != nullptr ? "this " : "a ",
                type_name(lua, index)};
    }
}

std::string_view to_text(lua_State* lua, int index) {
    if (lua_type(lua, index) != LUA_TSTRING) return {};
    std::size_t size = 0;
    const char* letters = lua_tolstring(lua, index, &size);
    return {letters, size};
}

std::string_view check_text(lua_State* lua, int index, std::string_view what) {
    if (lua_type(lua, index) != LUA_TSTRING) fail_value(lua, index, what, "a string");
    return to_text(lua, index);
}

std::string_view check_name(lua_State* lua, int index, std::string_view what) {
    const std::string_view name = to_text(lua, index);
    if (name.empty() || name.size() > limits::name_bytes) {
        fail_value(lua, index, what, Text<40>{"a string of 1 to ", limits::name_bytes, " bytes"}.view());
    }
    return name;
}

void push_text(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

bool is_list_key(lua_State* lua, int table) {
    if (lua_isinteger(lua, -2) == 0 || lua_tointeger(lua, -2) < 1) return false;
    if (lua_tointeger(lua, -2) == 1) return true;
    const bool follows_another = lua_rawgeti(lua, table, lua_tointeger(lua, -2) - 1) != LUA_TNIL;
    lua_pop(lua, 1);
    return follows_another;
}

bool check_flag(lua_State* lua, int index, std::string_view what) {
    if (!lua_isboolean(lua, index)) fail_value(lua, index, what, "true or false");
    return lua_toboolean(lua, index) != 0;
}

lua_Number check_number(lua_State* lua, int index, std::string_view what) {
    if (lua_type(lua, index) != LUA_TNUMBER) fail_value(lua, index, what, "a number");
    return lua_tonumber(lua, index);
}

void check_function(lua_State* lua, int index, std::string_view what) {
    if (!lua_isfunction(lua, index)) fail_value(lua, index, what, "a function");
}

std::optional<int> to_scaled(lua_State* lua, int index, int factor, int low, int high) {
    if (lua_isinteger(lua, index) != 0) {
        const Wide scaled = Wide{lua_tointeger(lua, index)} * factor;
        return scaled >= low && scaled <= high ? std::optional(static_cast<int>(scaled)) : std::nullopt;
    }
    if (lua_type(lua, index) != LUA_TNUMBER) return {};
    return rounded(lua_tonumber(lua, index), factor, low, high);
}

int check_scaled(lua_State* lua, int index, std::string_view what, int factor, int low, int high) {
    const std::optional<int> value = to_scaled(lua, index, factor, low, high);
    if (!value)
        fail_value(lua, index, what, Text<60>{"a number from ", low / factor, " to ", high / factor}.view());
    return *value;
}

void push_scaled(lua_State* lua, int value, int factor) {
    if (value % factor == 0) {
        lua_pushinteger(lua, value / factor);
    } else {
        lua_pushnumber(lua, static_cast<lua_Number>(value) / static_cast<lua_Number>(factor));
    }
}

Angle check_angle(lua_State* lua, int index, std::string_view what) {
    return check_scaled(lua, index, what, degree, -widest_angle, widest_angle);
}

Tick check_ticks(lua_State* lua, int index) {
    constexpr Tick longest = 100'000'000;
    const lua_Number ticks = check_number(lua, index, "ticks");
    if (ticks >= longest) return longest;
    return ticks < 1 ? 1 : check_scaled(lua, index, "ticks", 1, 1, longest);
}

std::optional<Vector> to_vector(lua_State* lua, int index) {
    const auto* vector = to_object<Vector>(lua, index, ObjectType::vec);
    return vector != nullptr ? *vector : to_triple(lua, index);
}

Vector check_vector(lua_State* lua, int index, std::string_view what) {
    const std::optional<Vector> vector = to_vector(lua, index);
    if (!vector) fail_value(lua, index, what, "a vec or {x, y, z}");
    return *vector;
}

lua_Number length_of(const Vector& vector) {
    return float_square_root(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}

std::optional<Vec3> in_thousandths(const Vector& vector, int limit) {
    const std::optional<int> x = rounded(vector.x, unit, -limit, limit);
    const std::optional<int> y = rounded(vector.y, unit, -limit, limit);
    const std::optional<int> z = rounded(vector.z, unit, -limit, limit);
    return x && y && z ? std::optional(Vec3{*x, *y, *z}) : std::nullopt;
}

Vec3 check_vec3(lua_State* lua, int index, std::string_view what, int limit) {
    const std::optional<Vec3> value = in_thousandths(check_vector(lua, index, what), limit);
    if (!value) fail(lua, {"'", what, "' must have x, y and z from ", -limit / unit, " to ", limit / unit});
    return *value;
}

void push_vec3(lua_State* lua, Vec3 thousandths) {
    const auto in_units = [](int value) { return static_cast<lua_Number>(value) / unit; };
    push_object(
        lua,
        Vector{.x = in_units(thousandths.x), .y = in_units(thousandths.y), .z = in_units(thousandths.z)});
}

std::optional<Color> to_color(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) return from_hex(to_text(lua, index));
    const std::optional<Vector> triple = to_triple(lua, index);
    if (!triple) return {};
    const std::optional<int> r = rounded(triple->x, 1, 0, 255);
    const std::optional<int> g = rounded(triple->y, 1, 0, 255);
    const std::optional<int> b = rounded(triple->z, 1, 0, 255);
    if (!r || !g || !b) return {};
    return Color{static_cast<Byte>(*r), static_cast<Byte>(*g), static_cast<Byte>(*b)};
}

void push_color(lua_State* lua, Color color) {
    lua_createtable(lua, 3, 0);
    int key = 0;
    for (const Byte channel : {color.r, color.g, color.b}) {
        lua_pushinteger(lua, channel);
        lua_rawseti(lua, -2, ++key);
    }
}

int push_raw_field(lua_State* lua, int table, const char* key) {
    table = lua_absindex(lua, table);
    lua_pushstring(lua, key);
    return lua_rawget(lua, table);
}

Text<96> hint_among(std::string_view typed, std::span<const std::string_view> choices) {
    Suggestion suggestion(typed);
    for (const std::string_view choice : choices) suggestion.consider(choice);
    return suggestion.hint();
}

Text<240> list_choices(std::span<const std::string_view> choices) {
    Text<240> text;
    for (std::size_t place = 0; place < choices.size(); ++place) {
        if (place != 0) text.append({place + 1 == choices.size() ? " or " : ", "});
        text.append({"\"", choices[place], "\""});
    }
    return text;
}

void check_keys(lua_State* lua, int table, std::string_view what, std::span<const std::string_view> known) {
    if (!lua_istable(lua, table)) fail_value(lua, table, what, "a table");
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        const std::string_view key = to_text(lua, -2);
        if (std::find(known.begin(), known.end(), key) != known.end()) continue;
        fail(lua, {"'", what, "' takes ", list_choices(known), ", not ", describe(lua, -2),
                   hint_among(key, known)});
    }
}

int check_choice(lua_State* lua, int index, std::string_view what,
                 std::span<const std::string_view> choices) {
    const std::string_view typed = to_text(lua, index);
    const auto found = std::find(choices.begin(), choices.end(), typed);
    if (found == choices.end()) {
        fail(lua, {"'", what, "' must be ", list_choices(choices), ", not ", describe(lua, index),
                   hint_among(typed, choices)});
    }
    return static_cast<int>(found - choices.begin());
}

}  // namespace ws
