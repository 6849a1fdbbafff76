// The hub, the engine's menu and the settings, worked with nothing but a virtual controller.

#include "core/shell/shell.hpp"

#include <gmock/gmock.h>
#include <malloc.h>

#include "core/ui/font.hpp"
#include "desktop/library.hpp"
#include "pack/files.hpp"
#include "support/play.hpp"

namespace ws::test {
namespace {

using testing::ElementsAre;
using enum Button;

std::vector<Byte> package_of(const std::string& id, Files files = {}, int version = 1) {
    files["experience.lua"] = "return {id = '" + id + "', title = '" + id + std::to_string(version) +
                              "', version = " + std::to_string(version) + ", api = 1, start = 'start'}";
    return Play(files).package();
}

class Shells : public testing::Test {
protected:
    void SetUp() override {
        std::string name = std::filesystem::temp_directory_path() / "ws64-shell-XXXXXX";
        home = mkdtemp(name.data());
        setenv("WS64_HOME", home.c_str(), 1);
    }

    void TearDown() override { std::filesystem::remove_all(home); }

    /// With one built-in game, "first", which has these files.
    void open(const Files& files = {}) {
        packages = {package_of(std::string(hub_id)), package_of("first", files)};
        library = std::make_unique<PcLibrary>(std::array<Bytes, 2>{packages[0], packages[1]}, home / "games");
        storage = std::make_unique<SaveFile>(home, "settings");
        shell = std::make_unique<Shell>(*library, *storage, problems);
        shell->open_hub({});
    }

    void wait(int ticks, const Controls& controls = {}) {
        for (int tick = 0; tick < ticks; ++tick) shell->tick(controls);
    }

    /// Returns where that leads.
    std::string press(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) {
            wait(1, {.buttons = bit(button)});
            wait(12);
        }
        return shell->path().c_str();
    }

    void drop_in(const std::string& name, Bytes bytes) {
        EXPECT_TRUE(write_file(home / "games" / name, bytes, problems));
        wait(ticks_per_second);
    }

    std::vector<std::string> titles() const {
        std::vector<std::string> all;
        for (const Listing* listing : library->listings()) all.emplace_back(listing->manifest.title.view());
        return all;
    }

    /// Whether this word is on the screen.
    bool shows(std::string_view text) {
        const auto ui = std::make_unique<UiList>();
        shell->draw({}, whole, *ui);
        std::vector<GlyphId> shown;
        for (const UiCommand& command : *ui) {
            if (command.kind == UiCommand::Kind::glyph) shown.push_back(command.glyph);
        }
        return std::search(shown.begin(), shown.end(), text.begin(), text.end(),
                           [](GlyphId glyph, char letter) { return glyph == glyph_for(letter); }) !=
               shown.end();
    }

    const World& world() const { return library->game()->session().world(); }
    const Player& player() const { return world().players[0]; }

    std::filesystem::path home;
    Problems problems;
    std::array<std::vector<Byte>, 2> packages;
    std::unique_ptr<PcLibrary> library;
    std::unique_ptr<SaveFile> storage;
    std::unique_ptr<Shell> shell;
};

TEST_F(Shells, GoFromTheHubToAGameToItsMenuAndBack) {
    open();
    EXPECT_TRUE(shows("first1"));
    EXPECT_EQ(press({a}), "/play/first");
    EXPECT_EQ(shell->input_mode(), InputMode::game);
    EXPECT_EQ(press({b, menu}), "/play/first/menu");
    EXPECT_EQ(press({down, a}), "/play/first/menu/settings");
    EXPECT_EQ(press({b, b}), "/play/first");
    EXPECT_EQ(press({menu, menu}), "/play/first");
    EXPECT_EQ(press({menu, up, a}), "/hub");
    EXPECT_EQ(press({b, menu}), "/hub");
    press({left, a});
    EXPECT_TRUE(shell->is_over());
    EXPECT_EQ(library->game(), nullptr);
}

TEST_F(Shells, PauseTheGameInTheMenuAndKeepTheResumingPressFromIt) {
    open();
    press({a, menu});
    const Tick paused_at = world().now;
    wait(30);
    EXPECT_EQ(world().now, paused_at);
    wait(6, {.buttons = bit(a)});
    EXPECT_EQ(world().now, paused_at + 5);
    EXPECT_EQ(player().character.pose.pos.y, 0);
    wait(1);
    wait(3, {.buttons = bit(a)});
    EXPECT_GT(player().character.pose.pos.y, 0);
}

TEST_F(Shells, OpenTheMenuWhateverTheGameHasCaptured) {
    open({{"client", "ui.capture(ui.new{}) task.wait(1) while true do ui.prompt_text{} end"}});
    EXPECT_EQ(press({a, menu}), "/play/first/menu");
    press({b});
    EXPECT_EQ(shell->input_mode(), InputMode::typing);
    wait(1, {.typed = typed_escape});
    wait(10);
    EXPECT_TRUE(shell->is_playing());
    wait(1, {.typed = typed_escape});
    EXPECT_TRUE(shell->is_in_engine_menu());
}

TEST_F(Shells, OfferAGamesOwnPauseScreens) {
    open({{"client", R"(
        ui.pause_screen("Gone", ui.new{})
        ui.pause_screen("Gone", nil)
        ui.pause_screen("Map", ui.new{{kind = "button", text = "Treasure"}}))"}});
    press({a});
    EXPECT_FALSE(shows("Treasure"));
    press({menu});
    EXPECT_TRUE(shows("Map"));
    EXPECT_FALSE(shows("Gone"));
    EXPECT_EQ(press({down, a}), "/play/first");
    EXPECT_TRUE(shows("Treasure"));
    press({b});
    EXPECT_FALSE(shows("Treasure"));
}

TEST_F(Shells, ReturnToTheHubWithAScriptsError) {
    open({{"server", "task.wait(60)\nerror('kaboom')"}});
    EXPECT_EQ(press({a}), "/play/first");
    wait(70);
    EXPECT_TRUE(shows("main.lua:2") && shows("kaboom"));
    EXPECT_EQ(press({a}), "/hub");
    EXPECT_FALSE(shows("kaboom"));
    EXPECT_EQ(press({a}), "/play/first");
}

TEST_F(Shells, ReturnToTheHubFromAGameThatCannotStart) {
    open({{"server", "error('early')"}});
    press({a});
    wait(5);
    EXPECT_EQ(press({}), "/hub");
    EXPECT_TRUE(shows("early"));
}

TEST_F(Shells, ShowAnErrorThatComesAsThePlayerLeaves) {
    open({{"server", "session.player_left:connect(function() error('late') end)"}});
    EXPECT_EQ(press({a, menu, up, a}), "/hub");
    EXPECT_TRUE(shows("late"));
}

TEST_F(Shells, SayWhyAFileWithATakenIdIsPassedOver) {
    open();
    drop_in("new.ws64", package_of("mine", {}, 2));
    drop_in("old.ws64", package_of("mine"));
    EXPECT_THAT(titles(), ElementsAre("first1", "mine2", "old.ws64"));
    EXPECT_THAT(library->listings()[2]->manifest.description.c_str(),
                testing::HasSubstr("same id as new.ws64"));
}

TEST_F(Shells, ListWhatIsDroppedIntoTheFolder) {
    open();
    drop_in("My Game.WS64", package_of("second"));
    drop_in("notes.txt", as_bytes("hello"));
    press({right});
    drop_in("A broken one.ws64", as_bytes("hello"));
    EXPECT_THAT(titles(), ElementsAre("first1", "A broken one.ws64", "second1"));
    EXPECT_EQ(press({a}), "/play/second");
    EXPECT_EQ(press({menu, up, a, left, a}), "/hub");
    EXPECT_TRUE(shows("Cannot"));

    drop_in("A broken one.ws64", package_of("first", {}, 2));
    std::filesystem::remove(home / "games/My Game.WS64");
    wait(ticks_per_second);
    EXPECT_THAT(titles(), ElementsAre("first2"));
}

TEST_F(Shells, TakeAPointer) {
    open();
    const auto click = [&](std::int16_t x, std::int16_t y) {
        wait(1, {.pointer = {true, true, x, y}});
        return press({zoom_in});
    };
    EXPECT_EQ(click(10, 10), "/hub");
    EXPECT_EQ(click(160, 215), "/hub/settings");
    EXPECT_EQ(click(220, 198), "/hub");
}

TEST_F(Shells, KeepSettingsAndApplyThemToGames) {
    open();
    EXPECT_EQ(press({right, a, a}), "/hub/settings");
    for (const char typed : std::string("\b\b\b\b\b\b\bAnn\r")) wait(1, {.typed = typed});
    press({down, right});
    const Color coat = player().outfit.coat;
    EXPECT_NE(coat, default_outfit(0).coat);
    press({down, down, down, down, down, right, down, a});
    shell->shut_down();

    open();
    press({a});
    EXPECT_EQ(player().name.view(), "Ann");
    EXPECT_EQ(player().outfit.coat, coat);
    wait(1, {.look = {Stick::full, 0}});
    EXPECT_EQ(library->game()->whereabouts().camera.yaw, 7 * degree);
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Shells, SilenceSoundsAtNoVolume) {
    const auto is_heard = [&] {
        std::vector<std::int16_t> frames(std::size_t{2} * mix_rate);
        shell->audio()->mix(frames);
        shell->audio()->play(SoundId::coin);
        shell->audio()->mix(frames);
        return std::count(frames.begin(), frames.end(), 0) < std::ssize(frames);
    };
    open();
    press({a, menu, down, a, down});
    EXPECT_TRUE(is_heard());
    wait(60, {.buttons = bit(left)});
    EXPECT_FALSE(is_heard());
}

TEST_F(Shells, OpenTheSampleOfStoredSettings) {
    std::filesystem::copy_file(WS_SOURCE_DIR "/tests/samples/format-1.settings", home / "settings.save");
    SaveFile file(home, "settings");
    const Settings settings = load_settings(file, problems);
    EXPECT_EQ(settings.profile.name.view(), "Ann");
    EXPECT_EQ(settings.profile.outfit.coat, (Color{255, 146, 48}));
    EXPECT_EQ(settings.camera_speed, 5);
    EXPECT_TRUE(settings.invert_x && !settings.invert_y);
}

TEST_F(Shells, StoreWhatAGameSavesAsItsPlayerLeaves) {
    open({{"server", R"(
        session.player_joined:connect(function(player) assert(not player.save:get("left"), "welcome") end)
        session.player_left:connect(function(player) player.save:set("left", true) end))"}});
    press({a, menu, up, a, a});
    wait(5);
    EXPECT_TRUE(shows("welcome"));
}

TEST_F(Shells, SayWhenASaveIsLostDuringAGameAndAsItIsLeft) {
    open({{"server", R"(
        session.player_joined:connect(function(player) player.save:set("came", true) end)
        session.player_left:connect(function(player) player.save:set("left", true) end))"}});
    ASSERT_TRUE(write_file(home / "saves", as_bytes("in the way of the folder"), problems));
    press({a});
    wait(ticks_per_second);
    EXPECT_TRUE(shows("saved."));
    wait(5 * ticks_per_second);
    EXPECT_FALSE(shows("saved."));
    EXPECT_EQ(press({menu, up, a}), "/hub");
    EXPECT_TRUE(shows("saved:"));
}

TEST_F(Shells, UseNoMoreMemoryAfterAThousandGames) {
    open({{"client", "ui.new{kind = 'text', text = string.rep('x', 20)}"}});
    const auto memory_after = [&](int games) {
        int played = 0;
        for (int game = 0; game < games; ++game) {
            played += press({a}) == "/play/first" ? 1 : 0;
            press({menu, up, a});
        }
        EXPECT_EQ(played, games);
        const struct mallinfo2 heap = mallinfo2();
        return heap.uordblks + heap.hblkhd;
    };
    const std::size_t settled = memory_after(20);
    EXPECT_EQ(memory_after(1000), settled);
}

}  // namespace
}  // namespace ws::test
