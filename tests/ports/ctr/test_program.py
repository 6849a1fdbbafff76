"""What can be checked of the .3dsx with no 3DS emulator. `./dev cross` builds it and runs this."""

import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from replays import SHORT_TICKS
from trials import GAMES, ROOT, WS64, fields_of, length_of, record

PROGRAM = ROOT / "build/bin/workshop64.3dsx"
HEADER = struct.Struct("<4s2H8x7I")


def segments_of(image: bytes) -> list[bytes]:
    """The code, the constants and the data, before the loader has moved any address."""
    _, header_bytes, counts_bytes, *sizes = HEADER.unpack_from(image)
    start = header_bytes + 3 * counts_bytes
    return [image[start + sum(sizes[:place]):][:sizes[place]] for place in range(3)]


def library_of(image: bytes) -> bytes:
    data = segments_of(image)[2]
    return data[len(data) - struct.unpack_from("<I", data, 4)[0]:]


class Program(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.output = self.folder / "out.3dsx"

    def cart(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([WS64, "cart", "3ds", *words, "-o", self.output],
                              capture_output=True, text=True)

    def test_a_launcher_finds_its_title_and_icon(self) -> None:
        image = PROGRAM.read_bytes()
        magic, *_, start, size, _ = HEADER.unpack_from(image)
        smdh = image[start:]
        self.assertEqual((magic, smdh[:4], size, len(smdh)), (b"3DSX", b"SMDH", 0x36C0, 0x36C0))
        english = smdh[8 + 0x200:][:0x80]
        self.assertEqual(english.decode("utf-16-le").rstrip("\0"), "workshop64")
        self.assertEqual(len(set(struct.unpack_from(f"<{48 * 48}H", smdh, 0x24C0))), 4)

    def test_adding_a_game_that_is_there_changes_nothing(self) -> None:
        self.assertEqual(self.cart(ROOT / "experiences/party").returncode, 0)
        self.assertEqual(self.output.read_bytes(), PROGRAM.read_bytes())

    def test_a_damaged_image_is_refused(self) -> None:
        image, damaged = PROGRAM.read_bytes(), self.folder / "damaged.3dsx"
        library_size = image.index(segments_of(image)[2][:8]) + 4
        for spoiled in (image[:40], image[:len(image) // 2],
                        *(image[:at] + b"\xff" * 4 + image[at + 4:] for at in (0, 16, 24, library_size))):
            damaged.write_bytes(spoiled)
            self.assertIn("not a workshop64 image for the 3DS", self.cart("--image", damaged).stderr)
            self.assertFalse(self.output.exists())

    def test_its_core_gives_the_hashes_of_a_pc_on_an_arm11(self) -> None:
        games = [ROOT / "experiences" / game for game in GAMES]
        trials = [record(game, min(length_of(game), SHORT_TICKS), "3ds", self.folder) for game in games]
        self.assertEqual(self.cart(*(f"--replay={trial.replay}" for trial in trials)).returncode, 0)
        played = subprocess.run(["qemu-arm", "-cpu", "arm11mpcore", ROOT / "build/arm9/ctr_trials"],
                                input=library_of(self.output.read_bytes()), stdout=subprocess.PIPE,
                                timeout=600)
        log = played.stdout.decode()
        self.assertEqual(played.returncode, 0, log)
        results = [line for line in log.splitlines() if line.startswith("replay ")]
        for trial, result in zip(trials, results, strict=True):
            trial.result = fields_of(result)
            self.assertEqual(trial.its_hash, trial.hash, trial.experience.name)


if __name__ == "__main__":
    unittest.main()
