#include <set>

#include <gtest/gtest.h>

#include "core/world/world_hash.hpp"
#include "support/models.hpp"
#include "support/play.hpp"
#include "support/scenes.hpp"

namespace ws::test {
namespace {

/// A deck of 4 x 1 x 4 that collides, with a flag on it that does not.
std::string lift_model() {
    return glb_of(
        {{box_object("deck", {-2, 0, -2}, {2, 1, 2}), box_object("col_deck", {-2, 0, -2}, {2, 1, 2}, 0),
          box_object("flag", {0, 1, 0}, {1, 2, 1}, 0)},
         {steady_animation("slide", 0, 30, {3, 0, 0}), steady_animation("soar", 0, 10, {0, 8, 0}),
          steady_animation("turn", 0, 30, {}, 90),
          steady_animation("grow", 0, 30, {}, 0, {0, 1, 0}, {0, 4, 0}),
          steady_animation("wave", 2, 30, {}, 90, {1, 0, 0})}});
}

/// The script sees the lift as `lift`, and `after(ticks, at, act)` puts the player somewhere, acts, and
/// waits.
Files lift_scene(const std::string& script, const std::string& fields = "") {
    Files files = scene_with(
        "{name = 'lift', pos = {0, 0.5, -10}, size = {4, 1, 4}, model = 'lift', " + fields + "}", R"(
        local lift = scene:find('lift')
        local function stand(at) task.wait(1) session.players()[1]:teleport(at, 0) task.wait(3) end
        local function top(x)
            local hit = scene:raycast(vec(x, 20, -10), vec(0, -1, 0), 30)
            return hit.pos.y
        end
    )" + script);
    files["models/lift.glb"] = lift_model();
    return files;
}

Pose pose_after(const std::string& script) {
    Play play(lift_scene(script));
    EXPECT_EQ(play.tick(60).log(), "");
    return play.player().character.pose;
}

testing::AssertionResult fails_with(const Files& files, std::string_view words) {
    const std::string log = log_of(files, 3);
    return log.find(words) != std::string::npos ? testing::AssertionSuccess()
                                                : testing::AssertionFailure() << log;
}

TEST(Animation, CarriesARider) {
    EXPECT_EQ(pose_after("stand{1, 1, -10} lift:play('slide')").pos, (Vec3{4000, 1000, -10000}));
    EXPECT_EQ(pose_after("stand{1, 1, -10} lift:play('soar')").pos, (Vec3{1000, 9000, -10000}));
    EXPECT_EQ(pose_after("stand{1, 1, -10} lift:play('grow')").pos, (Vec3{1000, 3000, -10000}));
}

TEST(Animation, TurnsARiderSmoothlyEvenAtACorner) {
    const Pose pose = pose_after("stand{2, 1, -8} lift:play('turn')");
    EXPECT_LE(longest_side(pose.pos - Vec3{2000, 1000, -12000}), 3) << pose.pos;
    EXPECT_EQ(pose.rot, quarter_turn);
}

TEST(Animation, PushesWhoeverIsInTheWay) {
    EXPECT_EQ(pose_after("stand{3, 0, -10} lift:play('slide')").pos, (Vec3{5350, 0, -10000}));
}

TEST(Animation, CatchesAFallingPlayerWhileItRisesFast) {
    EXPECT_EQ(pose_after("stand{0, 4, -10} lift:play('soar')").pos.y, 9000);
}

TEST(Animation, SnapsAShapesTurnTo45Degrees) {
    EXPECT_EQ(log_of(lift_scene("for _, rot in ipairs{22, 23, 67, 68} do lift:pose('deck', {rot = rot}) "
                                "print(top(2.5) > 0.5) end")),
              "false\ntrue\ntrue\nfalse\n");
}

TEST(Animation, HoldsItsEndUnlessItLoopsAndStopsAtRest) {
    const std::string script = R"(
        local function show() print(lift.animation, math.round(top(0) * 10)) end
        task.wait(1)
        lift:play('soar') task.wait(15) show()
        lift:play('soar', {loop = true}) task.wait(15) show()
        lift:play('soar', {speed = 0.5}) task.wait(5) show()
        lift:play('soar', {speed = -1}) task.wait(1) show()
        lift:stop() show())";
    EXPECT_EQ(log_of(lift_scene(script), 40), "soar\t90\nsoar\t50\nsoar\t30\nsoar\t82\nnil\t10\n");
}

TEST(Animation, FieldLoopsAndRunsOnWhenWrittenAgain) {
    const std::string script = R"(
        task.wait(1) local first = top(0)
        for _ = 1, 11 do lift.animation = 'soar' task.wait(1) end
        print(math.round((top(0) - first) * 10))
        lift.model = nil print(lift.animation))";
    EXPECT_EQ(log_of(lift_scene(script, "animation = 'soar'"), 20), "8\nnil\n");
}

TEST(Pose, AddsToTheAnimationIsClonedAndRestores) {
    const std::string script = R"(
        lift:play('soar') lift:pose('deck', {pos = {0, 1, 0}, scale = {1, 3, 1}})
        local copy = lift:clone() copy.pos = vec(20, 0.5, -10)
        task.wait(12) print(math.round(top(0)), math.round(top(20)))
        lift:pose('deck') print(math.round(top(0)), math.round(top(20))))";
    EXPECT_EQ(log_of(lift_scene(script), 20), "11\t11\n9\t11\n");
}

TEST(Pose, HasALimitThatDestroyingFrees) {
    EXPECT_EQ(log_of(lift_scene(
                  "lift:pose('flag', {rot = 1}) for _ = 1, 70 do lift:clone():destroy() end print('ok')")),
              "ok\n");
    EXPECT_TRUE(fails_with(lift_scene("for _ = 1, 65 do lift:clone():pose('flag', {rot = 1}) end"),
                           "at most 64 sub-objects"));
}

TEST(Animation, MistakesAreExplained) {
    EXPECT_TRUE(fails_with(
        lift_scene("", "animation = 'slid'"),
        "scenes/start.lua/lift: the model 'lift' has no animation 'slid' (did you mean 'slide'?)"));
    EXPECT_TRUE(fails_with(lift_scene("lift:play('wav')"), "did you mean 'wave'?"));
    EXPECT_TRUE(fails_with(lift_scene("lift:play('wave', {lop = true})"), "did you mean 'loop'?"));
    EXPECT_TRUE(fails_with(lift_scene("lift:pose('flg', {})"), "no sub-object 'flg' (did you mean 'flag'?)"));
    EXPECT_TRUE(
        fails_with(lift_scene("lift:pose('deck', {rot = {10, 0, 0}})"), "only about the vertical axis"));
    EXPECT_TRUE(fails_with(lift_scene("lift:pose('flag', {scale = -1})"), "from 0 to 16"));
    EXPECT_TRUE(fails_with(lift_scene("scene:find('floor'):play('wave')"), "needs a 'model'"));
}

TEST(Animation, IsInTheStateHashEvenWhereNothingCollides) {
    std::set<std::uint64_t> hashes;
    for (const char* script :
         {"", "lift:play('wave')", "lift:play('wave', {speed = 2})", "lift:play('wave', {loop = true})",
          "lift:pose('flag', {rot = {1, 0, 0}})", "lift:pose('flag', {rot = {2, 0, 0}})"}) {
        Play play(lift_scene(script));
        ASSERT_EQ(play.tick().log(), "");
        StateHash hash;
        hash_world(hash, play.game->session().world());
        EXPECT_TRUE(hashes.insert(hash.value()).second) << script;
    }
}

TEST(Transparency, ReadsWritesAndTweens) {
    const std::string script = R"(
        print(lift.transparency)
        lift:tween({transparency = 1}, 4).finished:wait() print(lift.transparency)
        lift.transparency = nil print(lift.transparency))";
    EXPECT_EQ(log_of(lift_scene(script, "transparency = 0.5"), 8), "0.5\n1\n0\n");
    EXPECT_TRUE(fails_with(lift_scene("", "transparency = 50"), "from 0 to 1"));
}

}  // namespace
}  // namespace ws::test
