#include <gtest/gtest.h>

#include "core/world/walker.hpp"

namespace ws::test {
namespace {

TEST(Character, WalksAndRunsAtThePublishedSpeeds) {
    Walker walker;
    walker.add_floor();
    walker.stand_at({});
    walker.tick(toward(0), 30);
    EXPECT_EQ(walker.pos(), (Vec3{0, 0, -4500}));
    walker.tick(toward(2700, true), 30);
    EXPECT_EQ(walker.pos(), (Vec3{7500, 0, -4500}));
    EXPECT_EQ(walker.body.pose.rot, 2700);
}

TEST(Character, AnOddSpeedNeverDrifts) {
    Walker walker;
    walker.add_floor();
    walker.stand_at({});
    walker.body.walk_speed = 251;
    walker.tick(toward(0), 3000);
    EXPECT_EQ(walker.pos().z, -25100);
}

TEST(Character, AnOverlongCommandIsNoFaster) {
    Walker walker;
    walker.add_floor();
    walker.stand_at({});
    walker.tick({.move_x = 30000}, 30);
    EXPECT_EQ(walker.pos().x, 4500);
}

TEST(Character, JumpsOntoALedgeOfItsJumpHeightAndNoHigher) {
    for (const auto& [height, reached] : {std::pair{1300, true}, {1340, false}}) {
        Walker walker;
        walker.add_floor();
        walker.add({{0, height / 2, -5350}, {4000, height, 10000}});
        walker.stand_at({});
        walker.tick(jumping(toward(0)));
        walker.tick(toward(0), 30);
        EXPECT_EQ(walker.pos().y, reached ? height : 0);
    }
}

TEST(Character, StepsUpAndDownLowLedgesOnly) {
    for (const auto& [height, climbed] : {std::pair{350, true}, {351, false}}) {
        Walker walker;
        walker.add_floor();
        walker.add({{0, height - 500, -2000}, {4000, 1000, 2000}});
        walker.stand_at({});
        for (int tick = 0; tick < 30; ++tick) {
            walker.tick(toward(0));
            EXPECT_TRUE(walker.grounded());
        }
        EXPECT_EQ(walker.pos(), (Vec3{0, 0, climbed ? -4500 : -650}));
    }
}

class Turned : public testing::TestWithParam<Angle> {};
INSTANTIATE_TEST_SUITE_P(Character, Turned, testing::Values(0, 450, 900, 1350, 1800, 2250, 2700, 3150));

TEST_P(Turned, WalksOverTenFlushBlocksAtAConstantSpeed) {
    Walker walker;
    for (int block = 0; block < 10; ++block) {
        walker.add({rotate({0, -500, -1003 * block}, GetParam()), {1000, 1000, 1003}, GetParam()});
    }
    walker.stand_at({});
    for (int tick = 0; tick < 60; ++tick) {
        walker.tick(toward(GetParam()));
        EXPECT_TRUE(walker.grounded());
        EXPECT_NEAR(length(walker.pos() - walker.body.before.pos), 150, 2);
    }
}

TEST_P(Turned, SlidesAlongTenFlushBlocksAtAConstantSpeed) {
    for (const Angle lean : {100, 450, 800}) {
        Walker walker;
        walker.add_floor();
        for (int block = 0; block < 10; ++block) {
            walker.add({rotate({-1200, 1000, -1003 * block}, GetParam()), {1000, 2000, 1003}, GetParam()});
        }
        walker.stand_at({});
        walker.tick(toward(GetParam() + 900), 5);
        const int expected = -direction(lean, 0, 150).z;
        while (rotate(walker.pos(), -GetParam()).z > -9000) {
            walker.tick(toward(GetParam() + lean));
            ASSERT_TRUE(walker.grounded());
            ASSERT_NEAR(-rotate(walker.pos() - walker.body.before.pos, -GetParam()).z, expected, 3);
        }
    }
}

TEST_P(Turned, StaysGroundedRunningUpAndDownAWedge) {
    Walker walker;
    walker.add_floor();
    walker.add({rotate({0, 2000, -4000}, GetParam()), {4000, 4000, 4000}, GetParam(), Shape::wedge});
    walker.add({rotate({0, 2000, -8000}, GetParam()), {4000, 4000, 4000}, GetParam()});
    walker.stand_at({});
    for (const auto& [heading, height] : {std::pair{GetParam(), 4000}, {GetParam() + half_turn, 0}}) {
        for (int tick = 0; tick < 32; ++tick) {
            walker.tick(toward(heading, true));
            ASSERT_TRUE(walker.grounded()) << "tick " << tick;
        }
        EXPECT_EQ(walker.pos().y, height);
    }
    EXPECT_LT(length(walker.pos()), 10);
}

TEST_P(Turned, CannotWalkUpOrStandOnASteepWedge) {
    Walker walker;
    walker.add_floor();
    walker.add({rotate({0, 3000, -4000}, GetParam()), {8000, 6000, 4000}, GetParam(), Shape::wedge});
    walker.stand_at({});
    walker.tick(toward(GetParam()), 60);
    EXPECT_EQ(walker.pos().y, 0);

    walker.stand_at(rotate({0, 6000, -4000}, GetParam()));
    walker.tick({}, 90);
    EXPECT_EQ(walker.pos().y, 0);
    EXPECT_TRUE(walker.grounded());
}

TEST(Character, StopsFlushAtACornerWithoutBeingShovedRoundIt) {
    Walker walker;
    walker.add_floor();
    walker.add({{1330, 1000, -3000}, {2000, 2000, 2000}});
    walker.stand_at({});
    walker.tick(toward(0, true), 30);
    EXPECT_EQ(walker.pos(), (Vec3{0, 0, -1650}));
}

TEST(Character, IsBlockedByALedgeUnderALowRoofAtAnyHeight) {
    for (const Length floor : {5000, 0, -100, -1000, -5000}) {
        Walker walker;
        walker.add_floor(floor);
        walker.add({{0, floor + 150, -3000}, {4000, 300, 2000}});
        walker.add({{0, floor + 2200, 0}, {8000, 1000, 12000}});
        walker.stand_at({0, floor, 0});
        walker.tick(toward(0), 30);
        EXPECT_EQ(walker.pos(), (Vec3{0, floor, -1650}));
    }
}

TEST(Character, FallsFromTheTickAfterItsHeadHitsARoof) {
    Walker walker;
    walker.add_floor();
    walker.add({{0, 2500, 0}, {4000, 1000, 4000}});
    walker.stand_at({});
    walker.tick(jumping());
    walker.tick();
    ASSERT_EQ(walker.pos().y, 400);
    walker.tick();
    EXPECT_LT(walker.pos().y, 400);
}

TEST(Character, CanStillJumpJustAfterLeavingAnEdge) {
    Walker walker;
    walker.add({{0, -500, 0}, {1000, 1000, 1000}});
    walker.stand_at({});
    while (walker.grounded()) walker.tick(toward(0));
    walker.tick(jumping());
    EXPECT_GT(walker.body.rise, 0);
    walker.tick({}, 5);
    const Speed rise = walker.body.rise;
    walker.tick(jumping());
    EXPECT_LT(walker.body.rise, rise);
}

TEST(Character, RidesALiftThatSinksTurnsSlidesAndStops) {
    Walker walker;
    const Slot lift = walker.add({{0, 20000, 0}, {8000, 400, 1000}});
    const Vec3 offset{3700, 200, 130};
    walker.stand_at(Vec3{0, 20000, 0} + offset);
    for (const auto& [velocity, spin] :
         {std::pair{Vec3{0, -14000, 0}, 0}, {{}, 770}, {{1234, -500, -777}, -333}}) {
        set_drift(*walker.scene, lift, velocity, spin);
        for (int tick = 0; tick < 100; ++tick) {
            walker.tick();
            ASSERT_TRUE(walker.grounded());
            ASSERT_EQ(walker.pos(), to_world(walker.scene->nodes[lift].world, offset));
            ASSERT_EQ(walker.body.pose.rot, walker.scene->nodes[lift].world.rot);
        }
    }
    set_drift(*walker.scene, lift, {}, 0);
    const Vec3 stopped = walker.pos();
    walker.tick({}, 30);
    EXPECT_EQ(walker.pos(), stopped);
}

TEST(Character, RidesInAFastCabin) {
    Walker walker;
    const Slot cabin = add_node(*walker.scene, no_slot);
    walker.add({.pos = {0, -100, 0}, .size = {1000, 200, 1000}, .parent = cabin});
    walker.add({.pos = {0, 1800, 0}, .size = {1000, 200, 1000}, .parent = cabin});
    walker.add({.pos = {-500, 850, 0}, .size = {200, 1700, 1000}, .parent = cabin});
    walker.add({.pos = {500, 850, 0}, .size = {200, 1700, 1000}, .parent = cabin});
    walker.stand_at({});
    set_drift(*walker.scene, cabin, {30000, 20000, 0}, 0);
    walker.tick({}, 30);
    EXPECT_EQ(walker.pos(), (Vec3{30000, 20000, 0}));
}

TEST(Character, IsLeftOnTheFloorThatALiftSinksThrough) {
    Walker walker;
    walker.add_floor();
    const Slot lift = walker.add({{0, 1000, 0}, {2000, 400, 2000}});
    walker.stand_at({0, 1200, 0});
    set_drift(*walker.scene, lift, {0, -3000, 0}, 0);
    walker.tick({}, 60);
    EXPECT_EQ(walker.pos(), Vec3{});
}

TEST(Character, IsPickedUpByALiftThatRisesFromBelow) {
    Walker walker;
    walker.add_floor();
    const Slot lift = walker.add({{0, -3000, 0}, {2000, 400, 2000}});
    walker.stand_at({});
    set_drift(*walker.scene, lift, {0, 18000, 0}, 0);
    walker.tick({}, 30);
    EXPECT_EQ(walker.pos(), (Vec3{0, 15200, 0}));
}

TEST(Character, IsPushedOutSidewaysByADescendingBlock) {
    Walker walker;
    walker.add_floor();
    const Slot block = walker.add({{200, 3000, 0}, {2000, 1000, 2000}});
    walker.stand_at({});
    set_drift(*walker.scene, block, {0, -2000, 0}, 0);
    walker.tick({}, 30);
    EXPECT_TRUE(walker.alive);
    EXPECT_EQ(walker.pos(), (Vec3{-1150, 0, 0}));
}

TEST(Character, IsCrushedWhenThereIsNoWayOut) {
    Walker walker;
    walker.add({{0, -50, 0}, {40000, 100, 40000}});
    const Slot block = walker.add({{0, 3000, 0}, {20000, 1000, 20000}});
    walker.stand_at({});
    set_drift(*walker.scene, block, {0, -2000, 0}, 0);
    walker.tick({}, 30);
    EXPECT_FALSE(walker.alive);
    EXPECT_EQ(walker.pos(), Vec3{});
}

TEST(Character, IsPushedAlongByAWall) {
    Walker walker;
    walker.add_floor();
    const Slot wall = walker.add({{-2000, 1000, 0}, {1000, 2000, 4000}});
    walker.stand_at({});
    set_drift(*walker.scene, wall, {3000, 0, 0}, 0);
    walker.tick({}, 60);
    EXPECT_EQ(walker.pos(), (Vec3{4850, 0, 0}));
}

TEST(Character, IsNeverLeftBehindAFastThinWall) {
    Walker walker;
    walker.add_floor();
    const Slot wall = walker.add({{-3000, 2000, 0}, {500, 4000, 10000}});
    walker.stand_at({});
    set_drift(*walker.scene, wall, {25000, 0, 0}, 0);
    walker.tick({}, 30);
    EXPECT_EQ(walker.pos(), (Vec3{22600, 0, 0}));
}

TEST(Character, IsLiftedByAPlatformThatGrowsFast) {
    Walker walker;
    const Slot platform = walker.add({{}, {4000, 1000, 4000}});
    walker.stand_at({0, 500, 0});
    ASSERT_TRUE(start_tween(
        *walker.scene, {.node = platform, .field = TweenField::size, .ticks = 5, .to = {4000, 9000, 4000}}));
    walker.tick({}, 6);
    EXPECT_EQ(walker.pos(), (Vec3{0, 4500, 0}));
}

TEST(Character, IsCarriedByAConveyor) {
    Walker walker;
    part_of(*walker.scene, walker.add_floor()).conveyor = {2000, 0, 0};
    walker.stand_at({});
    walker.tick({}, 30);
    EXPECT_EQ(walker.pos(), (Vec3{2000, 0, 0}));
    EXPECT_EQ(walker.body.velocity, Vec3{});
}

TEST(Character, LosesAPushWithinHalfASecondOnTheGround) {
    Walker walker;
    walker.add_floor();
    walker.stand_at({});
    push(walker.body, {40000, 0, 0});
    walker.tick({}, 15);
    const Vec3 stopped = walker.pos();
    EXPECT_GT(stopped.x, 8000);
    walker.tick();
    EXPECT_EQ(walker.pos(), stopped);
}

TEST(Character, NeverPassesAThinWallOrFloorAtFullSpeed) {
    Walker walker;
    walker.add({{0, -5, 0}, {100000, 10, 100000}});
    walker.add({{20000, 100000, 0}, {10, 200000, 100000}});
    walker.stand_at({0, 150000, 0});
    push(walker.body, {100000, -100000, 0});
    walker.tick({}, 120);
    EXPECT_EQ(walker.pos(), (Vec3{19645, 0, 0}));
}

TEST(Character, SinksSlowlySwimsUpAndLeapsOntoTheBank) {
    Walker walker;
    walker.add({.pos = {0, -5000, 0}, .size = {20000, 10000, 20000}, .kind = PartKind::water});
    walker.add({{0, -4700, -12000}, {20000, 10000, 20000}});
    walker.stand_at({0, -4000, 0});
    walker.tick({}, 30);
    EXPECT_EQ(walker.body.stance, Stance::swimming);
    EXPECT_NEAR(walker.pos().y, -4900, 150);
    walker.tick(jumping(toward(0)), 90);
    walker.tick({}, 30);
    EXPECT_EQ(walker.pos().y, 300);
    EXPECT_EQ(walker.body.stance, Stance::grounded);
}

TEST(Character, ClimbsHoldsAndLeavesALadder) {
    Walker walker;
    walker.add_floor();
    walker.add({.pos = {0, 2500, -1000}, .size = {1000, 5000, 200}, .kind = PartKind::ladder});
    walker.add({{0, 2500, -11100}, {4000, 5000, 20000}});
    walker.stand_at({});
    walker.tick(toward(0), 30);
    const Length held = walker.pos().y;
    EXPECT_GT(held, 2000);
    walker.tick({}, 30);
    EXPECT_EQ(walker.pos().y, held);
    walker.tick(toward(half_turn), 5);
    EXPECT_EQ(walker.pos().y, held - 500);
    walker.tick(toward(0), 60);
    EXPECT_EQ(walker.pos().y, 5000);
    EXPECT_LT(walker.pos().z, -2000);
}

TEST(Character, StaysWithinTheBoundsAndDiesBelowTheKillHeight) {
    Walker walker;
    walker.add({{0, -500, 0}, {20000, 1000, 2000}});
    walker.scene->settings.bounds = {{-3000, -90000, -9000}, {3000, 2000, 9000}};
    walker.stand_at({});
    walker.tick(toward(2700), 60);
    walker.tick(jumping());
    walker.tick();
    EXPECT_EQ(walker.pos(), (Vec3{2650, 400, 0}));
    walker.tick(toward(0), 200);
    EXPECT_FALSE(walker.alive);
    EXPECT_NEAR(walker.pos().y, walker.scene->settings.kill_y - 1000, 1000);
}

TEST(Character, IsPlacedOnTopOfAFloorThatItWouldBeIn) {
    Walker walker;
    walker.add_floor(500);
    walker.add_floor(1500);
    walker.stand_at({});
    EXPECT_EQ(walker.pos(), (Vec3{0, 1500, 0}));
    EXPECT_TRUE(walker.grounded());
}

TEST(Character, CollidesWithAModelsShapesInPlaceOfItsBox) {
    const std::array<CollisionShape, 2> posts{
        {{{{-1500, 1000, 0}}, {1000, 2000, 1000}}, {{{1500, 1000, 0}}, {1000, 2000, 1000}}}};
    const Rig arch{.shapes = posts};
    const std::array<const Rig*, 1> library{&arch};
    for (const auto& [z, end] : {std::pair{0, 4500}, {1500, 2150}}) {
        Walker walker;
        walker.scene->shapes = library;
        walker.add_floor();
        const Slot node = walker.add({{3000, 1000, 0}, {4000, 2000, 1000}, quarter_turn});
        part_of(*walker.scene, node).model = EntryId{0};
        refresh_part(*walker.scene, walker.scene->nodes[node].part);
        walker.stand_at({0, 0, z});
        walker.tick(toward(2700), 30);
        EXPECT_EQ(walker.pos().x, end);
    }
}

}  // namespace
}  // namespace ws::test
