#include <gmock/gmock.h>

#include "core/sandbox/cases.hpp"

namespace ws::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr int plenty = Vm::unlimited.left;

/// Adds `fill(kilobytes, make)`, which keeps what `make` returns until that much memory is live.
void add_fill(Machine& machine) {
    lua_register(machine.lua(), "used", [](lua_State* lua) {
        lua_pushinteger(lua, Vm::of(lua).memory_used() / limits::kilobyte);
        return 1;
    });
    machine.run(R"(
        function fill(kilobytes, make)
            repeat
                while used() < kilobytes do kept = {kept, make()} end
                collect()
            until used() >= kilobytes
        end)");
}

TEST(LuaLimits, PcallCannotCatchTheMemoryLimit) {
    const Outcome outcome = run(lua_case("memory_pcall"));
    EXPECT_TRUE(outcome.ended_by(ProblemId::memory_limit));
    EXPECT_THAT(outcome.text(), StartsWith("main.lua:4: scripts need more than 512 KB of memory"));
}

TEST(LuaLimits, AScriptCannotFakeTheMemoryLimit) {
    EXPECT_EQ(run("print(pcall(error, 'stack overflow while handling an error'))").text(),
              "false stack overflow while handling an error");
}

TEST(LuaLimits, RunningOutOfMemoryAnywhereIsACleanStop) {
    constexpr std::string_view script = R"(
        local kept = {}
        for i = 1, 1e6 do
            kept[i] = {pcall(string.rep, i, 200), function() return i end}
            task.spawn(function() assert(pcall(table.unpack, kept, 1, 300)) end)
        end)";
    for (int limit = 16 * limits::kilobyte; limit < 80 * limits::kilobyte; limit += 200) {
        const Outcome outcome = Machine(limit).run(script, plenty);
        ASSERT_TRUE(outcome.ended_by(ProblemId::memory_limit)) << limit << ": " << outcome.text();
    }
}

TEST(LuaLimits, DataJustUnderTheLimitLeavesRoomForGarbage) {
    Machine machine;
    add_fill(machine);
    const Outcome outcome = machine.run(R"(
        fill(510, function() return {} end)
        local collections, before = 0, used()
        for _ = 1, 10000 do
            local garbage = {}
            if used() < before then collections = collections + 1 end
            before = used()
        end
        print(collections <= 10))",
                                        plenty);
    EXPECT_EQ(outcome.text(), "true");
}

TEST(LuaLimits, DataJustOverTheLimitStopsAtTheNextCollection) {
    const Outcome outcome = run(R"(
        local kept, block = {}, ("x"):rep(8192)
        for i = 1, 64 do kept[i] = block .. i end
        for _ = 1, 10000 do local garbage = {} end)");
    EXPECT_TRUE(outcome.ended_by(ProblemId::memory_limit));
}

TEST(LuaLimits, ObjectsOfAnySizeCanFillMostOfTheLimit) {
    for (const int size : {1, 9, 41, 300, 5000, 16000}) {
        Machine machine;
        add_fill(machine);
        machine.run("size, count = " + std::to_string(size) + ", 0");
        const Outcome outcome = machine.run(R"(
            -- Gaps between long strings waste more.
            fill(size < 1000 and 490 or 430, function() count = count + 1; return ("x"):rep(size) .. count end))",
                                            plenty);
        EXPECT_EQ(outcome.text(), "") << size;
    }
}

TEST(LuaLimits, GarbageLeavesRoomForALargeTable) {
    Machine machine;
    add_fill(machine);
    const Outcome outcome = machine.run(R"(
        local slots = {}
        for i = 1, 60000 do slots[i * 7919 % 2999 + 1] = {i}; local garbage = {i, i} end
        local large = {}
        for i = 1, 8192 do large[i] = i end
        collect()
        print(used() > 400))",
                                        plenty);
    EXPECT_EQ(outcome.text(), "true");
}

TEST(LuaLimits, BuildsStringsWhenMemoryIsFullOfGarbage) {
    Machine machine;
    add_fill(machine);
    machine.run("fill(450, function() return {} end)", plenty);
    lua_gc(machine.lua(), LUA_GCSTOP);
    EXPECT_EQ(machine.run("for _ = 1, 500 do assert(#string.rep('y', 2000) == 2000) end", plenty).text(), "");
}

TEST(LuaLimits, StopsAtAStringOverTheLimit) {
    const std::string full = "local full = ('x'):rep(16384)\n";
    EXPECT_EQ(run(full + "print(#full:upper(), #('%s%d'):format(full:sub(2), 1))").text(), "16384 16384");
    for (const char* longer : {"full .. 1", "full:rep(2)", "full:rep(math.maxinteger)",
                               "full:gsub('x', 'xx')", "table.concat{full, 1}", "('%s!'):format(full)"}) {
        const Outcome outcome = run(full + "pcall(function() return (" + longer + ") end)");
        EXPECT_TRUE(outcome.ended_by(ProblemId::string_limit)) << longer;
        EXPECT_THAT(outcome.text(), StartsWith("main.lua:2: made a string longer than 16 KB"));
    }
}

TEST(LuaLimits, NamesTheLineThatRanOutOfMemory) {
    EXPECT_THAT(run("local kept\nwhile type(kept) do\nkept = {kept}\nend").text(),
                StartsWith("main.lua:3: scripts need"));
}

TEST(LuaLimits, NamesTheRunningThreadsLine) {
    Machine machine;
    lua_register(machine.lua(), "fill_another_thread", [](lua_State* lua) {
        lua_newuserdatauv(lua_newthread(lua), 1 << 20, 0);
        return 0;
    });
    EXPECT_THAT(machine.run("task.spawn(function() end)\nfill_another_thread()").text(),
                StartsWith("main.lua:2: scripts need"));
}

TEST(LuaLimits, NamesTheLineBeingCompiled) {
    EXPECT_THAT(run("\n\nlocal text = '" + repeated("x", 20000) + "'").text(),
                StartsWith("main.lua:3: made a string"));
}

TEST(LuaLimits, AnUnprotectedErrorStopsTheMachine) {
    Machine machine;
    constexpr std::string_view script =
        "local _ <close> = setmetatable({}, {__close = error})\nerror('first')";
    EXPECT_FALSE(machine.vm().guard([&] {
        Problem problem;
        if (Vm::compile(machine.lua(), script, "main.lua", problem)) lua_call(machine.lua(), 0, 0);
    }));
    EXPECT_EQ(machine.vm().problem().place.view(), "main.lua:2");
    EXPECT_EQ(machine.vm().problem().message.view(), "first");
}

TEST(LuaLimits, RecursionEndsInAnErrorAtAFixedDepth) {
    EXPECT_EQ(run(lua_case("depth_of_overflow")).text(), "443 39");
    EXPECT_TRUE(
        Machine(limits::client_memory).run(lua_case("recursion_lua")).ended_by(ProblemId::script_error));
}

TEST(LuaLimits, RecursionThroughCFitsASmallStack) {
    // Sanitizers and unoptimised builds have larger frames, so the measure is a script that does almost
    // nothing.
    const std::ptrdiff_t shallow = c_stack_used_by("print(1)");
    for (const char* name :
         {"recursion_through_c", "spawn_recursion", "nesting_in_source", "gmatch_after_error"}) {
        EXPECT_LT(c_stack_used_by(lua_case(name)), 64 * limits::kilobyte + 4 * shallow) << name;
    }
}

TEST(LuaLimits, OverflowsSayWhatToDo) {
    EXPECT_THAT(run(lua_case("recursion_lua")).text(), HasSubstr("check that the recursion ends"));
    EXPECT_THAT(run(lua_case("spawn_recursion")).text(),
                StartsWith("main.lua:3: stack overflow: pcall, task.spawn"));
    EXPECT_THAT(run("local function f() ('x'):gsub('.', f) end\nf()").text(),
                StartsWith("main.lua:1: stack overflow: pcall"));
    EXPECT_THAT(run("table.sort({1, 2}, task.wait)").text(),
                StartsWith("main.lua:1: cannot wait inside sort"));
}

TEST(LuaLimits, NamesTheLineThatNestsTooDeeply) {
    const Outcome outcome = run(lua_case("nesting_in_source"));
    EXPECT_TRUE(outcome.ended_by(ProblemId::syntax_error));
    EXPECT_THAT(outcome.text(), StartsWith("main.lua:4: nested too deeply"));
    EXPECT_EQ(run("local t = " + repeated("{", 30) + repeated("}", 30)).text(), "");
}

TEST(LuaLimits, KeepsALongPathWhole) {
    const std::string path = "scripts/server/" + repeated("long/", 20) + "main.lua";
    for (const char* script : {"error('wrong')", "while true do end", "if"}) {
        EXPECT_EQ(Machine().run(script, 1000, path).problem.place.view(), path + ":1");
    }
}

}  // namespace
}  // namespace ws::test
