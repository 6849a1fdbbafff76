// Scene files, nodes, motion, queries and touches.

#include <gmock/gmock.h>

#include "support/play.hpp"

namespace ws::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string in_scene(const std::string& nodes, const std::string& script, int ticks = 1) {
    return log_of(scene_with(nodes, script), ticks);
}

std::string problems_of(const std::string& scene) {
    return log_of({{"scene", "return {" + scene + "}"}});
}

TEST(SceneFile, ReportsEveryProblemWithItsNode) {
    EXPECT_EQ(problems_of(R"(gravty = 3,
        {name = "stairs", {size = {1, 1, 1}}, {size = {1, 1, 1}, colour = "#ff0000"}},
        {size = {1, 0, 1}}, {rot = 30}, {color = "#ffffff"}, {size = {1, 1, 1}, material = "wod", anchored = false}, 7)"),
              "scenes/start.lua: unknown field 'gravty' (did you mean 'gravity'?)\n"
              "scenes/start.lua/stairs/2: unknown field 'colour' (did you mean 'color'?)\n"
              "scenes/start.lua/2: 'size' must be {x, y, z}, each above 0 and at most 1000, not {1, 0, 1}\n"
              "scenes/start.lua/3: 'rot' must be a multiple of 45, not 30\n"
              "scenes/start.lua/4: 'color' needs a 'size': a node without one is only a group\n"
              "scenes/start.lua/5: 'material' must be \"plastic\", \"wood\", \"brick\", \"metal\", "
              "\"grass\", \"stone\", "
              "\"sand\", \"ice\" or \"neon\", not \"wod\" (did you mean 'wood'?)\n"
              "scenes/start.lua/5: 'anchored' must be true: there is no physics yet. Move parts with "
              "velocity or tweens\n"
              "scenes/start.lua/6: a node must be a table, not 7\n");
}

TEST(SceneFile, RefusesWhatIsNotPlainMissingOrEndless) {
    EXPECT_THAT(problems_of("{data = {f = function() end}}"), HasSubstr("start.lua/1: 'data' may hold only"));
    EXPECT_THAT(problems_of("{pos = {0 / 0, 0, 0}}"), HasSubstr("'pos' must be"));
    EXPECT_THAT(problems_of("{}, nil, {}"), HasSubstr("unexpected entry with the key 3"));
    EXPECT_THAT(
        problems_of("script = 'gone', assets = {'nothing'}"),
        AllOf(HasSubstr("there is no scripts/server/gone.lua"), HasSubstr("no asset named 'nothing'")));
    EXPECT_THAT(problems_of("{size = {1, 1, 1}, material = wood}"),
                HasSubstr("start.lua:1: 'wood' is nil here"));
    EXPECT_THAT(log_of({{"scene", "local t = {} t[1] = t t[2] = t return t"}}),
                HasSubstr("nest at most 16 deep"));
    EXPECT_THAT(log_of({{"scene", "\nwhile true do end"}}),
                HasSubstr("scenes/start.lua:2: ran for more than 200000"));
    EXPECT_THAT(log_of({{"scene", "local t = {}"}}), HasSubstr("must end with 'return { ... }'"));
}

TEST(SceneFile, HoldsExactlyTheBudgetOfParts) {
    const auto with = [](const std::string& count) {
        return log_of({{"scene", "local t = {} for i = 1, " + count +
                                     " do t[i] = {{pos = {i, 0, 0}, size = {1, 1, 1}}} end return t"}});
    };
    EXPECT_EQ(with("256"), "");
    EXPECT_THAT(with("257"), HasSubstr("a scene holds at most"));
}

TEST(Manifest, ListsWhatIsMissingOrWrong) {
    EXPECT_THAT(
        log_of({{"experience.lua",
                 "return {id = 'a b', titel = 'x', version = 1.5, api = 1, start = 'strat', players = 17}"}}),
        AllOf(HasSubstr("unknown field 'titel' (did you mean 'title'?)"), HasSubstr("'id' must be"),
              HasSubstr("'title' is missing"), HasSubstr("'version' must be"), HasSubstr("'players' must be"),
              HasSubstr("scenes/strat.lua (did you mean 'start'?)")));
}

TEST(Manifest, ANewerApiAsksForAnUpdateAndSaysNothingElse) {
    EXPECT_EQ(
        log_of({{"experience.lua", "return {api = 2, future = true}"}, {"scene", "return {future = true}"}}),
        "experience.lua: update required: it needs API 2, and this workshop64 has API 1\n");
}

TEST(Node, ReadsAndWritesEveryFieldAndNilRestoresTheDefault) {
    EXPECT_EQ(in_scene("{name = 'a', size = {1, 2, 3}}", R"(
        local a = scene:find("a")
        local values = {name = "b", pos = vec(1, 2.5, 3), rot = -90, size = vec(4, 5, 6), visible = false, spin = 12.5,
            velocity = vec(0, 1, 0), kind = "ladder", shape = "wedge", material = "ice", collides = false,
            conveyor = vec(1, 0, 0), anchored = true, label = "Hi", prompt = "Use"}
        for key, value in pairs(values) do a[key] = value; assert(a[key] == value, key) end
        a.color, a.tags = "#0A80ff", {"x", "y"}
        print(table.concat(a.color, ","), table.concat(a.tags, ","), a:has_tag("y"), a:has_tag("z"))
        a.color[1] = 99
        print(a.color[1])
        for key in pairs(values) do if key ~= "size" then a[key] = nil end end
        print(a.name, a.pos, a.rot, a.visible, a.kind, a.material, a.collides, a.model, a.data)
        a.size = nil
        print(a.size, a.kind, scene.parts_left))"),
              "10,128,255\tx,y\ttrue\tfalse\n10\nnil\tvec(0, 0, "
              "0)\t0\ttrue\tpart\tplastic\ttrue\tnil\tnil\nnil\tnil\t255\n");
}

TEST(Numbers, DistancesAreExactAndLengthsRoundToThousandths) {
    Play play(scene_with("{name = 'a', pos = {30, 0, 0}}, {name = 'b', pos = {0, 40, 0}}", R"(
        local a = scene:find("a")
        print(a.pos:distance(scene:find("b").pos) == 50)
        a.pos = a.pos + vec(0, 0, 0.251)
        print(a.pos.z)
        for i = -999999, 999999, 997 do a.pos = {i / 1000, 0, 0}; assert(a.pos.x == i / 1000) end
        a.pos = {0, 0, 0.251})"));
    EXPECT_EQ(play.log(), "true\n0.251\n");
    EXPECT_EQ(play.game->session().world().scenes[0].nodes[1].world.pos.z, 251);
}

TEST(Node, TreesFindTurnCloneAndDestroy) {
    EXPECT_EQ(in_scene("{name = 'g', pos = {1, 0, 0}, rot = 90, {name = 'top', pos = {0, 1, -2}, size = {1, "
                       "1, 1}, tags = {'t'}, data = {n = 1}}}",
                       R"(
        local g, top = scene:find("g"), scene:find("g/top")
        print(top.world_pos, top.parent == g, g.parent, g:find("top") == top, g:children()[1] == top, scene:find("top"), top.scene == scene)
        top.data.n = 2
        local copy = g:clone()
        copy:find("top").data.n = copy:find("top").data.n + 1
        print(#scene:search("top"), #scene:tagged("t"), top.data.n, copy:find("top").data.n)
        local names = {[top] = "key"}
        g:destroy()
        local fresh = scene:add{name = "fresh", {size = {1, 1, 1}}}
        top.pos = {5, 5, 5}
        top:destroy()
        print(top.exists, top.pos, top.name, top:find("x"), names[top], fresh.exists, fresh:children()[1].pos, fresh ~= g))"),
              "vec(-1, 1, "
              "0)\ttrue\tnil\ttrue\ttrue\tnil\ttrue\n2\t2\t2\t3\nfalse\tnil\tnil\tnil\tkey\ttrue\tvec(0, 0, "
              "0)\ttrue\n");
}

TEST(Node, AddGivesNilWhenFullAndAnErrorWhenWrongAndLeavesNothingBehind) {
    EXPECT_EQ(in_scene("", R"(
        print(pcall(scene.add, scene, {{size = {1, 1, 1}}, {sise = 1}}))
        while scene.parts_left > 1 do scene:add{size = {1, 1, 1}, pos = {9, 9, 9}} end
        print(scene:add{{size = {1, 1, 1}}, {size = {1, 1, 1}}}, scene.parts_left)
        print(scene:find("floor"):clone().name, scene:find("floor"):clone()))"),
              "false\tscripts/server/start.lua:2: add/2: unknown field 'sise' (did you mean "
              "'size'?)\nnil\t1\nfloor\tnil\n");
}

TEST(Node, NamesCanChangeForever) {
    EXPECT_EQ(in_scene("{name = 'kept', tags = {'tag'}}", R"(
        for i = 1, 400 do
            for j = 1, 10 do scene:add{name = ("n"):rep(j * 5) .. i, data = {i}}:destroy() end
            task.wait(1)
        end
        print(scene:tagged("tag")[1].name))",
                       401),
              "kept\n");
}

TEST(Motion, VelocityAndSpinNeverDrift) {
    EXPECT_EQ(in_scene("{name = 'a', pos = {0, 9, 0}, velocity = {0.251, 0, -1}, spin = 10.1}",
                       "task.wait(3000) print(scene:find('a').pos, scene:find('a').rot)", 3001),
              "vec(25.1, 9, -100)\t290\n");
}

TEST(Tween, EasesArrivesAndFinishesOnItsLastTick) {
    EXPECT_EQ(in_scene("{name = 'a', pos = {0, 9, 0}, size = {1, 1, 1}, color = {0, 0, 0}}", R"(
        local a = scene:find("a")
        for _, ease in ipairs{"linear", "in", "out", "in_out"} do
            a.pos = {0, 9, 0}
            a:tween({pos = {16, 9, 0}}, 4, {ease = ease})
            task.wait(1)
            print(a.pos.x)
        end
        local start = time.now()
        a:tween({rot = 360, size = {2, 2, 2}, color = "#ffffff"}, 10).finished:wait()
        print(time.now() - start, a.rot, a.size, a.color[1])
        a:tween({rot = 0}, 10, {reverse = true}).finished:wait()
        print(time.now() - start, a.rot))",
                       40),
              "4.0\n1.0\n7.0\n2.0\n10\t360\tvec(2, 2, 2)\t255\n30\t360\n");
}

TEST(Tween, OneThatLoopsOrIsCancelledReplacedOrDestroyedNeverFinishes) {
    EXPECT_EQ(in_scene("", R"(
        local function start(options)
            local node = scene:add{}
            local tween = node:tween({pos = {10, 0, 0}}, 10, options)
            tween.finished:connect(function() print("finished") end)
            return node, tween
        end
        local looping, replaced, destroyed = start{loop = true}, start(), start()
        local stopped, tween = start()
        task.wait(5)
        tween:cancel()
        replaced:tween({pos = {0, 0, 0}}, 2)
        destroyed:destroy()
        task.wait(17)
        print(looping.pos.x, replaced.pos.x, stopped.pos.x))",
                       30),
              "2.0\t0.0\t5.0\n");
}

TEST(Raycast, FindsTheNearestPartOrPlayerWithItsNormal) {
    EXPECT_EQ(
        in_scene(R"({name = 'ghost', pos = {0, 1, -2}, size = {1, 1, 1}, collides = false},
        {name = 'group', {name = 'wall', pos = {0, 1, -5}, size = {2, 2, 2}, rot = 45}},
        {name = 'ramp', pos = {9, 1, 0}, size = {2, 2, 2}, shape = 'wedge'})",
                 R"(
        local player = scene.player_entered:wait()
        local function show(hit) print(hit and (hit.node or hit.player).name, hit and hit.pos, hit and hit.normal, hit and hit.distance) end
        show(scene:raycast(player.eye + {0.2, 0, 0}, {0, 0, -3}, 50))
        show(scene:raycast(player.eye, {0, 0, -1}, 50, {scene:find("group")}))
        show(scene:raycast(player.eye, {0, 0, -1}, 3))
        show(scene:raycast({9, 10, 0.5}, {0, -1, 0}, 50))
        show(scene:raycast({0, 10, 0}, {0, -1, 0}, math.huge))
        show(scene:raycast({0, 10, 0}, {0, -1, 0}, 10, {player})))"),
        "wall\tvec(0.2, 1.25, -3.786)\tvec(0.707, 0, 0.707)\t3.786\nnil\tnil\tnil\tnil\nnil\tnil\tnil\tnil\n"
        "ramp\tvec(9, 0.5, 0.5)\tvec(0, 0.707, 0.707)\t9.5\nPlayer1\tvec(0, 1.6, 0)\tvec(0, 1, 0)\t8.4\n"
        "floor\tvec(0, 0, 0)\tvec(0, 1, 0)\t10\n");
}

TEST(Overlap, ListsPartsAndPlayersAndRespectsTurns) {
    EXPECT_EQ(in_scene("{name = 'turned', kind = 'trigger', pos = {5, 1, 5}, size = {2, 2, 2}, rot = 45}", R"(
        scene.player_entered:wait()
        local nodes, players = scene:overlap({2, 1, 2}, {6, 1, 6})
        print(#nodes, nodes[1].name, #players)
        nodes, players = scene:overlap({3.8, 1, 3.8}, {0.5, 0.5, 0.5})
        print(#nodes, #players))"),
              "1\tturned\t1\n0\t0\n");
}

TEST(Touch, BeginsOnceAndEndsForStandingPressingAndOverlapping) {
    Play play(
        scene_with(R"({name = 'g', {name = 'zone', kind = 'trigger', pos = {0, 1, -1.5}, size = {2, 2, 0.01}},
        {name = 'wall', kind = 'barrier', pos = {0, 1, -4}, size = {2, 2, 1}}})",
                   R"(
        scene:find("floor").touched:connect(function(player, part) print("on", part.name, player.name) end)
        scene:find("g").touched:connect(function(_, part) print("begin", part.name) end)
        scene:find("g").touch_ended:connect(function(_, part) print("end", part.name) end))"));
    EXPECT_EQ(play.hold({Button::up}, 60).hold({Button::down}, 2).log(),
              "on\tfloor\tPlayer1\nbegin\tzone\nend\tzone\nbegin\twall\nend\twall\n");
}

TEST(Touch, AFastPlayerCannotSkipAThinTrigger) {
    EXPECT_EQ(in_scene("{name = 'line', kind = 'trigger', pos = {5, 1, 0}, size = {0.01, 2, 2}}", R"(
        scene:find("line").touched:connect(function() print("crossed") end)
        scene.player_entered:wait():push({100, 0, 0}))",
                       20),
              "crossed\n");
}

TEST(Touch, ACoinThatTwoPlayersReachTogetherScoresOnce) {
    EXPECT_EQ(
        log_of(scene_with(
                   "{name = 'coin', pos = {0, 1, 0}, size = {1, 1, 1}, collides = false}",
                   "scene:find('coin').touched:connect(function(p, coin) print(p.name) coin:destroy() end)"),
               3, {.seats = 2}),
        "Player1\n");
}

TEST(Touch, AFastSolidCannotSkipAPlayerAndAGroupHearsADestroyedPartsTouchEnd) {
    EXPECT_EQ(in_scene(R"({name = 'bullet', pos = {-5, 1, 0}, size = {0.3, 0.3, 0.3}, velocity = {60, 0, 0}},
        {name = 'g', {name = 'zone', kind = 'trigger', size = {9, 9, 9}}})",
                       R"(
        scene:find("g").touch_ended:connect(function(_, part) print("ended", part.exists) end)
        scene:find("bullet").touched:wait()
        scene:find("g/zone"):destroy())",
                       9),
              "ended\tfalse\n");
}

TEST(Trigger, HearsPartsThatMoveInPassThroughOrArePutIn) {
    EXPECT_EQ(in_scene(R"({name = 'goal', kind = 'trigger', pos = {10, 0.5, 0}, size = {1, 2, 9}},
        {name = 'ball', pos = {5, 1, 2}, size = {1, 1, 1}, velocity = {6, 0, 0}},
        {name = 'bullet', pos = {-0.5, 1, -2}, size = {0.1, 0.1, 0.1}, velocity = {90, 0, 0}},
        {name = 'sitter', pos = {10, 1, 4}, size = {1, 1, 1}, spin = 90},
        {name = 'box', pos = {50, 1, 0}, size = {1, 1, 1}})",
                       R"(
        scene:find("goal").entered:connect(function(node) print(node.name) end)
        task.wait(50)
        scene:find("box").pos = {10, 1, 0})",
                       60),
              "bullet\nball\nbox\n");
}

}  // namespace
}  // namespace ws::test
