"""The window's tools: the devtools, several players, screenshots, the DS's screen and the GL renderer."""

import re

from harness import CLIENT, SERVER, Picture
from screen import AMBER, FLOOR, HEIGHT, TABS, TOOLS, WIDTH, ToolsDesk, WindowTest

RED, GREEN = (255, 0, 0), (0, 255, 0)

# Each player's screen has a square of its own colour in the middle.
SQUARES = """
    local colors = {Player1 = "#ff0000", Player2 = "#00ff00"}
    ui.new{anchor = "center", size = {40, 40}, color = colors[session.me.name]}"""


class Devtools(WindowTest, ToolsDesk):
    def test_a_part_is_picked_in_the_game_and_changed_from_the_console(self) -> None:
        self.open("play", self.experience({}))
        self.open_tools()
        self.select_the_floor()
        self.type_in_the_console("selected.material = 'neon' selected.color = {0, 255, 0}")
        self.until(lambda: self.pixel(*FLOOR)[1] > 200 and self.pixel(*FLOOR)[0] < 50, "a green floor")
        self.assertEqual(self.close(), 0)

    def test_looking_at_every_panel_and_at_the_past_leaves_the_game_unharmed(self) -> None:
        script = "local n = 0 task.every(1, function() n = n + 1 print(n, random.int(1, 1000)) end)"
        self.open("play", self.experience({SERVER: script, CLIENT: SQUARES}), "--record", "seen.replay")
        self.until(lambda: "\n10\t" in self.log(), "a past")
        self.open_tools()
        self.xdotool("key", "F5")
        for name in TABS[1:]:
            self.choose(name)
        paused = self.log()
        x, y = TOOLS[0] + 600, TOOLS[1] + 12
        self.click(x, y)
        self.until(lambda: any(self.pixel(x + right, y) == AMBER for right in range(-40, 40)), "the past")
        self.choose("Scene")
        self.assertEqual(self.log(), paused)
        self.xdotool("key", "F12")
        self.until(lambda: self.log().count("\n") > paused.count("\n") + 3, "the game go on")
        self.assertEqual(self.close(), 0)
        self.assertEqual(self.printed("game", "--replay", "seen.replay"), self.log().splitlines())


class Window(WindowTest):
    PANES = [(WIDTH // 2 - 160, HEIGHT // 2), (WIDTH // 2 + 160, HEIGHT // 2)]

    def moved(self) -> set[str]:
        return set(re.findall(r"^Player\d", self.log(), re.M))

    def open_two_players(self, *arguments: str) -> None:
        script = """task.every(3, function()
            for _, player in ipairs(session.players()) do
                if player.velocity.z < 0 then print(player.name) end
            end
        end)"""
        self.open("play", self.experience({SERVER: script, CLIENT: SQUARES}), "--players", "2", *arguments)
        self.until(lambda: [self.pixel(*pane) for pane in self.PANES] == [RED, GREEN], "each player's UI")

    def has_keyboard(self, seat: int) -> bool:
        return self.pixel(self.PANES[seat][0], HEIGHT // 2 - 120) == AMBER

    def test_each_player_has_a_pane_and_tab_or_a_click_moves_the_keyboard(self) -> None:
        self.open_two_players()
        self.xdotool("key", "Tab")
        self.until(lambda: self.has_keyboard(1), "the second pane's border")
        self.xdotool("keydown", "w")
        self.until(self.moved, "a player walk")
        self.assertEqual(self.moved(), {"Player2"})
        self.click(*self.PANES[0])
        self.until(lambda: self.has_keyboard(0) and "Player1" in self.moved(), "the first player walk")

    def test_gl_draws_the_panes_and_a_screenshot_holds_them_all(self) -> None:
        self.open_two_players("--renderer", "gl")
        self.assertTrue(self.has_keyboard(0))
        self.assertEqual(self.log(), "", "it fell back on software")
        picture = self.screenshot("test-001.png")
        self.assertEqual((picture.width, picture.height), (640, 240))
        self.assertEqual([picture.at(160, 120), picture.at(480, 120)], [RED, GREEN])

    def screenshot(self, name: str) -> Picture:
        file = self.folder / "home" / "screenshots" / name
        self.xdotool("key", "F2")
        self.until(file.exists, name)
        return Picture(file)

    def test_the_ds_preview_is_the_size_that_scripts_and_screenshots_see(self) -> None:
        self.open("play", self.experience({CLIENT: "task.every(2, function() print(ui.size()) end)"}))
        self.assertEqual(self.screenshot("test-001.png").width, 427)
        self.xdotool("key", "F4")
        self.until(lambda: self.log().endswith("256\t192\n"), "the DS's size")
        picture = self.screenshot("test-002.png")
        self.assertEqual((picture.width, picture.height), (256, 192))
        self.xdotool("key", "F4")
        self.until(lambda: self.log().endswith("427\t240\n"), "the window's size")
