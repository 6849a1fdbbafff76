#include "core/view/camera.hpp"

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/world/query.hpp"
#include "core/world/walker.hpp"

namespace ws::test {
namespace {

/// A walker with a camera on it.
struct Filmed : Walker {
    std::unique_ptr<Player> player = std::make_unique<Player>();
    std::unique_ptr<World> world = std::make_unique<World>();
    Camera camera;

    Filmed() {
        player->id = {0, 1};
        player->scene = scene->id;
        world->players = {player.get(), 1};
        world->scenes = {scene.get(), 1};
        add_floor();
    }

    void film(const Controls& controls, const Command& command = {}) {
        steer(camera, controls);
        tick(command);
        player->character = body;
        follow(camera, *world, *player);
    }
};

TEST(Camera, IsNeverInsideAWallInAnyModeOrBetweenTicks) {
    for (int seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        const auto between = [&random](int low, int high) {
            return Vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
        };
        Filmed filmed;
        for (int count = 0; count < 40; ++count) {
            filmed.add({between(-8000, 8000), between(100, 5000), random.between(0, 7) * eighth_turn,
                        count % 3 == 0 ? Shape::wedge : Shape::block});
        }
        filmed.scene->settings.has_camera = true;
        filmed.scene->settings.camera = between(-4000, 4000);
        filmed.stand_at({});
        Controls controls;
        Command command;
        for (int tick = 0; tick < 200; ++tick) {
            if (tick % 10 == 0) {
                const Vec3 look = between(-127, 127);
                controls = {random.between(0, 4) == 0 ? bit(Button::camera_mode) : Buttons{},
                            {},
                            {static_cast<std::int8_t>(look.x), static_cast<std::int8_t>(look.y)}};
                command = toward(random.between(0, 3599));
                command.jump = look.z > 0;
                filmed.camera.shake = 500;
                filmed.camera.shake_ticks = look.z % 4;
            }
            filmed.film(controls, command);
            for (const Fraction share : {whole / 3, whole}) {
                const Vec3 eye = view_between(filmed.camera, *filmed.scene, 0, share).eye;
                ASSERT_TRUE(overlapping(*filmed.scene, make_solid(box_around(eye, all_axes(20)))).empty())
                    << "seed " << seed << ", tick " << tick << ", share " << share;
            }
        }
    }
}

TEST(Camera, DucksInFrontOfAWallAndDrawsBackWhenItIsGone) {
    Filmed filmed;
    const Slot wall = filmed.add({{0, 5000, 3000}, {10000, 10000, 1000}});
    filmed.stand_at({});
    filmed.film({});
    EXPECT_EQ(filmed.camera.view.eye.z, 2280);
    remove_node(*filmed.scene, wall);
    for (int tick = 0; tick < 40; ++tick) filmed.film({});
    EXPECT_EQ(filmed.camera.boom, filmed.camera.distance);
}

TEST(Camera, SwingsInBehindALongSidewaysWalkButNotAShortOne) {
    Filmed filmed;
    filmed.stand_at({});
    for (int tick = 0; tick < 30; ++tick) filmed.film({}, toward(quarter_turn));
    EXPECT_EQ(filmed.camera.yaw, 0);
    for (int tick = 0; tick < 120; ++tick) filmed.film({}, toward(quarter_turn));
    EXPECT_GT(filmed.camera.yaw, 60 * degree);
    EXPECT_LT(filmed.camera.yaw, quarter_turn);
}

TEST(Camera, ItsButtonCyclesTheModes) {
    Filmed filmed;
    filmed.stand_at({});
    for (const CameraMode mode : {CameraMode::first, CameraMode::fixed, CameraMode::third}) {
        for (const Buttons buttons : {bit(Button::camera_mode), bit(Button::camera_mode), Buttons{}})
            filmed.film({buttons});
        EXPECT_EQ(filmed.camera.mode, mode);
        EXPECT_EQ(shows_own_avatar(filmed.camera, *filmed.player), mode != CameraMode::first);
    }
}

}  // namespace
}  // namespace ws::test
