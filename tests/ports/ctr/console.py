"""Tanuki3DS on a display of its own: keys and the pen go in; pictures, sound and the status come out."""

import array
import contextlib
import os
import signal
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import journal
from journal import Status, read_status

EMULATOR = os.environ.get("WS64_TANUKI3DS", "")
WHY_SKIPPED = "WS64_TANUKI3DS does not name the Tanuki3DS emulator"
WIDTH, HEIGHT, LOWER_WIDTH = 400, 240, 320
LOWER_LEFT = (WIDTH - LOWER_WIDTH) // 2
OK_BUTTON = (92, 267)  # Of the emulator's own keyboard.
SOUND_RATE = 44100
PATIENCE = 60  # In seconds.
KEYS = {
    "a": "l", "b": "k", "x": "o", "y": "i", "l": "q", "r": "p", "start": "Return",
    "up": "Up", "down": "Down", "left": "Left", "right": "Right",
    "stick up": "w", "stick down": "s", "stick left": "a", "stick right": "d",
}
SETTINGS = f"""[General]
WindowWidth = {WIDTH}
WindowHeight = {2 * HEIGHT}
[System]
EnableCamera = false
[Video]
OutputFilter = 0
[Audio]
EnableMic = 0
"""


def card_in(folder: Path) -> Path:
    """The folder that stands for the SD card."""
    card = folder / "Tanuki3DS/3ds/sdmc"
    card.mkdir(parents=True, exist_ok=True)
    return card


class Console:
    """The emulator is paused between calls, so what they return is of one moment."""

    def __init__(self, program: Path, folder: Path) -> None:
        self._folder = folder
        self._journal_at = 0
        card_in(folder)
        (folder / "Tanuki3DS/ctremu.ini").write_text(SETTINGS)
        self._display = subprocess.Popen(
            ["Xvfb", "-screen", "0", f"{WIDTH}x{2 * HEIGHT}x24", "-nolisten", "tcp", "-noreset",
             "-nocursor", "-fbdir", folder, "-displayfd", "1"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self._display.stdout
        self._environment = {
            **os.environ, "DISPLAY": ":" + self._display.stdout.readline().strip(),
            "XDG_DATA_HOME": str(folder), "XDG_CACHE_HOME": str(folder),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "LP_NUM_THREADS": "0",
            "SDL_VIDEO_DRIVER": "x11", "SDL_CAMERA_DRIVER": "dummy", "SDL_AUDIO_DRIVER": "disk",
            "SDL_AUDIO_DISK_OUTPUT_FILE": str(folder / "sound.raw"), "SDL_AUDIO_FORMAT": "S16",
            "SDL_AUDIO_FREQUENCY": str(SOUND_RATE),
        }
        with open(folder / "emulator.log", "wb") as log:
            self._emulator = subprocess.Popen(["stdbuf", "-oL", EMULATOR, program], env=self._environment,
                                              stdout=log, stderr=log)

    def __enter__(self) -> "Console":
        try:
            self.wait(self._find_journal)
            self._xdotool("search", "--sync", "--onlyvisible", "--name", "Tanuki3DS", "windowfocus")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        """As a power cut does."""
        self._emulator.kill()
        self._emulator.wait()
        self._display.terminate()
        self._display.communicate()

    def _xdotool(self, *words: str | int) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self._environment, check=True, timeout=PATIENCE)

    def _read(self, address: int, size: int) -> bytes:
        with open(f"/proc/{self._emulator.pid}/mem", "rb", buffering=0) as memory:
            return os.pread(memory.fileno(), size, address)

    def _find_journal(self) -> bool:
        """The emulator keeps the console's memory in shared mappings."""
        for line in Path(f"/proc/{self._emulator.pid}/maps").read_text().splitlines():
            span, access = line.split()[:2]
            start, end = (int(address, 16) for address in span.split("-"))
            memory = self._read(start, min(end - start, 4 << 20)) if access == "rw-s" else b""
            if journal.MARK in memory:
                self._journal_at = start + memory.index(journal.MARK)
                return True
        return False

    def wait(self, condition: Callable[[], bool]) -> None:
        self._emulator.send_signal(signal.SIGCONT)
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline or self._emulator.poll() is not None:
                raise AssertionError(f"the console got no further than this:\n{self.printed()[-2000:]}")
            time.sleep(0.005)
        self._emulator.send_signal(signal.SIGSTOP)

    def printed(self) -> str:
        """By scripts, and by the emulator itself."""
        return (self._folder / "emulator.log").read_text(errors="replace")

    def status(self) -> Status:
        return read_status(self._read(self._journal_at, journal.BYTES), "<")

    def until(self, condition: Callable[[Status], bool]) -> Status:
        self.wait(lambda: condition(self.status()))
        return self.status()

    def until_printed(self, text: str) -> None:
        self.wait(lambda: text in self.printed())

    def run(self, frames: int) -> None:
        goal = self.status().frames + frames
        self.until(lambda status: status.frames >= goal or status.path == "/trial/failed")

    @contextlib.contextmanager
    def holding(self, button: str) -> Iterator[None]:
        self._xdotool("keydown", KEYS[button])
        yield
        self._xdotool("keyup", KEYS[button])

    def press(self, *buttons: str) -> None:
        for button in buttons:
            with self.holding(button):
                self.run(4)
            self.run(4)

    def tap(self, x: int, y: int) -> None:
        self._xdotool("mousemove", LOWER_LEFT + x, HEIGHT + y, "mousedown", 1)
        self.run(4)
        self._xdotool("mouseup", 1)
        self.run(4)

    def answer_keyboard(self, text: str) -> None:
        """In place of the system's keyboard the emulator has a box to type in."""
        self._emulator.send_signal(signal.SIGCONT)
        self._xdotool("sleep", 2, "type", "--delay", 200, text)
        self._xdotool("mousemove", *OK_BUTTON, "sleep", 1, "mousedown", 1, "sleep", 1, "mouseup", 1)

    def sound(self) -> tuple[list[int], list[int]]:
        """All so far, left and right. It has silent gaps wherever the emulator fell behind."""
        recording = (self._folder / "sound.raw").read_bytes()
        levels = array.array("h", recording[:len(recording) // 4 * 4])
        return list(levels[::2]), list(levels[1::2])

    def picture(self, screen: int = 0) -> bytes:
        """Red, green and blue, of the upper screen or the lower."""
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        header_bytes, colors = struct.unpack_from(">I72xI", dump)
        left, width = (LOWER_LEFT, LOWER_WIDTH) if screen else (0, WIDTH)
        corner = header_bytes + 12 * colors + 4 * (left + WIDTH * HEIGHT * screen)
        starts = range(corner, corner + 4 * WIDTH * HEIGHT, 4 * WIDTH)
        pixels = bytearray(b"".join(dump[start:start + 4 * width] for start in starts))
        pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
        del pixels[3::4]
        return bytes(pixels)
