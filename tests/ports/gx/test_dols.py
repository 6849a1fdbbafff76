"""The GameCube's and the Wii's DOLs in Dolphin, steered by their controllers. `./dev cross` runs this."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from gx.console import WIDE, Console
from hosting import Host
from n64.test_rom import HERTZ, letter_pixels, pitch_of, write_game

ROOT = Path(__file__).resolve().parents[3]
WS64 = ROOT / "build/bin/ws64"
PROGRAMS = ROOT / "build/powerpc"
FOLDER_AS_CARD = 8  # Dolphin reads such a card's directory and table itself, to keep each file as a .gci.

# Each says when it has seen the other walk. Its floor has a texture, so that there is a blob to download.
MEETING = {
    "experience.lua": 'return {id = "meeting", title = "Meeting", version = 1, api = 1, start = "floor", '
                      'players = 2}',
    "scenes/floor.lua": 'return {{pos = {0, -0.5, 0}, size = {900, 1, 900}, texture = "tile"}}',
    "scripts/client/main.lua": """
        repeat task.wait() until #session.players() == 2
        local other = session.players()[session.players()[1] == session.me and 2 or 1]
        local start = other.pos
        print("met")
        repeat task.wait() until (other.pos - start):length() > 3
        print("saw it walk")""",
}


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL,
                   env={**os.environ, "PATH": os.environ["PATH"] + ":/usr/sbin"})


def longest_silence(levels: list[int]) -> int:
    """In frames, between the first sound and the last."""
    loud = [at for at, level in enumerate(levels) if abs(level) > 500]
    return max(later - earlier for earlier, later in zip(loud, loud[1:]))


class Dols(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.sd_card = self.folder / "dolphin/Load/WiiSD.raw"

    def console(self, platform: str, *games: Path, **options: Any) -> Console:
        dol = self.folder / "test.dol"
        run(WS64, "cart", platform, "--image", PROGRAMS / f"{platform}.dol", *games, "-o", dol)
        return Console(dol, PROGRAMS / platform, self.folder, **options)

    def make_sd_card(self, file: Path) -> None:
        self.sd_card.parent.mkdir(parents=True)
        run("mkfs.fat", "-C", "-F", "32", "-s", "1", self.sd_card, "65536")
        run("mmd", "-i", self.sd_card, "::workshop64")
        run("mcopy", "-i", self.sd_card, file, "::workshop64/")

    def go(self, console: Console, path: str, *buttons: str) -> None:
        console.press(*buttons)
        console.until(lambda status: status.path == path)

    def start_probe(self, console: Console) -> None:
        self.go(console, "/hub")
        self.go(console, "/play/test.probe", "a")

    def frames_per_tick(self, console: Console) -> float:
        first = console.status()
        last = console.until(lambda status: status.ticks >= first.ticks + 45)
        return (last.frames - first.frames) / (last.ticks - first.ticks)

    def check_sound(self, console: Console) -> None:
        rate, left, right = console.sound()
        self.assertEqual(left, right)
        self.assertAlmostEqual(pitch_of(rate, left), HERTZ, delta=1.5)
        self.assertLess(longest_silence(left), rate // HERTZ)

    def test_a_gamecube_is_steered_sounds_and_finds_its_save_on_the_memory_card(self) -> None:
        write_game(self.folder / "game")
        card = {"SlotA": FOLDER_AS_CARD}
        with self.console("gamecube", self.folder / "game", core=card) as console:
            self.start_probe(console)
            self.assertAlmostEqual(self.frames_per_tick(console), 2, delta=0.1)
            console.press("a", "b", "x", "y", "l", "r")
            for x, y, stick, word in ((0, 1, "MAIN", "forward"), (-1, 0, "C", "look")):
                console.tilt(x, y, stick)
                console.until_logged(word)
                console.tilt(0, 0, stick)
            self.go(console, "/play/test.probe/menu", "start")
            log = console.log()
        self.assertEqual(log[log.index("visit"):].split(), "visit 1 whole a b c d l r forward look".split())
        self.check_sound(console)
        file, = console.user.glob("GC/*/Card A/*workshop64*.gci")
        self.assertEqual(file.stat().st_size, 64 + 15 * 8192)

        with self.console("gamecube", self.folder / "game", pal=True,
                          core=card | {"GCIFolderAPathOverride": file.parent}) as console:
            self.start_probe(console)
            self.assertAlmostEqual(self.frames_per_tick(console), 5 / 3, delta=0.1)
            self.assertIn("visit 2", console.until_logged("visit"))
        self.check_sound(console)

    def test_with_no_card_it_says_so_and_quitting_goes_back_to_the_loader(self) -> None:
        with self.console("gamecube") as console:
            self.go(console, "/hub")
            self.assertIn("There is no memory card in slot A. Nothing will be saved.", console.status().log)
            console.press("left")
            console.hold("a")
            console.wait(console.has_ended, "its end")

    def test_a_wii_plays_a_game_from_its_sd_card_and_finds_its_save_there(self) -> None:
        write_game(self.folder / "game")
        run(WS64, "pack", self.folder / "game", self.folder / "My game.ws64")
        self.make_sd_card(self.folder / "My game.ws64")
        with self.console("wii", remote=True, wide=True) as console:
            console.until_logged("The remote is ready")
            # Of the four tiles, settings is just right of the middle, and the game is the first.
            for tile, path in ((2, "/hub/settings"), (0, "/play/test.probe")):
                console.point_at(WIDE // 2 + 41 * tile - 61, 215)
                self.go(console, path, "a")
                if tile == 2:
                    self.go(console, "/hub", "b")
            console.press("a", "1", "b", "2", "-", "+", "up")
            log = console.until_logged("forward")
            self.go(console, "/play/test.probe/menu", "home")
        self.assertEqual(log[log.index("visit"):].split(), "visit 1 whole a b c d l r forward".split())
        run("fsck.fat", "-n", self.sd_card)

        with self.console("wii", pal=True) as console:
            self.start_probe(console)
            self.assertAlmostEqual(self.frames_per_tick(console), 5 / 3, delta=0.1)
            self.assertIn("visit 2", console.until_logged("visit"))
        self.check_sound(console)

    def test_a_wii_and_a_pc_play_in_one_session(self) -> None:
        game = self.folder / "meeting"
        icon = (ROOT / "experiences/hub/textures/game.png").read_bytes()
        files = {name: text.encode() for name, text in MEETING.items()} | {"textures/tile.png": icon}
        for name, content in files.items():
            (game / name).parent.mkdir(parents=True, exist_ok=True)
            (game / name).write_bytes(content)
        home = {**os.environ, "WS64_HOME": str(self.folder / "home")}
        host = Host([str(game), "--listen", "127.0.0.1:0", "--data", "data"], self.folder, home)
        self.addCleanup(host.stop)
        (self.folder / "host.txt").write_text(f"\ufeff{host.url.removeprefix('http://')}\r\n")
        (self.folder / "walk.input").write_text("".join(f"{tick} 1 {'left' if tick % 120 else 'right'}\n"
                                                        for tick in range(0, 9000, 60)))
        self.make_sd_card(self.folder / "host.txt")
        with self.console("wii") as console:
            self.go(console, "/hub")
            self.go(console, "/hub/online", "a")
            self.go(console, "/hub/online/games", "a")
            while console.status().path == "/hub/online/games":  # Until the host's list has come.
                console.press("a")
            self.go(console, "/play/meeting", "a")
            with subprocess.Popen(["stdbuf", "-oL", WS64, "run", f"{host.url}/play/meeting",
                                   "--ticks", "3600", "--input", self.folder / "walk.input"],
                                  env=home, stdout=subprocess.PIPE, text=True) as pc:
                try:
                    assert pc.stdout
                    self.assertEqual(pc.stdout.readline(), "met\n")
                    console.until_logged("saw it walk")
                    console.tilt(0, 1)
                    self.assertEqual(pc.stdout.readline(), "saw it walk\n")
                finally:
                    pc.kill()
            console.tilt(0, 0)
            self.go(console, "/play/meeting/menu", "start")
            self.go(console, "/hub", "up", "a")
            console.run(6)

        # What it downloaded is on the card, and is first on the shelf.
        run("fsck.fat", "-n", self.sd_card)
        with self.console("wii") as console:
            self.go(console, "/hub")
            self.go(console, "/play/meeting", "a")
            console.until(lambda status: status.ticks > 2)

    def test_each_shipped_dol_goes_from_the_hub_into_a_game(self) -> None:
        app = ROOT / "build/bin/apps/workshop64"
        self.assertEqual(ElementTree.parse(app / "meta.xml").findtext("name"), "workshop64")
        self.assertEqual((app / "icon.png").read_bytes()[16:24], bytes([0, 0, 0, 128, 0, 0, 0, 48]))
        dols = {"gamecube": ROOT / "build/bin/workshop64-gamecube.dol", "wii": app / "boot.dol"}
        for platform, dol in dols.items():
            with Console(dol, PROGRAMS / platform, self.folder) as console:
                self.go(console, "/hub")
                self.go(console, "/play/workshop64.course", "a")
                console.until(lambda status: status.ticks > 5)

    def test_a_crash_is_explained_on_the_screen(self) -> None:
        causes = {"a": "gx.cpp:", "b": "a bad access to 10000000", "x": "The stack has overflowed",
                  "y": "There is no answer from a device"}
        for button, cause in causes.items():
            with Console(PROGRAMS / "cases.dol", PROGRAMS / "cases", self.folder, held=button,
                         core={"MMU": True}) as console:
                self.assertIn(cause, console.until(lambda status: status.path == "/halted").log)
                self.assertGreater(letter_pixels(console.picture()), 300, cause)


if __name__ == "__main__":
    unittest.main()
