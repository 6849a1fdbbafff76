#include <gmock/gmock.h>

#include "support/play.hpp"

namespace ws::test {
namespace {

using testing::HasSubstr;

int triangles_of(Play& play) {
    return play.game->draw({}, whole).triangles;
}

Opacity fade_of(Play& play) {
    const auto ui = std::make_unique<UiList>();
    play.game->draw({}, whole);
    play.game->draw_ui(*ui, ButtonStyle::pad, whole);
    return ui->size() == 0 ? Opacity::none : ui->begin()->opacity;
}

TEST(Effects, ABurstAndABeamShowForTheirTime) {
    Play play(Files{{"client", R"(
        task.wait(2)
        effects.burst{pos = {0, 1, -3}, color = "#ff0000", count = 10}
        effects.beam{from = vec(-2, 1, -3), to = vec(2, 1, -3), ticks = 3})"}});
    const int plain = triangles_of(play.tick());
    EXPECT_EQ(triangles_of(play.tick(2)), plain + 20 + 4);
    EXPECT_EQ(triangles_of(play.tick(5)), plain + 20);
    EXPECT_EQ(triangles_of(play.tick(20)), plain);
    EXPECT_EQ(play.log(), "");
}

TEST(Effects, NeverTakeThePictureOverItsBudget) {
    Play play({{"client", "for _ = 1, 40 do effects.burst{pos = {0, 1, -3}, count = 500} end"}},
              {.strict = true});
    EXPECT_THAT(triangles_of(play.tick(2)), testing::AnyOf(limits::triangles - 1, limits::triangles));
    EXPECT_EQ(play.log(), "");
}

TEST(Effects, StayInTheSceneWhereTheyBegan) {
    Play play({{"client", "effects.beam{from = {0, 1, -3}, to = {1, 1, -3}, ticks = 300}"},
               {"scenes/other.lua", std::string("return {") + floor_node + "}"},
               {"server", "task.wait(5) session.players()[1]:go_to('other')"}});
    const int with_beam = triangles_of(play.tick());
    EXPECT_EQ(triangles_of(play.tick(10)), with_beam - 4);
}

TEST(Effects, AFadeCoversThePictureThenClears) {
    Play play(Files{{"client", "effects.fade({0, 0, 0}, 10)"}});
    EXPECT_EQ(fade_of(play.tick(5)), Opacity::half);
    EXPECT_EQ(fade_of(play.tick(5)), Opacity::full);
    EXPECT_EQ(fade_of(play.tick(5)), Opacity::half);
    EXPECT_EQ(fade_of(play.tick(5)), Opacity::none);
}

TEST(Effects, ASecondFadeKeepsThePictureCovered) {
    Play play(Files{{"client", "effects.fade({0, 0, 0}, 10) task.wait(10) effects.fade({0, 0, 0}, 10)"}});
    EXPECT_EQ(fade_of(play.tick(12)), Opacity::full);
    EXPECT_EQ(fade_of(play.tick(20)), Opacity::none);
}

TEST(Effects, OnTheServerAreAnErrorThatSaysWhereTheyBelong) {
    EXPECT_THAT(log_of({{"server", "effects.burst{}"}}), HasSubstr("'effects' is only for client scripts"));
}

TEST(Effects, NameAWrongOption) {
    EXPECT_THAT(log_of({{"client", "effects.burst{pos = {0, 0, 0}, colour = 1}"}}),
                HasSubstr("did you mean 'color'"));
    EXPECT_THAT(log_of({{"client", "effects.beam{from = {0, 0, 0}}"}}), HasSubstr("'to' must be"));
    EXPECT_THAT(log_of({{"client", "effects.fade('black', 1)"}}), HasSubstr("#rrggbb"));
}

}  // namespace
}  // namespace ws::test
