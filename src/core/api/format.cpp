#include "core/api/format.hpp"

#include "core/api/values.hpp"
#include "core/sandbox/vm.hpp"

namespace ws {
namespace {

using Line = Text<512>;

void append_padded(Line& line, Wide number, int digits) {
    const Text<20> text{number};
    for (int count = text.size(); count < digits; ++count) line.append({"0"});
    line.append({text});
}

void append_time(Line& line, Tick ticks) {
    const Wide hundredths = divide_rounded(magnitude(Wide{ticks}) * 100, ticks_per_second);
    line.append({ticks < 0 ? "-" : "", hundredths / 6000, ":"});
    append_padded(line, hundredths / 100 % 60, 2);
    line.append({"."});
    append_padded(line, hundredths % 100, 2);
}

int check_whole(lua_State* lua, int index, int factor) {
    constexpr int largest = 2'000'000'000;
    return check_scaled(lua, index, "the value", factor, -largest, largest);
}

/// The style is zeros to pad to, then decimals, such as "03.1".
void append_number(lua_State* lua, int index, std::string_view style, Line& line) {
    const auto take_digit = [&style](char lead) {
        if (style.size() < 2 || style[0] != lead || style[1] < '0' || style[1] > '9') return 0;
        const int digit = style[1] - '0';
        style.remove_prefix(2);
        return digit;
    };
    const int width = take_digit('0');
    const int decimals = take_digit('.');
    if (!style.empty() || decimals > 6)
        fail(lua, {"format takes {}, {:time}, {:02} and {:.1}, with at most 6 decimals"});
    int factor = 1;
    for (int count = 0; count < decimals; ++count) factor *= 10;
    const int scaled = check_whole(lua, index, factor);
    if (scaled < 0) line.append({"-"});
    append_padded(line, magnitude(scaled) / factor,
                  width - (decimals > 0 ? decimals + 1 : 0) - (scaled < 0 ? 1 : 0));
    if (decimals > 0) append_padded(line.append({"."}), magnitude(scaled) % factor, decimals);
}

void append_value(lua_State* lua, int index, std::string_view style, Line& line) {
    int is_whole = 0;
    const lua_Integer integer =
        lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    if (style == ":time") {
        append_time(line, check_whole(lua, index, 1));
    } else if (!style.empty()) {
        style.remove_prefix(style[0] == ':' ? 1 : 0);
        append_number(lua, index, style, line);
    } else if (is_whole != 0) {
        line.append({integer});
    } else {
        luaL_tolstring(lua, index, nullptr);
        line.append({to_text(lua, -1)});
        lua_pop(lua, 1);
    }
}

}  // namespace

void push_formatted(lua_State* lua, int index) {
    std::string_view rest = check_text(lua, index, "the pattern");
    const int last = lua_gettop(lua);
    Line line;
    while (!rest.empty()) {
        Vm::charge(lua, 1);
        std::size_t taken = std::min(rest.find_first_of("{}", 1), rest.size());
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            line.append({std::string_view(rest.data(), 1)});
            taken = 2;
        } else if (rest[0] == '{' && taken < rest.size() && rest[taken] == '}') {
            if (++index > last) fail(lua, {"the pattern has more {} than there are values"});
            append_value(lua, index, {rest.data() + 1, taken - 1}, line);
            ++taken;
        } else {
            line.append({std::string_view(rest.data(), taken)});
        }
        rest.remove_prefix(taken);
    }
    push_text(lua, line.view());
}

}  // namespace ws
