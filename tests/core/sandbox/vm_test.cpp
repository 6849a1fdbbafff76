#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "core/sandbox/machine.hpp"

namespace ws::test {
namespace {

TEST(Vm, BothSidesFitInAMegabyte) {
    EXPECT_LE(Vm::block_bytes(limits::server_memory) + Vm::block_bytes(limits::client_memory),
              1024 * limits::kilobyte);
}

TEST(Vm, IsFoundFromAnyOfItsThreads) {
    Machine machine;
    EXPECT_EQ(&Vm::of(lua_newthread(machine.lua())), &machine.vm());
    EXPECT_EQ(machine.vm().owner(), &machine);
    EXPECT_EQ(machine.vm().fuel().left, Vm::unlimited.left);
}

TEST(Vm, StopsFromInsideNestedCoroutinesAndStaysStopped) {
    Machine machine;
    lua_register(machine.lua(), "stop", [](lua_State* lua) -> int {
        Vm::of(lua).stop({ProblemId::queue_overflow, Vm::where(lua), {"stopped"}});
    });
    const Outcome outcome =
        machine.run("pcall(task.spawn, function()\ntask.spawn(function()\npcall(stop) end) end)");
    EXPECT_EQ(outcome.text(), "main.lua:3: stopped");
    EXPECT_TRUE(machine.vm().stopped());
    EXPECT_EQ(machine.run("print('again')").text(), "main.lua:3: stopped");
}

TEST(Vm, AStopOutsideScriptsHasNoPlace) {
    Machine machine;
    machine.vm().set_fuel({10, 10});
    EXPECT_TRUE(machine.vm().guard([&] { Vm::charge(machine.lua(), 10); }));
    EXPECT_FALSE(machine.vm().guard([&] { Vm::charge(machine.lua(), 1); }));
    EXPECT_EQ(machine.vm().problem().id, ProblemId::work_limit);
    EXPECT_TRUE(machine.vm().problem().place.empty());
}

TEST(Vm, CollectingFreesGarbageAndFindsDataOverTheLimit) {
    Machine machine;
    Vm& vm = machine.vm();
    const int fresh = vm.memory_used();
    ASSERT_TRUE(vm.guard([&] { lua_newuserdatauv(vm.state(), 100'000, 0); }));
    EXPECT_GT(vm.memory_used(), fresh + 100'000);
    lua_pop(vm.state(), 1);
    ASSERT_TRUE(vm.guard([&] { vm.collect(); }));
    EXPECT_LE(vm.memory_used(), fresh);

    ASSERT_TRUE(vm.guard([&] { lua_newuserdatauv(vm.state(), limits::server_memory, 0); }));
    EXPECT_FALSE(vm.guard([&] { vm.collect(); }));
    EXPECT_EQ(vm.problem().id, ProblemId::memory_limit);
}

TEST(Vm, ALimitTooSmallForLuaIsAStop) {
    EXPECT_TRUE(Machine(4 * limits::kilobyte).run("").ended_by(ProblemId::memory_limit));
}

TEST(Vm, ReportsASyntaxErrorAndPushesNothing) {
    Machine machine;
    Problem problem;
    EXPECT_FALSE(Vm::compile(machine.lua(), "x = 1\r\ny = = 2", "scenes/a: b.lua", problem));
    EXPECT_EQ(lua_gettop(machine.lua()), 0);
    EXPECT_EQ(problem.id, ProblemId::syntax_error);
    EXPECT_EQ(problem.place.view(), "scenes/a: b.lua:2");
    EXPECT_EQ(problem.message.view(), "unexpected symbol near '='");
}

TEST(Vm, SkipsAByteOrderMark) {
    EXPECT_EQ(run("\xEF\xBB\xBFprint(1)").text(), "1");
}

TEST(Vm, DescribesErrorsOfEveryKind) {
    EXPECT_EQ(run("local function f() error('blamed', 2) end\nf()").text(), "main.lua:2: blamed");
    EXPECT_EQ(run("\nerror('score:10: too low', 0)").text(), "main.lua:2: score:10: too low");
    EXPECT_EQ(run("\nerror('main.lua:', 0)").text(), "main.lua:2: main.lua:");
    EXPECT_EQ(run("assert(false)").text(), "main.lua:1: assertion failed!");
    EXPECT_EQ(run("error(404)").text(), "main.lua:1: error 404");
    EXPECT_EQ(run("error(setmetatable({}, {__tostring = print}))").text(),
              "main.lua:1: error() was given a table value; give it a string that says what went wrong");
}

TEST(Vm, ScriptsCanWaitInsidePcallIndexAndPairs) {
    const Outcome outcome = run(R"(
        local slow = setmetatable({}, {
            __index = function(_, key) task.wait(); return key end,
            __pairs = function() task.wait(); return next, {"item"} end})
        for _, item in pairs(slow) do print(pcall(function() task.wait(); return slow[item] end)) end)");
    EXPECT_EQ(outcome.text(), "true item");
}

TEST(Vm, MachinesOnManyThreadsShareNothing) {
    constexpr std::string_view script =
        "local t = {}; for i = 1, 2000 do t[{}] = i ^ 0.5 end; print({}, next(t))";
    const Outcome alone = run(script, 1'000'000);
    std::vector<Outcome> outcomes(4);
    std::vector<std::thread> threads;
    threads.reserve(outcomes.size());
    for (Outcome& outcome : outcomes)
        threads.emplace_back([&outcome, script] { outcome = run(script, 1'000'000); });
    for (std::thread& thread : threads) thread.join();
    for (const Outcome& outcome : outcomes) {
        EXPECT_EQ(outcome.text(), alone.text());
        EXPECT_EQ(outcome.work, alone.work);
    }
}

}  // namespace
}  // namespace ws::test
