"""ws64 play in a real window: the keyboard, reloading, errors and recording."""

import re

from harness import CLIENT, FLOOR, MANIFEST, ROOT, SERVER, make_png
from screen import HEIGHT, WIDTH, WindowTest

TELL_POSITION = "task.every(3, function() print('{}', session.players()[1].pos.z) end)"


def scene(color: str) -> str:
    return "return {" + FLOOR.replace("size", f'color = "{color}", material = "neon", size') + "}"


class Play(WindowTest):
    def positions(self, version: str) -> list[float]:
        return [float(z) for z in re.findall(rf"^{version}\t(\S+)\n", self.log(), re.M)]

    def floor_is(self, channel: int, brightness: range = range(200, 256)) -> bool:
        color = self.pixel(WIDTH // 2 - 380, HEIGHT // 2 + 150)
        return color[channel] in brightness and color[channel] == max(color)

    def open_old_version(self) -> None:
        files = {"scenes/start.lua": scene("#ff0000"), SERVER: TELL_POSITION.format("old")}
        self.open("play", self.experience(files))

    def shows_error(self, text: str) -> bool:
        """The game is dimmed behind an error."""
        return SERVER + text in self.log() and self.floor_is(0, range(100, 180))

    def walk(self, version: str) -> float:
        self.xdotool("keydown", "w")
        self.until(lambda: any(z < -2 for z in self.positions(version)), "the player walk")
        self.xdotool("keyup", "w")
        self.until(lambda: len(set(self.positions(version)[-4:])) == 1, "the player stop")
        return self.positions(version)[-1]

    def test_a_double_click_on_a_damaged_file_says_so_in_the_window(self) -> None:
        self.write({"cut.ws64": b"WS64"})
        entry = (ROOT / "deploy/desktop/workshop64-play.desktop").read_text()
        self.open(*re.findall(r"Exec=ws64 (.*)", entry)[0].replace("%f", "cut.ws64").split())
        self.until(lambda: any(self.pixel(WIDTH // 2, y) == (232, 72, 72) for y in range(HEIGHT)), "an error")
        self.assertIn("cut.ws64: ", self.log())
        self.assertEqual(self.close(), 1)

    def test_a_save_reloads_once_and_keeps_the_player_where_they_stood(self) -> None:
        self.open_old_version()
        self.until(lambda: self.floor_is(0), "a red floor")
        stood = self.walk("old")

        main = self.folder / "game" / SERVER
        self.write({SERVER + ".tmp": "print('loaded') " + TELL_POSITION.format("new")}, "game")
        main.rename(f"{main}~")
        main.with_name("main.lua.tmp").rename(main)
        self.until(lambda: len(self.positions("new")) > 5, "the new script")
        self.assertEqual(set(self.positions("new")), {stood})
        self.assertEqual(self.log().count("loaded"), 1)

        self.write({"scenes/start.lua": scene("#00ff00")}, "game")
        self.until(lambda: self.floor_is(1), "a green floor")
        self.assertEqual(self.close(), 0)

    def test_an_error_shows_while_the_old_version_runs_and_the_next_save_recovers(self) -> None:
        self.open_old_version()
        self.write({SERVER: "\nif then"}, "game")
        self.until(lambda: self.shows_error(":2:"), "the error")
        self.walk("old")
        self.write({SERVER: "task.wait(3)\n\nerror('later')"}, "game")
        self.until(lambda: self.shows_error(":3: later"), "the second error")
        self.write({SERVER: TELL_POSITION.format("new")}, "game")
        self.until(lambda: self.positions("new") and self.floor_is(0), "the game again")
        self.assertLess(self.positions("new")[0], -2)
        self.assertEqual(self.close(), 0)

    def test_a_folder_that_starts_out_broken_opens_and_waits(self) -> None:
        self.open("play", self.experience({"scenes/start.lua": "return {{colour = 1}}"}))
        self.write({"scenes/start.lua": scene("#0000ff")}, "game")
        self.until(lambda: self.floor_is(2), "a blue floor")

    def test_what_was_played_in_the_window_replays_headless(self) -> None:
        self.open("play", self.experience({SERVER: TELL_POSITION.format("at")}), "--record", "played.replay")
        self.xdotool("key", "space", "Left", "q")
        self.walk("at")
        self.assertEqual(self.close(), 0)
        self.assertEqual(self.printed("game", "--replay", "played.replay"), self.log().splitlines())

    def test_a_menu_takes_the_arrows_the_mouse_and_real_typing_and_replays(self) -> None:
        self.open("play", self.experience({CLIENT: """
            local menu = ui.new{{kind = "button", anchor = "top", text = "One"},
                {name = "two", kind = "button", anchor = "center", size = {100, 60}}}
            menu:find("two").activated:connect(function() print("asked") print(ui.prompt_text{}) end)
            ui.open(menu)
            task.wait(1)
            print("open")"""}), "--record", "menu.replay")
        self.until(lambda: self.log() == "open\n", "the menu")
        self.xdotool("key", "Down", "Return")
        self.until(lambda: self.log() == "open\nasked\n", "the prompt")
        self.xdotool("key", "W", "a", "x", "BackSpace", "s", "Return")
        self.until(lambda: "Was" in self.log(), "the text")
        self.xdotool("mousemove", str(WIDTH // 2), str(HEIGHT // 2), "click", "1")
        self.until(lambda: self.log() == "open\nasked\nWas\nasked\n", "the click")
        self.close()
        self.assertEqual(self.printed("game", "--replay", "menu.replay"), ["open", "asked", "Was", "asked"])

    def test_the_hub_plays_a_file_that_is_dropped_in_and_quits(self) -> None:
        def shelf_has_it() -> bool:
            return any(self.pixel(x, HEIGHT // 2 + 186) == (255, 0, 255) for x in range(0, WIDTH, 20))

        def menu_is_open() -> bool:
            return any(self.pixel(WIDTH // 2, y) == (255, 200, 64) for y in range(HEIGHT // 3, HEIGHT // 2))

        self.open()
        self.ws64("pack", self.experience({
            "experience.lua": MANIFEST.replace('"test"', '"workshop64.course"').replace(
                "version = 1", "version = 999, icon = 'icon'"),
            "textures/icon.png": make_png([[(255, 0, 255, 255)]]),
            SERVER: "task.wait(1) print('in') session.player_left:connect(function() print('out') end)",
        }), "home/games/newer course.ws64")
        self.until(shelf_has_it, "its tile")
        self.xdotool("key", "Return")
        self.until(lambda: self.log() == "in\n", "the game")
        self.xdotool("key", "Escape")
        self.until(menu_is_open, "the menu")
        self.xdotool("key", "Up", "Return")
        self.until(shelf_has_it, "the hub again")
        self.xdotool("key", "Left", "Return")
        self.assertEqual((self.program.wait(30), self.log()), (0, "in\nout\n"))
