#pragma once
// Lua's values as the engine's units, and back. A `to_` function gives nothing for a value that does not fit;
// a `check_` function raises an error that names the argument.

#include <optional>

#include "core/base/geometry.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/sandbox/object.hpp"

namespace ws {

/// A script's `vec`, in units.
struct Vector {
    ObjectType type = ObjectType::vec;
    lua_Number x = 0;
    lua_Number y = 0;
    lua_Number z = 0;
};

/// Raises a Lua error at the line of the script that called.
[[noreturn]] void fail(lua_State* lua, Pieces message);

/// "'what' must be `expected`, not" the value at `index`.
[[noreturn]] void fail_value(lua_State* lua, int index, std::string_view what, std::string_view expected);

[[noreturn]] void refuse_write(lua_State* lua, std::string_view object, std::string_view name);

/// As `typeof` gives it.
std::string_view type_name(lua_State* lua, int index);

/// A value as an error message shows it: short, and without running any script.
Text<72> describe(lua_State* lua, int index);

/// Empty for anything but a string.
std::string_view to_text(lua_State* lua, int index);
std::string_view check_text(lua_State* lua, int index, std::string_view what);
/// From 1 to `limits::name_bytes` bytes.
std::string_view check_name(lua_State* lua, int index, std::string_view what);
void push_text(lua_State* lua, std::string_view text);

bool check_flag(lua_State* lua, int index, std::string_view what);
lua_Number check_number(lua_State* lua, int index, std::string_view what);
void check_function(lua_State* lua, int index, std::string_view what);

/// A number times `factor`, rounded, if that is from `low` to `high`.
std::optional<int> to_scaled(lua_State* lua, int index, int factor, int low, int high);
int check_scaled(lua_State* lua, int index, std::string_view what, int factor, int low, int high);
/// An integer if it is whole, so that it prints as one.
void push_scaled(lua_State* lua, int value, int factor);

inline constexpr Angle widest_angle = 100000 * degree;
Angle check_angle(lua_State* lua, int index, std::string_view what);

/// Rounded, and at least 1.
Tick check_ticks(lua_State* lua, int index);

/// A `vec` or `{x, y, z}`.
std::optional<Vector> to_vector(lua_State* lua, int index);
Vector check_vector(lua_State* lua, int index, std::string_view what);
lua_Number length_of(const Vector& vector);

/// In thousandths, if each is within `limit` either way.
std::optional<Vec3> in_thousandths(const Vector& vector, int limit);
Vec3 check_vec3(lua_State* lua, int index, std::string_view what, int limit = limits::reach);
void push_vec3(lua_State* lua, Vec3 thousandths);

/// `{r, g, b}` or "#rrggbb".
std::optional<Color> to_color(lua_State* lua, int index);
void push_color(lua_State* lua, Color color);

/// During `lua_next` over `table`: whether the key is a place in its list, with no hole before it.
bool is_list_key(lua_State* lua, int table);

/// Pushes `table[key]` without metamethods and returns its type.
int push_raw_field(lua_State* lua, int table, const char* key);

/// Raises an error, with a suggestion, for a key of the table that is not one of `known`.
void check_keys(lua_State* lua, int table, std::string_view what, std::span<const std::string_view> known);

/// The place in `choices` of the string at `index`.
int check_choice(lua_State* lua, int index, std::string_view what, std::span<const std::string_view> choices);

/// "'a', 'b' or 'c'", with a suggestion for what was typed.
Text<240> list_choices(std::span<const std::string_view> choices);
Text<96> hint_among(std::string_view typed, std::span<const std::string_view> choices);

}  // namespace ws
