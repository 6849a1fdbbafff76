#include <set>

#include <gtest/gtest.h>

#include "core/sandbox/machine.hpp"

namespace ws::test {
namespace {

/// The sorted keys of the table on top, which is popped.
std::string keys_of(lua_State* lua) {
    std::set<std::string> keys;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) keys.insert(lua_tostring(lua, -2));
    lua_pop(lua, 1);
    std::string text;
    for (const std::string& key : keys) text += (text.empty() ? "" : " ") + key;
    return text;
}

std::string shown(const std::string& values) {
    return run("print(" + values + ")").text();
}

TEST(LuaLibraries, HoldsExactlyTheSafeFunctions) {
    Machine machine;
    lua_State* lua = machine.lua();
    lua_pushglobaltable(lua);
    EXPECT_EQ(keys_of(lua),
              "assert error getmetatable ipairs math next pairs pcall rawequal rawget rawlen rawset select "
              "setmetatable string table tonumber tostring type");
    lua_getglobal(lua, "string");
    EXPECT_EQ(keys_of(lua), "byte char find format gmatch gsub len lower match rep reverse sub upper");
    lua_getglobal(lua, "table");
    EXPECT_EQ(keys_of(lua), "concat insert move pack remove sort unpack");
    lua_getglobal(lua, "math");
    EXPECT_EQ(
        keys_of(lua),
        "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad "
        "sin sqrt tan tointeger type ult");
}

TEST(LuaLibraries, NumbersHave32Bits) {
    EXPECT_EQ(shown("math.maxinteger, 100000 * 100000, 2^24 + 1 == 2^24, 1 >> 0x80000000"),
              "2147483647 1410065408 true 0");
}

TEST(LuaLibraries, WritesAndReadsNumbers) {
    EXPECT_EQ(shown("0.1, 1e15, -0.0, 3.0, 1/0, 0/0, -(0/0), math.pi"),
              "0.1 1e+15 -0.0 3.0 inf nan nan 3.141593");
    EXPECT_EQ(
        shown("tonumber(' .5e1 '), tonumber('1e'), tonumber('inf'), tonumber('0x1.8p1'), tonumber('z', 36)"),
        "5.0 nil nil 3.0 35");
    EXPECT_EQ(shown("0x1p99999999999, 0x1p-149, 2147483648, '10' + 0.5"),
              "inf 1.401298e-45 2.147484e+09 10.5");
    EXPECT_EQ(shown(R"(("%5.1f|%-4d|%#x|%3s|%c|%a|%q|%q"):format(2.25, 7, 255, "a", 65, 0.75, 0.5, "\1"))"),
              R"(  2.2|7   |0xff|  a|A|0xcp-4|0x8p-4|"\1")");
    EXPECT_EQ(shown(R"(#("%99.99f"):format(-3e38))"), "140");
}

TEST(LuaLibraries, GivesExactPowersAndLogarithms) {
    EXPECT_EQ(shown("2^10 == 1024, 10^3 == 1000, 4^0.5 == 2, 10^-2 == 0.01"), "true true true true");
    EXPECT_EQ(shown("math.log(8, 2) == 3, math.log(1000, 10) == 3, math.log(243, 3) == 5"), "true true true");
    EXPECT_EQ(run("local x = 1.1; print(x ^ 7.3 == 1.1 ^ 7.3, x % 0.3 == 1.1 % 0.3)").text(), "true true");
}

TEST(LuaLibraries, RoundsAndDividesFloats) {
    EXPECT_EQ(
        shown("math.floor(-1.5), math.ceil(-1.5), math.ceil(1.2), -5.5 // 2, -5.5 % 2, math.fmod(-5.5, 2)"),
        "-2 -1 2 -3.0 0.5 -1.5");
}

TEST(LuaLibraries, OrdersAndClassifiesBytesAsAscii) {
    EXPECT_EQ(shown(R"("B" < "a", "z" < "\xe9", "a" < "a\0", "a\0b" < "a\0c", "ab" <= "ab")"),
              "true true true true true");
    const Outcome counts = run(R"(
        local bytes, counts = "", {}
        for byte = 0, 255 do bytes = bytes .. string.char(byte) end
        for class in ("acdglpsuwx"):gmatch(".") do counts[#counts + 1] = select(2, bytes:gsub("%" .. class, "")) end
        print(table.concat(counts, " "), ("a{Z@\xe9"):upper() == "A{Z@\xe9", ("A[z`\xc9"):lower() == "a[z`\xc9"))");
    EXPECT_EQ(counts.text(), "52 33 10 94 26 32 6 26 62 22 true true");
}

TEST(LuaLibraries, RefusesBytecode) {
    const Outcome outcome = run("\x1bLuaT");
    EXPECT_TRUE(outcome.ended_by(ProblemId::syntax_error));
    EXPECT_EQ(outcome.text(), "main.lua:1: this is compiled Lua; use the source text instead");
}

TEST(LuaLibraries, NamesPastedPunctuation) {
    for (const char* source : {"\nlocal\u00a0x", "\nprint(\u201chello\u201d)"})
        EXPECT_EQ(run(source).text(),
                  "main.lua:2: there is a no-break space, a curly quote or the like; type it again in ASCII");
}

TEST(LuaLibraries, LocksTheMetatableOfStrings) {
    EXPECT_EQ(shown("getmetatable(''), ('x'):rep(2)"), "locked xx");
}

}  // namespace
}  // namespace ws::test
