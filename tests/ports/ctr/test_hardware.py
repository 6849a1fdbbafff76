"""The .3dsx in Tanuki3DS: input, the SD card, sound, the keyboard, leaving and the crash screen."""

import itertools
import statistics
import subprocess
import tempfile
import unittest
from pathlib import Path

from ctr.console import EMULATOR, SOUND_RATE, WHY_SKIPPED, WIDTH, Console, card_in
from ctr.test_program import PROGRAM
from ds import checks
from replays import TOLERANCE, difference
from trials import GAMES, ROOT, WS64, play, record

BARE_PROGRAM = ROOT / "build/arm9/program.3dsx"
PLAYING = "/play/test.checks"
CLOSING = "unknown command 0x0027"  # CloseApplication, which the emulator lacks.
RED = (232, 72, 72)
MENU_HINT_A = (160, 126)


def stretches_of_sound(levels: list[int]) -> list[list[int]]:
    """Those of at least 15 ms, between the gaps."""
    groups = itertools.groupby(zip(levels, levels[1:]), any)
    stretches = ([level for level, _ in pairs] for is_heard, pairs in groups if is_heard)
    return [stretch for stretch in stretches if len(stretch) > SOUND_RATE * 0.015]


@unittest.skipUnless(EMULATOR, WHY_SKIPPED)
class OnAConsole(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.card = card_in(self.folder)

    def put_checks_on_the_card(self) -> None:
        (self.card / "workshop64").mkdir()
        subprocess.run([WS64, "pack", checks.make_experience(self.folder / "checks"),
                        self.card / "workshop64/Prüfung 1.WS64"], check=True, stdout=subprocess.PIPE)
        (self.card / "3ds").mkdir()
        (self.card / "3ds/dspfirm.cdc").write_text("The emulator asks for a file, and never runs it.")

    def start_checks(self, console: Console) -> None:
        console.until(lambda status: status.path == "/hub")
        console.press("a")
        console.until(lambda status: status.path == PLAYING)

    def pitch_after(self, console: Console, button: str) -> float:
        start = len(console.sound()[1])
        console.press(button)
        console.run(60)
        heard = stretches_of_sound(console.sound()[1][start:])
        return statistics.median(checks.hertz(stretch, SOUND_RATE) for stretch in heard)

    def test_the_hub_starts_and_leaves_each_game_and_then_the_program(self) -> None:
        with Console(PROGRAM, self.folder) as console:
            for place, game in enumerate(GAMES):
                console.until(lambda status: status.path == "/hub" and status.ticks > 5)
                console.tap(*MENU_HINT_A) if place % 2 else console.press("a")
                console.until(lambda status: status.path == f"/play/workshop64.{game}" and status.ticks > 20)
                console.press("start", "up", "a")
                console.until(lambda status: status.path == "/hub" and status.ticks > 5)
                console.press("stick right" if place % 2 else "right")
            self.assertIn("No sound", console.status().log)
            console.press("right", "right")  # Past online play and the settings.
            with console.holding("a"):
                console.until_printed(CLOSING)

    def test_the_circle_pad_walks_and_the_d_pad_looks(self) -> None:
        with Console(PROGRAM, self.folder) as console:
            console.until(lambda status: status.path == "/hub")
            console.press("a")
            console.until(lambda status: status.path.startswith("/play/") and status.ticks > 30)
            for button in ("", "stick up", "left"):
                before = console.picture()
                if button:
                    with console.holding(button):
                        console.run(30)
                console.run(30)
                change = difference(before, console.picture(), WIDTH)
                self.assertEqual(change > 5 * TOLERANCE, bool(button), f"{change:.0%} after '{button}'")

    def test_a_game_on_the_card_finds_what_was_typed_after_a_power_cut(self) -> None:
        self.put_checks_on_the_card()
        with Console(BARE_PROGRAM, self.folder) as console:
            self.start_checks(console)
            console.until_printed("visit 1")
            console.press("x")
            console.answer_keyboard("Anna 7")
            console.until(lambda status: status.ticks > 30)
            self.assertAlmostEqual(self.pitch_after(console, "a"), checks.TONE_HERTZ, delta=3)
            console.until(lambda status: status.ticks > 200)
        with Console(BARE_PROGRAM, self.folder) as console:
            console.until(lambda status: status.path == "/hub")
            console.press("a")
            self.assertIn("welcome back, Anna 7", console.until(lambda status: "welcome" in status.log).log)
            self.assertIn("visit 2", console.printed())

    def test_sounds_have_their_pitch_and_side_and_then_stop(self) -> None:
        self.put_checks_on_the_card()
        with Console(BARE_PROGRAM, self.folder) as console:
            self.start_checks(console)
            console.run(60)
            self.assertAlmostEqual(self.pitch_after(console, "a"), checks.TONE_HERTZ, delta=3)
            start = len(console.sound()[0])
            self.assertAlmostEqual(self.pitch_after(console, "b"), 2 * checks.TONE_HERTZ, delta=6)
            left, right = (checks.swing_of(side[start:]) for side in console.sound())
            self.assertAlmostEqual(right / left, 15 ** 0.5, delta=0.3)
            console.press("b")
            console.run(60)
            start = len(console.sound()[1])
            console.run(60)  # The ring goes round three times.
            self.assertEqual(set(console.sound()[1][start:]), {0})

    def test_a_download_in_the_cache_is_listed_and_plays(self) -> None:
        self.put_checks_on_the_card()
        cached = (self.card / "workshop64/Prüfung 1.WS64").rename(self.card / "workshop64/cache2.dat")
        cached.write_bytes(cached.read_bytes().ljust(256 * 1024, b"Z"))
        with Console(BARE_PROGRAM, self.folder) as console:
            self.start_checks(console)
            console.until_printed("visit")
            self.assertIn("visit 1", console.printed())

    def test_it_plays_on_a_card_that_takes_no_saves(self) -> None:
        self.put_checks_on_the_card()
        (self.card / "workshop64/saves.dat").mkdir()
        (self.card / "workshop64/torn.ws64").write_bytes(b"WS64")
        with Console(BARE_PROGRAM, self.folder) as console:
            self.start_checks(console)
            console.until_printed("stored")
            self.assertIn("Nothing is saved", console.status().log)

    def test_a_package_with_no_variants_looks_as_on_a_pc(self) -> None:
        trial = record(ROOT / "tests/samples/format-1.ws64", 1800, "3ds", self.folder)
        play("3ds", [trial], "--replay", self.folder)
        self.assertLessEqual(difference(trial.its_picture, trial.picture, WIDTH), TOLERANCE)

    def test_a_crash_is_explained_and_start_leaves(self) -> None:
        """In this copy the kernel refuses to share the keyboard's memory."""
        share_memory, give_an_error = (code.to_bytes(4, "little") for code in (0xEF00001E, 0xE3E00000))
        broken = self.folder / "broken.3dsx"
        broken.write_bytes(BARE_PROGRAM.read_bytes().replace(share_memory, give_an_error))
        self.put_checks_on_the_card()
        with Console(broken, self.folder) as console:
            self.start_checks(console)
            console.until_printed("stored")
            with console.holding("x"):
                console.until(lambda status: "would not share memory" in status.log)
            console.wait(lambda: console.picture(1).count(bytes(RED)) > 500)
            with console.holding("start"):
                console.until_printed(CLOSING)


if __name__ == "__main__":
    unittest.main()
