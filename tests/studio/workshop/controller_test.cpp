// The pages, from the hub on, with nothing but a controller.

#include "desktop/library.hpp"
#include "desktop/pc_shell.hpp"
#include "studio/mods/scratch_home.hpp"
#include "studio/workshop/workshop.hpp"

std::span<const ws::Bytes> ws::built_in_packages() {
    return {};
}

namespace ws::worlds {
namespace {

class Controller : public ScratchHome {
protected:
    Controller() { pc.shell.open_hub(usual_screen); }
    ~Controller() override { pc.shell.shut_down(); }

    void hold(Controls controls, Tick ticks) {
        controls.screen = usual_screen;
        for (; ticks > 0; --ticks) {
            workshop.bench().poll();
            pc.shell.tick(controls);
            ui.clear();
            pc.shell.draw(usual_screen, whole, ui);
        }
    }

    void press(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) {
            hold({.buttons = bit(button)}, 1);
            hold({}, 6);
        }
    }

    void build_folder(std::string_view scene) {
        write("game/experience.lua", "return {id = 'g', title = 'G', version = 1, api = 1, start = 'main'}");
        write("game/scenes/main.lua", scene);
        ASSERT_TRUE(workshop.bench().open_folder(root / "game")) << told();
        workshop.bench().build();
        hold({}, 6);
    }

    std::string scene_file() const {
        std::ifstream file(root / "game/scenes/main.lua");
        return {std::istreambuf_iterator<char>(file), {}};
    }

    int bricks() {
        int found = 0;
        workshop.bench().editor()->site().grid().for_each([&](Cell /*cell*/, std::string_view state) {
            found += state.starts_with("core:blocks/brick") ? 1 : 0;
        });
        return found;
    }

    std::string path() const { return std::string(pc.shell.path().view()); }

    int has_home = setenv("WS64_HOME", root.c_str(), 1);
    Terminal terminal;
    Window window;
    UiList ui;
    PcLibrary library{{}, root / "games"};
    PcShell pc{library, terminal};
    Workshop workshop{pc.shell, window, home, library, pc.port, heard};
};

using enum Button;

TEST_F(Controller, MakesAWorldBuildsInItTriesItAndDeletesIt) {
    press({right, a});
    ASSERT_EQ(path(), "/worlds");
    press({a});
    ASSERT_EQ(path(), "/worlds/My world") << "an empty list goes straight to a new world";

    hold({.buttons = bit(a)}, 2);
    hold({.buttons = bit(a), .move = {Stick::full, 0}}, 6);
    hold({.buttons = bit(a)}, 15);
    hold({.buttons = static_cast<Buttons>(bit(a) | bit(r))}, 1);
    hold({}, 1);
    const int built = bricks();
    EXPECT_EQ(built, 3 * 2);
    press({left});
    EXPECT_EQ(bricks(), 0);
    press({right, b});
    EXPECT_EQ(bricks(), built - 1);

    press({camera_mode});
    ASSERT_TRUE(pc.shell.is_playing()) << told();
    press({menu, up, a});
    ASSERT_EQ(path(), "/worlds/My world");
    press({left});
    EXPECT_EQ(bricks(), built) << "a try keeps the steps to undo";

    press({menu, up, a});
    ASSERT_EQ(path(), "/worlds");
    press({a, down, down, down, a, down, a});
    EXPECT_THAT(home.worlds(), testing::IsEmpty());
}

TEST_F(Controller, ARoomOverBudgetRefusesToPlayAndStaysEditable) {
    press({right, a, a});
    Editor& editor = *workshop.bench().editor();
    editor.project().edit([&] {
        CellBox{{-20, 5, -40}, {20, 5, -20}}.for_each([&](Cell cell) {
            if ((cell.x + cell.z) % 2 == 0) editor.site().set(cell, "core:blocks/ice/block");
        });
    });
    press({camera_mode});
    EXPECT_EQ(path(), "/worlds/My world");
    EXPECT_TRUE(heard.problems.has(ProblemId::over_budget));
    press({a});
    EXPECT_EQ(bricks(), 0) << "that press only closed the message";
    press({a});
    EXPECT_EQ(bricks(), 1);
}

TEST_F(Controller, AFolderIsSavedAfterEachEdit) {
    build_folder("return {{name = 'floor', pos = {0, -0.5, 0}, size = {40, 1, 40}}}");
    press({a});
    EXPECT_THAT(scene_file(), testing::HasSubstr("brick"));
    EXPECT_THAT(scene_file(), testing::HasSubstr("floor"));
}

TEST_F(Controller, AFileWithCommentsIsRewrittenOnlyAfterAgreeing) {
    const std::string scene = "-- Mine.\nreturn {{pos = {0, -0.5, 0}, size = {40, 1, 40}}}";
    build_folder(scene);
    press({a});
    ASSERT_EQ(path(), "/worlds/game/menu");
    press({b});
    EXPECT_EQ(path(), "/worlds/game");
    EXPECT_EQ(bricks(), 0);
    EXPECT_EQ(scene_file(), scene);
    press({a, down, a});
    EXPECT_EQ(path(), "/worlds/game");
    EXPECT_THAT(scene_file(), testing::HasSubstr("brick"));
}

TEST_F(Controller, AnEditInTheMenuAsksAboutCommentsToo) {
    build_folder("-- Mine.\nreturn {}");
    press({menu, down, down, down, down, a, right, down, a});
    EXPECT_THAT(scene_file(), testing::HasSubstr("gravity = 30"));
}

TEST_F(Controller, AnExportStaysInTheUsersFolderWhateverTheWorldIsCalled) {
    ASSERT_TRUE(home.create({"../up"}, heard));
    ASSERT_TRUE(workshop.bench().open_world("../up"));
    const std::filesystem::path folder = workshop.bench().export_world();
    EXPECT_EQ(canonical(folder).parent_path(), canonical(root / "exports"));
}

TEST_F(Controller, ATeleportIsPointedAtAPlaceInAnotherRoom) {
    press({right, a, a});
    Editor& editor = *workshop.bench().editor();
    editor.project().edit([&] {
        write_room(editor.project().document(), {"7", "cave"});
        editor.site().set({3, 0, 3}, "core:blocks/command[do=teleport]");
    });
    editor.selection = {{{{3, 0, 3}, {3, 0, 3}}}};
    press({menu, down, down, down, a, a, up, up, right, up, a});
    EXPECT_EQ(editor.site().room().name, "cave");
    press({a});
    EXPECT_EQ(editor.site().grid().get({3, 0, 3}),
              to_text({"core:blocks/command", {{"do", "teleport"}, {"room", "7"}, {"to", "0.5,-1,-5.5"}}}));
}

}  // namespace
}  // namespace ws::worlds
