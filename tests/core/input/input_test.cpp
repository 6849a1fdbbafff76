#include <gtest/gtest.h>

#include "core/input/actions.hpp"

namespace ws {
namespace {

constexpr Buttons a = bit(Button::a);
constexpr Buttons l = bit(Button::l);

/// A letter a tick: 'j' while jump is held, 'd' while dash is, else '.'.
std::string held_during(std::initializer_list<int> ticks, Buttons dash = a | l) {
    Actions actions;
    EXPECT_TRUE(actions.bind("dash", dash));
    std::string held;
    for (const int down : ticks) {
        actions.update(static_cast<Buttons>(down));
        if (actions.held(actions.find("jump"))) held += 'j';
        if (actions.held(actions.find("dash"))) held += 'd';
        if (!actions.held(actions.find("jump")) && !actions.held(actions.find("dash"))) held += '.';
    }
    return held;
}

TEST(Actions, AButtonInNoCombinationActsAtOnce) {
    EXPECT_EQ(held_during({a, a, 0}, l), "jj.");
}

TEST(Actions, PressesWithinTwoTicksCountAsTogether) {
    EXPECT_EQ(held_during({a, a, a | l, a | l}), "..dd");
    EXPECT_EQ(held_during({a, a, a, a}), "..jj");
}

TEST(Actions, ATapThatEndsWhileItWaitsStillCounts) {
    EXPECT_EQ(held_during({a, 0, 0}), ".j.");
}

TEST(Actions, ReleasingOneButtonEndsACombinationAndTheOtherStaysSpent) {
    EXPECT_EQ(held_during({a | l, a, a, a, a, 0, a, a, a}), "d.......j");
}

TEST(Actions, ACombinationMayHaveADirection) {
    EXPECT_EQ(held_during({bit(Button::up), bit(Button::up) | a}, bit(Button::up) | a), ".d");
}

TEST(Actions, UnboundNamesMakeRoom) {
    Actions actions;
    for (int count = 3; count < Actions::capacity; ++count)
        ASSERT_TRUE(actions.bind(std::to_string(count), l));
    EXPECT_FALSE(actions.bind("more", a));
    ASSERT_TRUE(actions.bind("run", 0));
    EXPECT_TRUE(actions.bind("more", a));
}

TEST(Controls, TheStickAndTheDirectionsAgreeAndADiagonalIsNoFaster) {
    EXPECT_EQ(normalised({.buttons = bit(Button::up) | bit(Button::left)}).move, (Stick{-90, 90}));
    EXPECT_EQ(normalised({.move = {100, -20}}).buttons, bit(Button::right));
    EXPECT_EQ(normalised({.move = {-128, 0}}).move, (Stick{-127, 0}));
}

TEST(Controls, TheCameraKeepsAButtonUntilAScriptBindsIt) {
    const CameraButtons shared{.zoom_in = l};
    EXPECT_EQ(with_camera_buttons({.buttons = l}, shared, a).buttons, l | bit(Button::zoom_in));
    EXPECT_EQ(with_camera_buttons({.buttons = l}, shared, l).buttons, l);
}

}  // namespace
}  // namespace ws
