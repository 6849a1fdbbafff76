#include "desktop/playback.hpp"

#include <gtest/gtest.h>

#include "pack/files.hpp"
#include "support/play.hpp"

namespace ws::test {
namespace {

class ThreePlayers : public testing::Test {
protected:
    void SetUp() override {
        std::string name = std::filesystem::temp_directory_path() / "ws64-playback-XXXXXX";
        home = mkdtemp(name.data());
        setenv("WS64_HOME", home.c_str(), 1);
        Play source({});
        ASSERT_TRUE(write_file(home / "game.ws64", source.package(), source));
        games =
            std::make_unique<NamedGame>(PlayArguments{.experience = home / "game.ws64", .players = 3}, false);
        ASSERT_TRUE(games->load({}, {}));
    }

    void TearDown() override { std::filesystem::remove_all(home); }

    Vec3 velocity_of(int seat) const {
        return games->game()->session().world().players[seat].character.velocity;
    }

    std::filesystem::path home;
    std::unique_ptr<NamedGame> games;
};

TEST_F(ThreePlayers, TheKeyboardMovesTheChosenOneAndEachGamepadItsOwn) {
    games->choose_seat(1);
    games->gamepads[2].buttons = bit(Button::down);
    for (int tick = 0; tick < 5; ++tick) ASSERT_TRUE(games->tick({.buttons = bit(Button::up)}));
    EXPECT_EQ(velocity_of(0).z, 0);
    EXPECT_LT(velocity_of(1).z, 0);
    EXPECT_GT(velocity_of(2).z, 0);
}

/// The hub ticks its scene only while that is running.
TEST_F(ThreePlayers, APausedGameRunsForTheOneTickThatIsStepped) {
    games->timeline()->pause();
    EXPECT_FALSE(games->is_running());
    games->timeline()->step();
    EXPECT_TRUE(games->is_running());
    EXPECT_TRUE(games->tick({}) && games->tick({}));
    EXPECT_FALSE(games->is_running());
    EXPECT_EQ(games->timeline()->present(), 1);
}

}  // namespace
}  // namespace ws::test
