"""The DS's ROM in an emulator, steered by its buttons. `./dev cross` builds it and runs this."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from ds.console import WIDTH, Console
from replays import TOLERANCE, difference
from trials import GAMES, ROOT, WS64, length_of, play, record


class Rom(unittest.TestCase):
    def test_the_hub_starts_and_leaves_each_game(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            console = Console(ROOT / "build/bin/workshop64.nds", Path(name))
            for game in GAMES:
                console.until(lambda status: status.path == "/hub" and status.ticks > 5)
                console.press("a")
                path = f"/play/workshop64.{game}"
                status = console.until(lambda status: status.path == path and status.ticks > 20)
                self.assertIn(status.polygons, range(200, 2048), game)
                self.assertGreaterEqual(status.bytes_left, 256 * 1024, game)
                console.press("start", "up", "a")
                console.until(lambda status: status.path == "/hub" and status.ticks > 5)
                console.press("right")

    def test_a_world_that_two_windows_built_plays_as_on_the_pc(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "worlds").mkdir()
            shutil.copy(ROOT / "tests/experiences/castle.world", folder / "worlds")
            shutil.copy(ROOT / "tests/experiences/castle.input", folder)
            subprocess.run([WS64, "world", "export", "castle", folder / "castle"], check=True,
                           env={**os.environ, "WS64_HOME": name})
            trial = record(folder / "castle", length_of(folder / "castle"), "ds", folder)
            play("ds", [trial], "--replay", folder)
            self.assertEqual(trial.its_hash, trial.hash)
            self.assertLessEqual(difference(trial.its_picture, trial.picture, WIDTH), TOLERANCE)


if __name__ == "__main__":
    unittest.main()
