#include <gtest/gtest.h>

#include "core/sandbox/cases.hpp"

namespace ws::test {
namespace {

TEST(LuaMetering, ChargesOneForEachInstruction) {
    const int empty = run("for _ = 1, 0 do end").work;
    EXPECT_EQ(run("for _ = 1, 1000 do end").work - empty, 1000);
    EXPECT_EQ(run("for i = 1, 1000 do local square = i ^ 2 end").work - empty, 2000);
}

TEST(LuaMetering, AllowsExactlyTheFuelGiven) {
    constexpr std::string_view script = "local sum = 0\nfor i = 1, 100 do sum = sum + i end\nreturn sum";
    const int needed = run(script).work;
    EXPECT_FALSE(run(script, needed).failed);
    EXPECT_EQ(run(script, needed - 1).problem.place.view(), "main.lua:3");
}

TEST(LuaMetering, SaysWhereAndWhatToDo) {
    const Outcome outcome = run("print('before')\nwhile true do end", 8000);
    EXPECT_TRUE(outcome.ended_by(ProblemId::work_limit));
    EXPECT_EQ(outcome.text(),
              "before\nmain.lua:2: ran for more than 8000 instructions without waiting; call task.wait(1) in "
              "long loops");
}

TEST(LuaMetering, NothingRunsAfterTheLimit) {
    const Outcome outcome = run(R"(
        local _ <close> = setmetatable({}, {__close = function() print("closed") end})
        print(pcall(task.spawn, function() print(pcall(function() while true do end end)) end)))");
    EXPECT_TRUE(outcome.ended_by(ProblemId::work_limit));
    EXPECT_EQ(outcome.printed, "");
}

TEST(LuaMetering, CompilingIsFree) {
    EXPECT_LT(run("local function unused() return {" + repeated("'text', 2 ^ 0.5, ", 2000) + "} end").work,
              5);
}

TEST(LuaMetering, RepeatsNothingAtOnce) {
    EXPECT_LT(run(lua_case("rep_empty")).work, 1000);
}

struct Charge {
    std::string setup;
    std::string work;
    int price;  ///< Beyond the few instructions that start the work.
};

std::vector<Charge> hidden_work() {
    const std::string text = "a, b = ('x'):rep(3200), ('x'):rep(3200)";
    const std::string digits = "a = ('0'):rep(799) .. 1";
    const std::string list = "t = {}; for i = 1, 400 do t[i] = i end";
    const std::string chain =
        "t = {}; for _ = 1, 100 do t = setmetatable({}, {__index = t, __newindex = t}) end";
    return {
        {"x = 1.5", "local _ = x ^ x", 70},
        {"x = 1.5", "local _ = x % x % x % x % x % x", 40},
        {"", "math.sqrt(2); math.sqrt(2); math.fmod(2.5, 2)", 24},
        {"", "math.sin(1)", 20},
        {"", "math.log(1)", 35},
        {"", "math.tan(1)", 45},
        {"", "math.acos(1)", 70},
        {"x = 1", "local _ = x .. x", 40},
        {"", "tostring(0.5)", 60},
        {"", "string.format('%.99f', 0.5)", 85},
        {text, "string.format('%.1s', a)", 120},
        {"a = ('x'):rep(100)", "string.format('%q', a)", 123},
        {digits, "tonumber(a)", 125},
        {digits, "tonumber(a, 2)", 125},
        {digits, "math.abs(a)", 125},
        {digits, "string.char(a)", 125},
        {digits, "for _ = 2, a do end", 125},
        {text, "local _ = a .. b", 200},
        {text, "a:upper()", 200},
        {text, "local _ = a == b", 100},
        {text, "local _ = a < b", 100},
        {text, "local _ = a <= b", 100},
        {text, "rawequal(a, b)", 100},
        {text, "local _ = a == '" + repeated("x", 3200) + "'", 100},
        {text, "a:find('y', 1, true)", 100},
        {text, "a:find('xy', 1, true)", 3199},
        {text, "('x'):find(a)", 100},
        {text, "a:find('^x*')", 3200},
        {text + "; set = '[' .. a .. ']'", "('y'):find(set)", 900},
        {text + "; set = '^%f[' .. a .. ']'", "('y'):find(set)", 900},
        {text + "; a = '(' .. a", "a:find('^%b()')", 3200},
        {"a = ('%0'):rep(100)", "(''):gsub('', a)", 100},
        {list, "table.move(t, 1, 400, 1)", 800},
        {chain, "local _ = t.x", 100},
        {chain, "t.x = 1", 100},
        {"t = type; for _ = 1, 40 do t = setmetatable({}, {__call = t}) end", "t()", 220},
        {text, "a:byte(1, 400)", 100},
        {text + "; function f(...) return ... end", "local _, _ = f(a:byte(1, 400))", 400},
        {"t = {}; for i = 1, 256 do t[-i] = i end", "t.more = 1", 257},
        {"t = {}; for i = 1, 1024 do t[i] = i end", "t[1025] = 1", 256},
        {list + "; for i = 1, 400 do t[i] = nil end", "next(t)", 64},
        {"t = {}; for i = 1, 512 do t[-i] = i end; for i = 1, 512 do t[-i] = nil end", "next(t)", 64},
        {"t = {}; for i = 1, 400 do t[i * 511] = i end", "local _ = t[0]", 50},
        {"t = {}; for power = 30, 0, -1 do t[1 << power] = 1 end", "local _ = #t", 25},
        {"", "pcall(error)", 20},
        {"function f() if x then " + repeated("x = 1; ", 400) + "end; return {} + 1 end", "pcall(f)", 140},
    };
}

TEST(LuaMetering, ChargesForHiddenWork) {
    for (const Charge& charge : hidden_work()) {
        Machine machine;
        ASSERT_EQ(machine.run(charge.setup).text(), "");
        const Outcome outcome = machine.run(charge.work);
        EXPECT_FALSE(outcome.failed) << outcome.text();
        EXPECT_GE(outcome.work, charge.price) << charge.work;
        EXPECT_LE(outcome.work, charge.price + 19) << charge.work;
    }
}

TEST(LuaMetering, ChargesForFindingACapturedVariable) {
    // The last closure's variable lies behind 80 that are captured already, or in front of them.
    const std::string captured =
        "local first " + repeated("local v; x = function() return v end ", 80) + "local last ";
    EXPECT_EQ(run(captured + "x = function() return first end").work -
                  run(captured + "x = function() return last end").work,
              10);
}

}  // namespace
}  // namespace ws::test
