"""A ws64 window on a private X server: keys go in by xdotool, and pixels come out of the server's file."""

import os
import struct
import subprocess
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Self

from harness import WS64, Color, ProgramTest

WIDTH, HEIGHT = 1400, 800
AMBER = (255, 200, 64)

# The devtools open in the desktop's bottom right corner, and leave this much of the game's floor in view.
TOOLS = (WIDTH - 1100, HEIGHT - 680)
FLOOR = (TOOLS[0] - 15, HEIGHT // 2 + 150)
TABS = ["Scene", "UI", "Assets", "Budgets", "Profile", "Console", "State", "Backbone"]


class Desk:
    """One person's screen, keyboard and mouse."""

    def furnish(self, test: unittest.TestCase, folder: Path, environment: dict[str, str]) -> Self:
        self.test, self.folder, self.environment = test, folder, environment
        return self

    def open(self, *arguments: str) -> None:
        reader, writer = os.pipe()
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-nocursor",
                  "-fbdir", str(self.folder)]
        self._keep(subprocess.Popen(["Xvfb", "-displayfd", str(writer), *screen], pass_fds=[writer],
                                    stderr=subprocess.DEVNULL))
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.environment.update(DISPLAY=":" + pipe.readline().strip(), SDL_VIDEODRIVER="x11",
                                    SDL_AUDIODRIVER="dummy")
        with open(self.folder / "log", "w") as log:
            self.program = self._keep(subprocess.Popen([WS64, *arguments], cwd=self.folder,
                                                       env=self.environment, stdout=log, stderr=log))
        self.until(lambda: self.pixel(WIDTH // 2, HEIGHT // 2) != (0, 0, 0), "the first frame")
        self.focus("workshop64")

    def focus(self, title: str) -> None:
        self.xdotool("search", "--name", title, "windowfocus", "--sync")

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", str(x), str(y), "click", "1")

    def _keep(self, process: "subprocess.Popen[bytes]") -> "subprocess.Popen[bytes]":
        self.test.addCleanup(process.wait)
        self.test.addCleanup(process.terminate)
        return process

    def close(self) -> int:
        self.program.terminate()
        return self.program.wait(30)

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True, timeout=30)

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def pixel(self, x: int, y: int) -> Color:
        with open(self.folder / "Xvfb_screen0", "rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            header_bytes, row_bytes, colors = header[0], header[12], header[19]
            screen.seek(header_bytes + 12 * colors + y * row_bytes + 4 * x)
            blue, green, red = screen.read(3)
        return red, green, blue

    def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + 30
        while not condition():
            self.test.assertLess(time.monotonic(), deadline, f"never saw {what}, after:\n{self.log()[-400:]}")
            time.sleep(0.01)


class ToolsDesk(Desk):
    """One whose game has the title Test, and who uses the devtools."""

    def shows_tab(self, name: str) -> bool:
        return self.pixel(*self.tab(name)) == AMBER

    def tab(self, name: str) -> tuple[int, int]:
        return TOOLS[0] + 14 + 80 * TABS.index(name), TOOLS[1] + 40

    def choose(self, name: str) -> None:
        def is_chosen() -> bool:
            if not self.shows_tab(name):
                self.click(*self.tab(name))  # A window that has only just opened may miss one.
            return self.shows_tab(name)

        self.until(is_chosen, f"the tab {name}")

    def open_tools(self) -> None:
        self.xdotool("key", "F12")
        self.until(lambda: self.shows_tab("Scene"), "the devtools")
        self.focus("^Devtools")

    def select_the_floor(self) -> None:
        self.choose("State")
        self.focus("^Test")
        self.xdotool("keydown", "ctrl")
        self.click(*FLOOR)
        self.until(lambda: self.shows_tab("Scene"), "the selection")
        self.xdotool("keyup", "ctrl")
        self.focus("^Devtools")

    def type_in_the_console(self, line: str) -> None:
        self.choose("Console")
        # The prompt takes up to three frames to get the focus, and a frame takes one key.
        self.xdotool("type", "    " + line)
        self.xdotool("key", "Return")


class WindowTest(ProgramTest, Desk):
    def setUp(self) -> None:
        super().setUp()
        self.furnish(self, self.folder, self.environment)
