#include "core/api/member.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

Vector sum(const Vector& a, const Vector& b) {
    return {.x = a.x + b.x, .y = a.y + b.y, .z = a.z + b.z};
}

Vector difference(const Vector& a, const Vector& b) {
    return {.x = a.x - b.x, .y = a.y - b.y, .z = a.z - b.z};
}

Vector scaled(const Vector& v, lua_Number factor) {
    return {.x = v.x * factor, .y = v.y * factor, .z = v.z * factor};
}

Vector divided(const Vector& v, lua_Number divisor) {
    return {.x = v.x / divisor, .y = v.y / divisor, .z = v.z / divisor};
}

const Vector& own(lua_State* lua) {
    return as_object<Vector>(lua, 1);
}

Vector operand(lua_State* lua, int index) {
    return check_vector(lua, index, "the other vector");
}

/// Adding zero turns -0 into 0, which is what a script that prints a component expects to see.
int give(lua_State* lua, const Vector& v) {
    push_object(lua, sum(v, {}));
    return 1;
}

int give(lua_State* lua, lua_Number number) {
    lua_pushnumber(lua, number);
    return 1;
}

int multiply(lua_State* lua) {
    const int number = lua_type(lua, 1) == LUA_TNUMBER ? 1 : 2;
    const lua_Number factor = check_number(lua, number, "what a vec is multiplied by");
    return give(lua, scaled(operand(lua, 3 - number), factor));
}

int divide(lua_State* lua) {
    const lua_Number divisor = check_number(lua, 2, "the divisor");
    return give(lua, divided(operand(lua, 1), divisor));
}

int equal(lua_State* lua) {
    const auto* a = to_object<Vector>(lua, 1, ObjectType::vec);
    const auto* b = to_object<Vector>(lua, 2, ObjectType::vec);
    lua_pushboolean(
        lua, static_cast<int>(a != nullptr && b != nullptr && a->x == b->x && a->y == b->y && a->z == b->z));
    return 1;
}

int as_text(lua_State* lua) {
    const Vector& v = own(lua);
    for (const auto& [before, number] : {std::pair{"vec(", v.x}, {", ", v.y}, {", ", v.z}}) {
        lua_pushstring(lua, before);
        lua_Integer integer = 0;
        const bool is_whole =
            lua_numbertointeger(number, &integer) && static_cast<lua_Number>(integer) == number;
        is_whole ? lua_pushinteger(lua, integer) : lua_pushnumber(lua, number);
    }
    lua_pushstring(lua, ")");
    lua_concat(lua, 7);
    return 1;
}

int unit_vector(lua_State* lua) {
    const lua_Number size = length_of(own(lua));
    return give(lua, size == 0 ? Vector{} : divided(own(lua), size));
}

int dot_product(lua_State* lua) {
    const Vector& a = own(lua);
    const Vector b = operand(lua, 2);
    return give(lua, a.x * b.x + a.y * b.y + a.z * b.z);
}

int cross_product(lua_State* lua) {
    const Vector& a = own(lua);
    const Vector b = operand(lua, 2);
    return give(lua, {.x = a.y * b.z - a.z * b.y, .y = a.z * b.x - a.x * b.z, .z = a.x * b.y - a.y * b.x});
}

int lerp(lua_State* lua) {
    const Vector to = operand(lua, 2);
    const lua_Number share = check_number(lua, 3, "t");
    return give(lua, share == 1 ? to : sum(own(lua), scaled(difference(to, own(lua)), share)));
}

/// The engine's own sines make quarter turns exact, and agree with where a turned group puts its children.
int turn(lua_State* lua) {
    constexpr auto one = static_cast<lua_Number>(1 << sine_bits);
    const Angle angle = check_angle(lua, 2, "degrees");
    const lua_Number s = static_cast<lua_Number>(sine(angle)) / one;
    const lua_Number c = static_cast<lua_Number>(cosine(angle)) / one;
    const Vector& v = own(lua);
    return give(lua, {.x = v.x * c + v.z * s, .y = v.y, .z = v.z * c - v.x * s});
}

using enum Sides;

constexpr Member members[] = {
    field(
        "x", both, [](lua_State* lua) { return give(lua, own(lua).x); }, nullptr, "number", "To the right."),
    field(
        "y", both, [](lua_State* lua) { return give(lua, own(lua).y); }, nullptr, "number", "Up."),
    field(
        "z", both, [](lua_State* lua) { return give(lua, own(lua).z); }, nullptr, "number",
        "Toward the camera of a player who faces 0."),
    function(
        "length", both, 4, [](lua_State* lua) { return give(lua, length_of(own(lua))); }, "(): number",
        "How long it is."),
    function("unit", both, 8, unit_vector, "(): vec",
             "The same direction, one long. The zero vector stays zero."),
    function("dot", both, 3, dot_product, "(other: vec): number", "The dot product."),
    function("cross", both, 6, cross_product, "(other: vec): vec", "The cross product."),
    function(
        "distance", both, 5,
        [](lua_State* lua) { return give(lua, length_of(difference(own(lua), operand(lua, 2)))); },
        "(other: vec): number", "How far it is to another point."),
    function("lerp", both, 6, lerp, "(other: vec, t: number): vec", "From itself at 0 to `other` at 1."),
    function("rotate", both, 8, turn, "(degrees: number): vec",
             "Turned about the vertical axis, counter-clockwise seen from above."),
    function(
        "__add", both, 4, [](lua_State* lua) { return give(lua, sum(operand(lua, 1), operand(lua, 2))); },
        "(vec): vec", "`a + b`"),
    function(
        "__sub", both, 4,
        [](lua_State* lua) { return give(lua, difference(operand(lua, 1), operand(lua, 2))); }, "(vec): vec",
        "`a - b`"),
    function("__mul", both, 4, multiply, "(number): vec", "`a * 2` or `2 * a`"),
    function("__div", both, 4, divide, "(number): vec", "`a / 2`"),
    function(
        "__unm", both, 4, [](lua_State* lua) { return give(lua, difference({}, own(lua))); }, ": vec",
        "`-a`"),
    function("__eq", both, 1, equal, "", "`a == b`"),
    function("__tostring", both, 20, as_text, "", "`tostring(a)`"),
};

}  // namespace

const ApiTable vec_table{
    "vec",   ApiTable::Kind::object,
    members, "An immutable vector, made by `vec(x, y, z)`. Wherever one is taken, `{x, y, z}` does too.",
    both,    ObjectType::vec};

}  // namespace ws
