"""The scripts of tests/lua-cases must do inside each console's runtime what they do on a PC."""

import subprocess
import tempfile
import unittest
from pathlib import Path

import ds.console
import gx.console
import n64.console

ROOT = Path(__file__).resolve().parents[3]


def log_of(console: ds.console.Console | n64.console.Console) -> str:
    for _ in range(100):
        console.run(30)
        if (status := console.status()).path == "/done":
            return status.log
    raise AssertionError(f"the console got no further than {status}")


def outcomes(log: str) -> dict[str, str]:
    """Each is "ok", "stop" or "full", the instructions spent, and a hash of the output and the error.

    Objects are smaller on a console, so memory runs out there later, and perhaps on another line.
    """
    names = sorted(file.name for file in (ROOT / "tests/lua-cases").glob("*.lua"))
    lines = ("full" if line.startswith("full") else line for line in log.splitlines())
    return dict(zip(names, lines, strict=True))


class LuaCases(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.on_pc = outcomes(subprocess.check_output([ROOT / "build/pc/cases"], text=True))

    def test_n64(self) -> None:
        with n64.console.Console(ROOT / "build/vr4300/cases.z64", self.folder) as console:
            self.assertEqual(outcomes(log_of(console)), self.on_pc)

    def test_gamecube(self) -> None:
        program = ROOT / "build/powerpc/cases"
        with gx.console.Console(program.with_suffix(".dol"), program, self.folder) as console:
            self.assertEqual(outcomes(console.until(lambda status: status.path == "/done").log), self.on_pc)

    def test_ds(self) -> None:
        console = ds.console.Console(ROOT / "build/arm9/cases.nds", self.folder)
        self.assertEqual(outcomes(log_of(console)), self.on_pc)


if __name__ == "__main__":
    unittest.main()
