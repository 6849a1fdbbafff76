#include <gtest/gtest.h>

#include "core/sandbox/cases.hpp"

namespace ws::test {
namespace {

std::string text_of(const std::string& name) {
    return run(lua_case(name)).text();
}

TEST(LuaFixes, IndexesAConstantEnvironment) {
    EXPECT_EQ(text_of("constant_environment"), "false main.lua:5: attempt to index a number value");
}

TEST(LuaFixes, LeavesOnlyTheMessageOnTheStack) {
    Machine machine;
    lua_State* thread = lua_newthread(machine.lua());
    Problem problem;
    ASSERT_TRUE(Vm::compile(thread, "local zero = 0; return 1 // zero", "main.lua", problem));
    int results = 0;
    ASSERT_EQ(lua_resume(thread, nullptr, 0, &results), LUA_ERRRUN);
    for (int index = 1; index <= lua_gettop(thread); ++index) {
        if (lua_type(thread, index) != LUA_TSTRING) continue;
        EXPECT_STREQ(lua_tostring(thread, index), "main.lua:1: attempt to divide by zero");
    }
}

TEST(LuaFixes, ConcatenatesAcrossAMetamethodThatGrowsTheStack) {
    EXPECT_EQ(text_of("concat_metamethod"), "<a>b");
}

TEST(LuaFixes, KeepsTheDepthLimitOfAFailedIterator) {
    EXPECT_EQ(text_of("gmatch_after_error"), "false pattern too complex\nfalse pattern too complex");
}

TEST(LuaFixes, NamesTheEndOfALongChainOfFields) {
    EXPECT_EQ(text_of("long_field_chain"),
              "false main.lua:46: attempt to index a nil value (field 'missing')");
    EXPECT_LT(c_stack_used_by(lua_case("long_field_chain")), 2 * c_stack_used_by("local t = {}; t.a.b = 1"));
}

TEST(LuaFixes, StillTellsGlobalsFromFields) {
    EXPECT_EQ(run("local _ENV = {}; missing()").text(),
              "main.lua:1: attempt to call a nil value (global 'missing')");
    std::string constants = "local t = {";
    for (int index = 0; index < 300; ++index) constants += std::to_string(index) + ".5,";
    EXPECT_EQ(run(constants + "}; missing()").text(),
              "main.lua:1: attempt to call a nil value (global 'missing')");
}

TEST(LuaFixes, CombinesBitsAfterManyConstants) {
    EXPECT_EQ(text_of("bitwise_after_constants"), "260 3");
}

TEST(LuaFixes, IndexesAnUpvalueByAComparison) {
    EXPECT_EQ(text_of("upvalue_indexed_by_comparison"), "yes no");
}

TEST(LuaFixes, ClosesALoopThatBreaks) {
    EXPECT_EQ(text_of("close_after_break"), "true true");
}

TEST(LuaFixes, ReportsTheLineOfADivisionByZero) {
    EXPECT_EQ(text_of("division_line"),
              "main.lua:6: attempt to perform 'n%0'\nmain.lua:10: attempt to divide by zero\n"
              "main.lua:14: attempt to perform 'n%0'\nmain.lua:18: attempt to divide by zero");
}

TEST(LuaFixes, PopsASlotWhoseCloseGrowsTheStack) {
    Machine machine;
    lua_register(machine.lua(), "close_and_count", [](lua_State* lua) {
        lua_toclose(lua, 2);
        lua_settop(lua, 1);
        lua_pushinteger(lua, lua_gettop(lua));
        return 1;
    });
    const Outcome outcome = machine.run(R"(
        local function deep(n) return n == 0 and 0 or 1 + deep(n - 1) end
        print(close_and_count("kept", setmetatable({}, {__close = function() deep(300) end}))))");
    EXPECT_EQ(outcome.text(), "1");
    EXPECT_EQ(text_of("close_grows_stack"), "a b c");
}

TEST(LuaFixes, SurvivesAnOverflowWhileClosingAfterOne) {
    EXPECT_EQ(text_of("overflow_while_closing"), "false stack overflow while handling an error\nfalse");
}

}  // namespace
}  // namespace ws::test
