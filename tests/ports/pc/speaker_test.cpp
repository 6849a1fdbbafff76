#include "ports/pc/speaker.hpp"

#include <cmath>
#include <cstdlib>

#include <gtest/gtest.h>

namespace ws {
namespace {

/// A game that hums and a card that listens, each by its own clock.
struct Rig {
    SoundQueue queue;
    int made = 0;
    double owed = 0;
    int last = 0;
    int steepest = 0;
    int silent_run = 0;
    int gaps = 0;

    void push_tick() {
        std::array<std::int16_t, std::size_t{2} * frames_per_tick> stereo{};
        for (std::int16_t& level : stereo)
            level = static_cast<std::int16_t>(10000 * std::cos(made++ / 200.0));
        queue.push(stereo);
    }

    void pass_ticks(double ticks) {
        std::array<std::int16_t, 1024> stereo{};
        for (owed += ticks * frames_per_tick; owed >= 512; owed -= 512) {
            queue.pull(stereo);
            for (const int level : stereo) {
                steepest = std::max(steepest, std::abs(level - last));
                silent_run = level == 0 ? silent_run + 1 : 0;
                gaps += static_cast<int>(silent_run == 20);
                last = level;
            }
        }
    }

    void run(int ticks, double card_speed = 1) {
        for (; ticks > 0; --ticks) {
            push_tick();
            pass_ticks(card_speed);
        }
    }
};

TEST(Speaker, FollowsACardThatRunsFastOrSlow) {
    for (const double card_speed : {0.998, 1.002}) {
        Rig rig;
        rig.run(1200, card_speed);
        EXPECT_EQ(rig.gaps, 1);  // Before the first frame.
        EXPECT_LT(rig.steepest, 300);
        EXPECT_LT(rig.queue.frames(), 2 * SoundQueue::margin_frames);
    }
}

TEST(Speaker, HidesASlightlyLateTick) {
    Rig rig;
    rig.run(30);
    rig.pass_ticks(0.4);
    rig.run(30);
    EXPECT_EQ(rig.gaps, 1);
}

TEST(Speaker, NeitherClicksNorLagsAfterAStall) {
    Rig rig;
    rig.run(30);
    rig.pass_ticks(10);
    for (int tick = 0; tick < 10; ++tick) rig.push_tick();
    rig.run(30);
    EXPECT_EQ(rig.gaps, 2);
    EXPECT_LT(rig.steepest, 400);
    EXPECT_LT(rig.queue.frames(), 3 * frames_per_tick);
}

TEST(Speaker, OpensOnFirstUseAndIsSilentWithoutADevice) {
    for (const auto& [driver, opens] : {std::pair{"dummy", true}, {"absent", false}}) {
        setenv("SDL_AUDIODRIVER", driver, 1);
        Speaker speaker;
        EXPECT_FALSE(speaker.is_open());
        speaker.play(std::array<std::int16_t, 64>{});
        EXPECT_EQ(speaker.is_open(), opens);
    }
}

}  // namespace
}  // namespace ws
