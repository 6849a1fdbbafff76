#include "ports/gx/wii/remote.hpp"

#include <gmock/gmock.h>

namespace ws::gx {
namespace {

/// With these keys down, and the sensor bar's two ends at these places in the camera.
Controls after(Remote& remote, int keys, InputMode mode, std::initializer_list<Vec2> dots = {}) {
    std::vector<Byte> report{0x33, static_cast<Byte>(keys >> 8), static_cast<Byte>(keys), 0, 0, 0};
    for (const auto [x, y] : dots) {
        for (const int byte : {x, y, y >> 8 << 6 | x >> 8 << 4}) report.push_back(static_cast<Byte>(byte));
    }
    report.resize(18, 0xff);
    remote.hear(report);
    return remote.take_controls(mode, true);
}

TEST(Remote, TheDPadLooksWhileBIsHeldUnlessAScriptHasThat) {
    Remote remote({}, false);
    const Controls looking = after(remote, Remote::b | Remote::left, InputMode::game);
    EXPECT_EQ(looking.look, (Stick{-Stick::full, 0}));
    EXPECT_EQ(looking.move, Stick{});
    const Controls walking = remote.take_controls(InputMode::game, false);
    EXPECT_EQ(walking.buttons, bit(Button::c) | bit(Button::left));
    EXPECT_EQ(walking.look, Stick{});
}

TEST(Remote, RollingItDoesNotMoveThePointer) {
    Remote remote({}, false);
    const Pointer level = after(remote, 0, InputMode::menu, {{412, 314}, {612, 314}}).pointer;
    EXPECT_EQ(level, (Pointer{true, false, 160, 120}));
    EXPECT_EQ(after(remote, 0, InputMode::menu, {{634, 388}, {474, 268}}).pointer, level);
    EXPECT_FALSE(after(remote, 0, InputMode::game, {{412, 314}, {612, 314}}).pointer.present);
}

TEST(Remote, AClicksUntilTheDPadPutsThePointerAway) {
    Remote remote({}, false);
    const auto pointing = [&remote](int keys, int x) {
        return after(remote, keys, InputMode::menu, {{x, 314}, {x + 200, 314}});
    };
    const Controls click = pointing(Remote::a, 412);
    EXPECT_TRUE(click.pointer.down);
    EXPECT_EQ(click.buttons, 0);
    pointing(Remote::down, 412);
    const Controls press = pointing(Remote::a, 420);
    EXPECT_FALSE(press.pointer.present);
    EXPECT_EQ(press.buttons, bit(Button::a));
    EXPECT_TRUE(pointing(0, 500).pointer.present);
}

}  // namespace
}  // namespace ws::gx
