// Layout, menus, the keyboard, labels and prompts, as a client script and a player meet them.

#include <gmock/gmock.h>

#include "pack/png.hpp"
#include "support/play.hpp"

namespace ws::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using enum Button;

std::array<int, 4> box_of(Play& play, std::string_view path, Screen screen = {}) {
    PlayerUi& ui = play.game->session().client(play.player().id).ui();
    ui.tree.arrange(screen, ui.menus.focus());
    const Rectangle& box = ui.tree[ui.tree.find(ui.tree.first_under(no_slot), path)].box;
    return {box.x, box.y, box.width, box.height};
}

std::vector<UiCommand> commands_of(Play& play) {
    const auto ui = std::make_unique<UiList>();
    play.game->draw({}, whole);
    play.game->draw_ui(*ui, ButtonStyle::pad, whole);
    return {ui->begin(), ui->end()};
}

Play& press(Play& play, std::initializer_list<Button> buttons) {
    for (const Button button : buttons) play.hold({button}).tick();
    return play;
}

/// A menu of the buttons "1" to "4", two by two, that prints what happens in it.
Files grid_menu(const std::string& more) {
    return {{"client", R"(
        menu = ui.new{size = {100, 100}, visible = false}
        for i = 1, 4 do
            local button = menu:add{kind = "button", name = tostring(i), size = {40, 20}, pos = {(i - 1) % 2 * 50, (i - 1) // 2 * 50}}
            button.focused:connect(function(gained) if gained then print(i) end end)
            button.activated:connect(function() print("chose", i) end)
        end
        menu.edge:connect(function(direction) print("edge", direction) end)
        ui.open(menu)
        )" + more}};
}

TEST(Layout, AnchorsFollowTheScreenAndAreThePivotToo) {
    Play play({{"client", "ui.load('hud')"}, {"ui/hud.lua", R"(return {
        {name = "a", kind = "bar", anchor = "bottom_right", pos = {-4, -4}},
        {name = "b", anchor = "center", size = {40, 20}, {name = "c", anchor = "top", size = {10, 10}}}})"}});
    EXPECT_THAT(box_of(play, "a", {256, 192}), ElementsAre(188, 180, 64, 8));
    EXPECT_THAT(box_of(play, "a", {427, 240}), ElementsAre(359, 228, 64, 8));
    EXPECT_THAT(box_of(play, "b/c"), ElementsAre(155, 110, 10, 10));
}

TEST(Layout, HasNineAnchors) {
    const std::string anchors[] = {"top_left", "top",         "top_right", "left",        "center",
                                   "right",    "bottom_left", "bottom",    "bottom_right"};
    std::string elements;
    for (const std::string& anchor : anchors)
        elements.append("{size = {20, 20}, name = '")
            .append(anchor)
            .append("', anchor = '")
            .append(anchor)
            .append("'},");
    Play play(Files{{"client", "ui.new{" + elements + "}"}});
    for (int place = 0; place < 9; ++place)
        EXPECT_THAT(box_of(play, anchors[place]), ElementsAre(place % 3 * 150, place / 3 * 110, 20, 20));
}

TEST(Layout, AlignsTextWithinItsSize) {
    const auto left_edge = [](const std::string& align) {
        Play play(
            Files{{"client", "ui.new{kind = 'text', text = 'H', size = {105, 0}, align = '" + align + "'}"}});
        return commands_of(play).back().x;
    };
    EXPECT_THAT((std::array{left_edge("left"), left_edge("center"), left_edge("right")}),
                ElementsAre(0, 50, 100));
}

TEST(Layout, ASlicedImageKeepsTheSizeOfItsEdges) {
    const std::vector<Byte> png = encode_png(std::vector<std::uint32_t>(64, 0xff0000), 8, 8);
    Play play({{"textures/card.png", std::string(as_text(png))},
               {"client", "ui.new{kind = 'image', image = 'card', slice = 3, size = {50, 20}}"}});
    const std::vector<UiCommand> pieces = commands_of(play);
    ASSERT_EQ(pieces.size(), 9);
    EXPECT_THAT((std::array{pieces[8].x, pieces[8].y, pieces[8].width}), ElementsAre(47, 17, 3));
    EXPECT_THAT((std::array{pieces[4].width, pieces[4].height}), ElementsAre(44, 14));
    EXPECT_THAT(pieces[4].texels, ElementsAre(3, 3, 2, 2));
}

TEST(Layout, ListsStackAndFitAndTextWraps) {
    Play play(Files{{"client", R"(ui.new{
        {name = "row", kind = "list", direction = "right", gap = 3, {size = {10, 5}}, {size = {9, 9}, visible = false}, {name = "last", size = {20, 7}}},
        {name = "words", kind = "text", wrap = true, size = {40, 0}, text = "one two three"}})"}});
    EXPECT_THAT(box_of(play, "row"), ElementsAre(0, 0, 33, 7));
    EXPECT_THAT(box_of(play, "row/last"), ElementsAre(13, 0, 20, 7));
    EXPECT_THAT(box_of(play, "words"), ElementsAre(0, 0, 40, 19));
}

TEST(Layout, ReportsEveryProblemWithItsElement) {
    EXPECT_EQ(
        log_of({{"ui/a.lua",
                 "return {{name = 'x', ancor = 'top'}, {kind = 'bar', text = 'no'}, {image = 'gone', size = "
                 "{1}}}"}}),
        "ui/a.lua/x: unknown field 'ancor' (did you mean 'anchor'?)\nui/a.lua/2: a bar has no 'text'; check "
        "its 'kind'\n"
        "ui/a.lua/3: 'size' must be {w, h} in pixels, not {1}\nui/a.lua/3: there is no textures/gone.png\n");
}

TEST(Layout, StrictModeReportsWhatLeavesTheSafeArea) {
    EXPECT_THAT(log_of({{"client", "ui.new{{name = 'wide', size = {257, 9}}}"}}, 1, {.strict = true}),
                HasSubstr("ui.new/wide: it reaches outside the 256x192"));
    EXPECT_EQ(log_of({{"client", "ui.new{{size = {256, 192}}}"}}, 1, {.strict = true}), "");
}

TEST(Element, ReadsWritesFormatsTweensAndGoes) {
    EXPECT_EQ(log_of({{"client", R"(
        local root = ui.new{{name = "t", kind = "text"}, {name = "bar", kind = "bar", max = 10}}
        local t, bar = root:find("t"), root:find("bar")
        t:format("{} coins in {:time} {:02} {:.1} {} {{}}", 3.0, 1845, 7, -2.26, "hi")
        print(t.text, t.kind, t.anchor, t.parent == root, #root:children(), typeof(t), ui.size())
        t.text, t.color = 5, "#ff0000"
        bar:tween({value = 5, pos = {10, 20}}, 10).finished:wait()
        print(t.text, t.color[1], bar.value, bar.pos[2], time.now())
        bar:tween({value = 0}, 2):cancel()
        task.wait(3)
        print(bar.value)
        root:destroy()
        t.text = "ignored"
        print(t.exists, t.text, ui.new{}.exists))"}},
                     20),
              "3 coins in 1:01.50 07 -2.3 hi "
              "{}\ttext\ttop_left\ttrue\t2\telement\t320\t240\n5\t255\t5\t20\t10\n5\nfalse\tnil\ttrue\n");
}

TEST(Menu, MovesToTheNearestButtonAndKeepsTheControllerFromTheGame) {
    Play play(grid_menu(""));
    EXPECT_EQ(press(play.tick(), {right, down, down, left, a}).log(), "1\n2\n4\nedge\tdown\n3\nchose\t3\n");
    EXPECT_EQ(play.player().character.pose.pos, Vec3{});
    play.hold({b, a}).hold({b}).tick().hold({b}).hold({up});
    EXPECT_EQ(play.player().character.pose.pos, (Vec3{0, 0, -150}));
}

TEST(Menu, HonoursWrapNavDisabledButtonsAndFocus) {
    Play play(grid_menu(R"(
        menu.wrap = true
        menu:find("3").enabled = false
        menu:find("2").nav = {down = false}
        menu:find("2").nav.up = menu:find("1")
        ui.focus(menu:find("4")))"));
    EXPECT_EQ(press(play.tick(), {down, down, up, left}).log(), "4\n2\n1\n2\n");
}

TEST(Menu, StacksAndBackCanBeHandled) {
    Play play(grid_menu(R"(
        local top, asked = ui.new{{kind = "button", text = "x"}}, 0
        top.back:connect(function() asked = asked + 1; print("back"); return asked == 1 end)
        task.wait(1)
        ui.open(top))"));
    EXPECT_EQ(press(play.tick(2), {b, right, b, right}).log(), "1\nback\nback\n1\n2\n");
}

TEST(Menu, AListScrollsToTheFocusAndAScopeKeepsIt) {
    Play play(Files{{"client", R"(
        local menu = ui.new{{name = "list", kind = "list", size = {50, 42}, focus_scope = true}, {kind = "button", pos = {0, 200}}}
        for i = 1, 6 do menu:find("list"):add{kind = "button", name = tostring(i), size = {50, 20}} end
        ui.open(menu))"}});
    press(play, {down, down, down, down, down, down, down});
    EXPECT_THAT(box_of(play, "list/6"), ElementsAre(0, 22, 50, 20));
}

TEST(Menu, ThePointerFocusesAndChooses) {
    Play play(grid_menu(""));
    for (const Pointer pointer : {Pointer{true, false, 60, 10},
                                  {true, false, 60, 60},
                                  {true, true, 10, 60},
                                  {true, false, 200, 9},
                                  {true, true, 200, 9}}) {
        play.controls[0].pointer = pointer;
        play.tick();
    }
    EXPECT_EQ(play.log(), "1\n4\n3\nchose\t3\n");
}

TEST(Menu, CaptureHearsEveryPress) {
    Play play(Files{{"client",
                     "local f = ui.new{} f.pressed:connect(function(name) print(name) if name == 'r' then "
                     "ui.close(f) end end) ui.capture(f)"}});
    EXPECT_EQ(press(play, {left, b, r, a}).log(), "left\nb\nr\n");
}

TEST(Keyboard, TypesWithAControllerWithinItsCharsetAndLength) {
    Play play(
        Files{{"client",
               "print(ui.prompt_text{title = 'Name', max = 3, charset = 'name'}) print(ui.prompt_text{})"}});
    // q, then W, then a refused '!', then a space in between, then one too many.
    press(play, {a, right, d, a, up, d, a, l, c, a, menu, b});
    EXPECT_EQ(play.log(), "q W\nnil\n");
}

TEST(Keyboard, HearsARealOneAndNeverLetsAnIconIn) {
    Play play(Files{{"client", "ui.prompt_text({text = 'x'}, print)"}});
    for (const char typed : std::string("\bhi<a>\2\2!\r")) {
        play.controls[0].typed = typed;
        play.tick();
    }
    EXPECT_EQ(play.log(), "hi!a>\n");
}

TEST(Prompt, TheNearestWithinReachIsUsed) {
    Files files =
        scene_with(R"({name = 'g', {name = 'far', pos = {0, 1, -3.5}, size = {1, 1, 1}, prompt = 'Far'},
        {name = 'near', pos = {1.5, 1, -3}, size = {1, 1, 1}, prompt = 'Near'}})",
                   R"(
        for _, path in ipairs{"g", "g/far", "g/near"} do scene:find(path).used:connect(function(player) print(path, player.id) end) end)");
    files["client"] = "input.on('use', function() print('pressed') end)";
    Play play(files);
    EXPECT_EQ(press(play, {c}).log(), "");
    EXPECT_EQ(press(play.hold({up}, 8), {c}).log(), "pressed\ng/near\t1\ng\t1\n");
}

TEST(Label, ShowsUnlessAWallIsInTheWayAndAToastGoesByItself) {
    const auto commands = [](const std::string& nodes, const std::string& client, int ticks) {
        Files files = scene_with(nodes, "");
        files["client"] = client;
        Play play(files);
        const auto ui = std::make_unique<UiList>();
        play.tick(ticks).game->draw({}, whole);
        play.game->draw_ui(*ui, ButtonStyle::pad, whole);
        return ui->size();
    };
    const std::string sign = "{pos = {0, 1, -9}, label = 'Hi'},";
    EXPECT_GT(commands(sign, "", 1), 0);
    EXPECT_EQ(commands(sign + "{pos = {0, 5, -5}, size = {9, 10, 1}}", "", 1), 0);
    EXPECT_GT(commands("", "ui.toast('Hi')", 30), 0);
    EXPECT_EQ(commands("", "ui.toast('Hi')", 90), 0);
}

}  // namespace
}  // namespace ws::test
