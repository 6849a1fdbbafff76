// Tasks, signals, modules, and the budgets that they run on.

#include <gmock/gmock.h>

#include "support/play.hpp"

namespace ws::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string serve(const std::string& script, int ticks = 1) {
    return log_of({{"server", script}}, ticks);
}

TEST(Task, WaitsDelaysAndRepeatsOnExactTicks) {
    EXPECT_EQ(serve(R"(
        task.delay(40, function() print("delay", time.now()) end)
        local count, every = 0
        every = task.every(32, function() print("every", time.now()); count = count + 1; if count == 2 then every:cancel() end end)
        task.spawn(function(a, b) print(a, b); task.wait(); print("next", time.now()) end, "at", "once")
        task.wait(time.seconds(0.1))
        print("wait", time.now()))",
                    200),
              "at\tonce\nnext\t1\nwait\t3\nevery\t32\ndelay\t40\nevery\t64\n");
}

TEST(Task, ACancelledTaskNeverGoesOn) {
    EXPECT_EQ(serve(R"(
        local s = signal.new()
        task.spawn(function() task.wait(1); print("woke") end):cancel()
        task.spawn(function() s:wait(); print("heard") end):cancel()
        task.delay(1, function() print("started") end):cancel()
        s:fire()
        print("done"))",
                    5),
              "done\n");
}

TEST(Task, MayWaitInsidePcallButNotInsideSort) {
    EXPECT_EQ(
        serve("print(pcall(task.wait, 1)) print(pcall(table.sort, {1, 2}, function() task.wait(1) end))", 3),
        "true\nfalse\tscripts/server/main.lua:1: cannot wait inside sort, gsub or __tostring\n");
}

TEST(Signal, CallsHandlersInOrderAndHonoursOnceWaitAndDisconnect) {
    EXPECT_EQ(
        serve(R"(
        local s, second = signal.new()
        s:connect(function(x) print("first", x); if x == 2 then second:disconnect() end end)
        second = s:connect(function(x) print("second", x) end)
        s:once(function(x) print("once", x); s:connect(function(y) print("late", y) end) end)
        task.spawn(function() print("waited", s:wait()) end)
        s:fire(1, nil)
        s:fire(2)
        print(typeof(s), pcall(session.tick.fire, session.tick)))"),
        "first\t1\nsecond\t1\nonce\t1\nwaited\t1\tnil\nfirst\t2\nlate\t2\nsignal\tfalse\t"
        "scripts/server/main.lua:9: only the engine fires this signal; make your own with signal.new()\n");
}

TEST(Signal, ConnectingAndDisconnectingForeverTakesNoMemory) {
    EXPECT_EQ(serve(R"(
        local s = signal.new()
        for _ = 1, 600 do
            for _ = 1, 50 do s:connect(function() end):disconnect() end
            task.wait(1)
        end
        print("done"))",
                    601),
              "done\n");
}

TEST(Require, LoadsOncePerContextFromItsOwnFolderThenShared) {
    EXPECT_EQ(
        log_of(
            {{"server", "print(require 'util' == require 'util', require 'util'.side, require 'lib/both')"},
             {"client", "print(require 'util'.side, require 'lib/both', (pcall(require, 'secret')))"},
             {"scripts/server/util.lua", "return {side = 'server'}"},
             {"scripts/server/secret.lua", "return 1"},
             {"scripts/shared/util.lua", "return {side = 'shared'}"},
             {"scripts/shared/lib/both.lua", "print('loading')"}}),
        "loading\ntrue\tserver\ttrue\nloading\nshared\ttrue\tfalse\n");
}

TEST(Require, SuggestsTheNameThatDiffersInCase) {
    EXPECT_THAT(log_of({{"server", "\nrequire 'Util'"}, {"scripts/shared/util.lua", ""}}),
                testing::AllOf(StartsWith("scripts/server/main.lua:2: module 'Util' not found"),
                               HasSubstr("(did you mean 'util'?)")));
}

TEST(Require, AModuleMayWaitWhileOthersWaitForIt) {
    EXPECT_EQ(log_of({{"server",
                       "for i = 1, 2 do task.spawn(function() print(i, require 'slow', time.now()) end) end"},
                      {"scripts/server/slow.lua", "task.wait(3) return 'ready'"}},
                     5),
              "1\tready\t3\n2\tready\t3\n");
}

TEST(Require, RefusesACycle) {
    EXPECT_THAT(log_of({{"server", "require 'a'"},
                        {"scripts/server/a.lua", "require 'b'"},
                        {"scripts/server/b.lua", "require 'a'"}}),
                StartsWith("scripts/server/b.lua:1: module 'a' requires itself"));
}

TEST(Budget, LoadingHasItsOwnFuelEvenInsideAHandler) {
    EXPECT_EQ(log_of({{"server", "for _ = 1, 190000 do end task.wait(1) print(require 'big')"},
                      {"scripts/server/big.lua", "for _ = 1, 190000 do end return 'fits'"}},
                     2, {.strict = true}),
              "fits\n");
    EXPECT_TRUE(Play(Files{{"server", "for _ = 1, 200001 do end"}}).problems.has(ProblemId::work_limit));
}

TEST(Budget, OneHandlerStopsAtEightThousand) {
    EXPECT_EQ(serve("task.wait(1) for _ = 1, 7900 do end print('fits')", 2), "fits\n");
    EXPECT_THAT(serve("task.wait(1)\npcall(function() for _ = 1, 8001 do end end)", 2),
                StartsWith("scripts/server/main.lua:2: ran for more than 8000"));
}

TEST(Budget, HandlersPastItWaitAndTheNextTickRepaysTheOverdraft) {
    const std::string script =
        "for i = 1, 5 do task.delay(1, function() for _ = 1, 7000 do end print(i, time.now()) end) end";
    EXPECT_EQ(serve(script, 9), "1\t1\n2\t1\n3\t2\n4\t3\n5\t4\n");
    Play strict({{"server", script}}, {.strict = true});
    EXPECT_THAT(strict.tick(2).problems.text(), StartsWith("scripts/server/main.lua:1: over budget"));
}

TEST(Budget, GrowsWithEachPlayer) {
    const Files files{
        {"server", "for _ = 1, 2 do session.tick:connect(function() for _ = 1, 5000 do end end) end"}};
    EXPECT_EQ(log_of(files, 300, {.seats = 4, .strict = true}), "");
    Play alone(files);
    EXPECT_THAT(alone.tick(300).log(), StartsWith("scripts/server/main.lua:1: handlers are 30 ticks behind"));
    EXPECT_FALSE(alone.running);
}

TEST(Budget, AClientHasHalfTheMemory) {
    const std::string hoard =
        "kept = {} for i = 1, 24 do kept[i] = string.rep('x', 15000) .. i end print('fits')";
    EXPECT_EQ(serve(hoard), "fits\n");
    EXPECT_TRUE(Play(Files{{"client", hoard}}).problems.has(ProblemId::memory_limit));
}

TEST(Errors, NameTheFileAndLineAndStopTheSession) {
    Play play(Files{{"client", "task.delay(2, function()\nlocal t\nreturn t.x end)"}});
    EXPECT_THAT(play.tick(5).log(), StartsWith("scripts/client/main.lua:3: attempt to index a nil value"));
    EXPECT_FALSE(play.running);
    EXPECT_EQ(serve("\nwarn('look', 1)"), "scripts/server/main.lua:2: look\t1\n");
}

TEST(Errors, ExplainMistypedNamesWrongSidesAndMissingColons) {
    EXPECT_EQ(serve("task.wiat(1)"),
              "scripts/server/main.lua:1: task has no field 'wiat' (did you mean 'wait'?)\n");
    EXPECT_EQ(serve("print(session.me)"),
              "scripts/server/main.lua:1: session.me is only for client scripts\n");
    EXPECT_EQ(serve("session.tick.connect(print)"),
              "scripts/server/main.lua:1: call it with a colon: signal:connect(...)\n");
    EXPECT_EQ(serve("session.state = {}"), "scripts/server/main.lua:1: session.state is read-only\n");
}

TEST(Vec, DoesArithmeticAndIsImmutable) {
    EXPECT_EQ(serve(R"(
        local v = vec(3, 0, 4)
        print(v + {1, 1, 1}, v - v, -v, v * 2, 0.5 * v, v / 2, v == vec(3, 0, 4), v == vec(3, 1, 4))
        print(v:length(), v:unit(), vec(0, 0, 0):unit(), v:dot({1, 1, 1}), vec(1, 0, 0):cross({0, 1, 0}))
        print(v:lerp({5, 2, 0}, 0.5), vec(0, 0, -1):rotate(90), typeof(v), (pcall(function() v.x = 1 end))))"),
              "vec(4, 1, 5)\tvec(0, 0, 0)\tvec(-3, 0, -4)\tvec(6, 0, 8)\tvec(1.5, 0, 2)\tvec(1.5, 0, "
              "2)\ttrue\tfalse\n"
              "5.0\tvec(0.6, 0, 0.8)\tvec(0, 0, 0)\t7.0\tvec(0, 0, 1)\n"
              "vec(4, 1, 2)\tvec(-1, 0, 0)\tvec\tfalse\n");
}

TEST(Library, HasTheAdditionsAndNoWayOut) {
    EXPECT_EQ(serve(R"(
        print(math.clamp(5, 1, 3), math.clamp(0.5, 1, 3), math.round(2.5), math.round(-2.5), math.round(0.49999997), math.lerp(2, 4, 0.25))
        print(table.find({"a", "b"}, "b"), table.find({"a"}, "c"))
        print(io, os, debug, load, dofile, coroutine, collectgarbage, math.random, string.dump, getmetatable(vec(0, 0, 0))))"),
              "3\t1\t3\t-3\t0\t2.5\n2\tnil\nnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tvec\n");
}

TEST(Random, FollowsTheSeedAndCoversItsRange) {
    const Files files{{"server", R"(
        local seen, list = {}, {1, 2, 3, 4, 5, 6, 7, 8}
        for _ = 1, 200 do
            seen[random.int(-1, 2)] = true
            local n = random.number()
            assert(n >= 0 and n < 1 and table.find(list, random.pick(list)))
        end
        assert(seen[-1] and seen[0] and seen[1] and seen[2] and not seen[3] and not seen[-2] and not random.pick({}))
        assert(random.new(7):int(1, 1000000) == random.new(7):int(1, 1000000))
        local own = random.new(7)
        assert(own:number() ~= own:number() and own:pick({5}) == 5 and #own:shuffle({1, 2}) == 2)
        print(table.concat(random.shuffle(list))))"}};
    EXPECT_EQ(log_of(files).size(), 9U) << log_of(files);
    EXPECT_EQ(log_of(files, 1, {.seed = 5}), log_of(files, 1, {.seed = 5}));
    EXPECT_NE(log_of(files, 1, {.seed = 5}), log_of(files, 1, {.seed = 6}));
}

}  // namespace
}  // namespace ws::test
