#include <gtest/gtest.h>

#include "core/sandbox/cases.hpp"

namespace ws::test {
namespace {

/// The script calls `maybe()`, which collects in one run and does not in the other.
void expect_collections_to_go_unnoticed(const std::string& script) {
    Machine never;
    lua_register(never.lua(), "maybe", [](lua_State*) { return 0; });
    lua_gc(never.lua(), LUA_GCSTOP);
    Machine always;
    lua_register(always.lua(), "maybe", [](lua_State* lua) { return lua_gc(lua, LUA_GCCOLLECT); });

    const Outcome without = never.run(script);
    const Outcome with = always.run(script);
    EXPECT_FALSE(with.failed) << with.text();
    EXPECT_EQ(with.text(), without.text());
    EXPECT_EQ(with.work, without.work);
}

// A replay holds only input, so these answers are part of its format.
TEST(LuaRepeatability, OrdersKeysAndTiesTheSameEverywhere) {
    EXPECT_EQ(run("for key in pairs{one = 1, two = 2, three = 3, four = 4} do print(key) end").text(),
              "two\none\nthree\nfour");
    EXPECT_EQ(run(lua_case("sort_ties")).text(), "-1246146126");
    EXPECT_TRUE(run(lua_case("order_of_keys")).text().starts_with("-1 -3 1 2 3 4 5 6 7 8 9 10 11 12 "));
}

TEST(LuaRepeatability, WritesSerialsForAddresses) {
    const Outcome outcome = run(R"(
        local first, named = {}, setmetatable({}, {__name = "coin"})
        print(named, first, named, function() end, type, ("%p %3p %p"):format(first, named, "text")))");
    EXPECT_EQ(outcome.text(), "coin: 2 table: 1 coin: 2 function: 3 function: 0 1   2 0");
}

TEST(LuaRepeatability, GivesSerialsToUserdataAndThreads) {
    Machine machine;
    lua_State* lua = machine.lua();
    lua_newuserdatauv(lua, 12, 0);
    lua_newuserdatauv(lua, 12, 2);
    lua_newthread(lua);
    EXPECT_STREQ(luaL_tolstring(lua, 3, nullptr), "thread: 1");
    EXPECT_STREQ(luaL_tolstring(lua, 2, nullptr), "userdata: 2");
    EXPECT_STREQ(luaL_tolstring(lua, 1, nullptr), "userdata: 3");
}

TEST(LuaRepeatability, TablesDoNotNoticeTheCollector) {
    expect_collections_to_go_unnoticed(R"(
        local keys, t, seed, sum = {}, {}, 1, 0
        for i = 1, 40 do keys[i] = ({i, "k" .. i, {}, ("long"):rep(20) .. i, i + 0.5})[i % 5 + 1] end
        for step = 1, 1500 do
            seed = seed * 1103515245 + 12345
            local n = (seed >> 16) % 40 + 1
            t[keys[n]] = not t[keys[n]] and n or nil
            maybe()
            if step % 25 == 0 then for _, value in pairs(t) do sum = sum * 31 + value + #t end end
        end
        for key, value in pairs(t) do t[key] = nil; maybe(); sum = sum * 31 + value end
        print(sum, next(t)))");
}

TEST(LuaRepeatability, WeakModesAndFinalisersHaveNoEffect) {
    EXPECT_EQ(run(lua_case("late_weak_mode")).text(), "100 0");
}

TEST(LuaRepeatability, StacksDoNotNoticeTheCollector) {
    expect_collections_to_go_unnoticed(R"(
        local function endless() return 1 + endless() end
        local function overflow()
            local _ <close> = setmetatable({}, {__close = function() maybe(); print(pcall(endless)) end})
            endless()
        end
        pcall(overflow)
        for count = 3975, 4000 do
            maybe()
            print((pcall(table.unpack, {}, 1, count)))
            pcall(table.unpack, {}, 1, 2100)
        end)");
}

TEST(LuaRepeatability, PushingALongStringAlwaysCostsTheSame) {
    Machine machine;
    const std::string text = repeated("x", 320);
    machine.vm().set_fuel({100, 100});
    lua_pushstring(machine.lua(), text.c_str());
    lua_pushstring(machine.lua(), text.c_str());
    EXPECT_EQ(machine.vm().fuel().left, 80);
}

}  // namespace
}  // namespace ws::test
