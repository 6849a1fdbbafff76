// `random` draws from the context's own sequence, and a generator from `random.new` has the same functions.

#include "core/api/member.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

struct Generator {
    ObjectType type = ObjectType::random;
    std::array<Byte, sizeof(Random)> state{};  ///< Lua aligns a userdata for its own numbers only.
};

using Draw = int (*)(lua_State*, Random&);

template <Draw Function>
int shared(lua_State* lua) {
    return Function(lua, context_of(lua).random);
}

template <Draw Function>
int own(lua_State* lua) {
    auto& generator = as_object<Generator>(lua, 1);
    auto random = __builtin_bit_cast(Random, generator.state);
    lua_rotate(lua, 1, -1);
    const int results = Function(lua, random);
    generator.state = __builtin_bit_cast(decltype(generator.state), random);
    return results;
}

int check_integer(lua_State* lua, int index, std::string_view what) {
    int is_whole = 0;
    const auto number = static_cast<int>(lua_tointegerx(lua, index, &is_whole));
    if (lua_type(lua, index) != LUA_TNUMBER || is_whole == 0) fail_value(lua, index, what, "a whole number");
    return number;
}

int list_length(lua_State* lua) {
    if (!lua_istable(lua, 1)) fail_value(lua, 1, "list", "a table");
    return static_cast<int>(lua_rawlen(lua, 1));
}

int integer(lua_State* lua, Random& random) {
    const int low = check_integer(lua, 1, "lo");
    const int high = check_integer(lua, 2, "hi");
    if (low > high) fail(lua, {"random.int: ", low, " is above ", high});
    lua_pushinteger(lua, random.between(low, high));
    return 1;
}

int number(lua_State* lua, Random& random) {
    constexpr int float_bits = 24;
    lua_pushnumber(lua, static_cast<lua_Number>(random.next() >> (32 - float_bits)) / (1 << float_bits));
    return 1;
}

int pick(lua_State* lua, Random& random) {
    const int length = list_length(lua);
    length == 0 ? lua_pushnil(lua) : static_cast<void>(lua_rawgeti(lua, 1, random.between(1, length)));
    return 1;
}

int shuffle(lua_State* lua, Random& random) {
    for (int last = list_length(lua); last > 1; --last) {
        Vm::charge(lua, 4);
        const int other = random.between(1, last);
        lua_rawgeti(lua, 1, last);
        lua_rawgeti(lua, 1, other);
        lua_rawseti(lua, 1, last);
        lua_rawseti(lua, 1, other);
    }
    lua_pushvalue(lua, 1);
    return 1;
}

int make_generator(lua_State* lua) {
    const auto seed = lua_isnoneornil(lua, 1) ? context_of(lua).random.next()
                                              : static_cast<std::uint32_t>(check_integer(lua, 1, "seed"));
    push_object(lua, Generator{.state = __builtin_bit_cast(decltype(Generator::state), Random(seed))});
    return 1;
}

using enum Sides;

constexpr Member members[] = {
    function("int", both, 3, shared<integer>, "(lo: integer, hi: integer): integer",
             "From `lo` to `hi`, both included."),
    function("number", both, 3, shared<number>, "(): number", "At least 0 and below 1."),
    function("pick", both, 3, shared<pick>, "(list: table): any",
             "One of a list's values, or nil if it is empty."),
    function("shuffle", both, 3, shared<shuffle>, "(list: table): table",
             "Shuffles a list in place and returns it."),
    function("new", both, 8, make_generator, "(seed: integer?): generator",
             "A sequence of its own: the same seed gives the same numbers."),
};

constexpr Member methods[] = {
    function("int", both, 3, own<integer>, "(lo: integer, hi: integer): integer", "As `random.int`."),
    function("number", both, 3, own<number>, "(): number", "As `random.number`."),
    function("pick", both, 3, own<pick>, "(list: table): any", "As `random.pick`."),
    function("shuffle", both, 3, own<shuffle>, "(list: table): table", "As `random.shuffle`."),
};

}  // namespace

const ApiTable random_table{"random", ApiTable::Kind::library, members,
                            "Random numbers that follow from the session's seed."};
const ApiTable generator_table{"generator", ApiTable::Kind::object, methods, "What `random.new` returns.",
                               both,        ObjectType::random};

}  // namespace ws
