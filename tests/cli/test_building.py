"""The build mode in real windows, with nothing but the mouse and the keyboard."""

import math

from harness import FLOOR
from screen import HEIGHT, WIDTH, Desk, WindowTest
from sharing import Person, SharingTest

Place = tuple[float, float, float]
FRAME, ZOOM = (427, 240), 2
KEY = (46, 52, 94)  # The face of a button without the focus.


class Builder(Desk):
    """The camera stays where it starts: 8 above and 10 behind a spawn at the origin, 27 degrees down."""

    def spot(self, x: float, y: float) -> tuple[int, int]:
        """Of the screen, for one of the frame."""
        return round(WIDTH / 2 + (x - FRAME[0] / 2) * ZOOM), round(HEIGHT / 2 + (y - FRAME[1] / 2) * ZOOM)

    def spot_of(self, place: Place) -> tuple[int, int]:
        pitch, (x, y, z) = math.radians(27), (place[0], place[1] - 8.1, 10 - place[2])
        scale = FRAME[1] / 2 / math.tan(math.radians(30)) / (z * math.cos(pitch) - y * math.sin(pitch))
        up = y * math.cos(pitch) + z * math.sin(pitch)
        return self.spot(FRAME[0] / 2 + x * scale, FRAME[1] / 2 - up * scale)

    def is_building(self) -> bool:
        return self.pixel(*self.spot(46, 222)) == KEY

    def start(self, *arguments: str) -> None:
        self.open("world", "build", *arguments)
        self.until(self.is_building, "the hotbar")

    def drag(self, key: str, start: Place, end: Place | None = None, wheel: int = 0) -> None:
        first, last = (["mousemove", *map(str, self.spot_of(place))] for place in (start, end or start))
        self.xdotool("key", key, *first, "mousedown", "1", *last, *["click", "4"] * wheel, "mouseup", "1")

    def press_and_leave(self, key: str) -> None:
        self.xdotool("key", key)
        self.until(lambda: not self.is_building(), "another page")

    def sees(self, place: Place, channel: int) -> bool:
        color = self.pixel(*self.spot_of(place))
        return color[channel] == max(color)


class Together(SharingTest):
    def sit_down(self, person: Person) -> Builder:
        builder = Builder().furnish(self, person.home, dict(person.environment))
        builder.start("Castle")
        return builder

    def scene_of(self, person: Person) -> str:
        person.world("export", "Castle", str(person.home / "export"))
        return (person.home / "export/scenes/start.lua").read_text()

    def test_two_windows_build_one_level_and_lose_nothing_while_one_is_offline(self) -> None:
        host = self.host()
        line = self.relay(host)
        ann, bob, _ = self.pair(host, line)
        anns, bobs = self.sit_down(ann), self.sit_down(bob)
        red, blue = 0, 2

        anns.drag("4", (-5.5, 0, -5.5), (-1.5, 0, -5.5), wheel=2)
        bobs.drag("8", (3.5, 0, -1.5), (5.5, 0, 0.5))
        anns.until(lambda: anns.sees((4.5, 1, -0.5), blue), "Bob's water")
        bobs.until(lambda: bobs.sees((-3.5, 1.5, -5), red), "Ann's wall")

        line.cut()
        anns.drag("9", (-0.5, 0, -2.5), (0.5, 0, -2.5))
        bobs.drag("0", (2.5, 0, -5.5))
        bobs.drag("1", (2.5, 1, -5.5))
        bobs.press_and_leave("Return")
        bobs.until(lambda: bobs.pixel(*bobs.spot(120, 118)) == KEY, "the command block's properties")
        bobs.click(*bobs.spot(262, 118))
        bobs.until(lambda: 'action = "give"' in self.scene_of(bob), "the command change")
        anns.until(lambda: "trigger" in self.scene_of(ann), "the trigger")
        self.assertNotIn("command", self.scene_of(ann))
        self.assertNotIn("trigger", self.scene_of(bob))

        line.mend()
        anns.until(lambda: self.scene_of(ann) == self.scene_of(bob), "the two agree")
        self.assertEqual((anns.close(), bobs.close()), (0, 0))
        for part in ('{pos = {-3.5, 1.5, -5.5}, size = {5, 3, 1}, material = "brick"}',
                     '{kind = "water", pos = {4.5, 0.5, -0.5}, size = {3, 1, 3}}',
                     '{kind = "trigger", pos = {0, 0.5, -2.5}, size = {2, 1, 1}', 'action = "give"'):
            self.assertIn(part, self.scene_of(bob))
        self.ws64("check", ann.home / "export")


class Alone(WindowTest):
    def sit_down(self, name: str) -> Builder:
        builder = Builder().furnish(self, self.folder, self.environment)
        builder.start(name)
        return builder

    def test_f5_plays_and_comes_back_with_the_steps_to_undo(self) -> None:
        self.ws64("world", "new", "Castle")
        builder = self.sit_down("Castle")
        builder.drag("4", (-5.5, 0, -5.5), (-1.5, 0, -5.5), wheel=2)
        builder.until(lambda: builder.sees((-3.5, 1.5, -5), 0), "the wall")
        builder.press_and_leave("F5")
        builder.until(lambda: builder.pixel(*builder.spot(10, 235))[1] > 120, "the game's floor")
        builder.xdotool("key", "F5")
        builder.until(builder.is_building, "the build mode again")
        builder.xdotool("key", "ctrl+z")
        builder.until(lambda: builder.sees((-3.5, 1.5, -5), 1), "the wall go")

    def test_moving_a_part_of_a_folder_changes_one_line_of_its_scene(self) -> None:
        lines = ["return {", '    {kind = "spawn", pos = {0, 0.1, 0}, size = {2, 0.2, 2}},', "    " + FLOOR,
                 '    {name = "crate", pos = {4, 1, 0}, size = {2, 2, 2}},', "}"]
        builder = self.sit_down(self.experience({"scenes/start.lua": "\n".join(lines) + "\n"}))
        builder.drag("1", (4.7, 2, 0.7))
        builder.drag("1", (4.7, 2, 0.7), (-2.3, 2, 0.7))
        lines[3] = lines[3].replace("{4, 1, 0}", "{-3, 1, 0}")
        scene = self.folder / "game/scenes/start.lua"
        builder.until(lambda: scene.read_text().splitlines() == lines, "the crate's line change")
