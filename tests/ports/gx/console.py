"""Dolphin with no display: buttons go in, and pictures, sound and the port's status come out.

It cannot be stepped, so it runs by itself at no more than a console's speed, and every wait is for
something that the program does.
"""

import array
import mmap
import os
import re
import shutil
import subprocess
import time
import wave
from collections.abc import Callable
from pathlib import Path

import journal
from journal import Status

WIDTH, WIDE, HEIGHT = 320, 428, 240
FRAME_WIDTH = 640
PATIENCE = 120  # Seconds, for anything at all.

# Dolphin's pipe has twelve buttons and two sticks. It works the pad, or else the remote.
PAD = {"a": "A", "b": "B", "x": "X", "y": "Y", "z": "Z", "l": "L", "r": "R", "start": "START",
       "up": "D_UP", "down": "D_DOWN", "left": "D_LEFT", "right": "D_RIGHT"}
REMOTE = {"a": "A", "b": "B", "1": "X", "2": "Y", "-": "L", "+": "R", "home": "START",
          "up": "D_UP", "down": "D_DOWN", "left": "D_LEFT", "right": "D_RIGHT"}

# It reaches no network by itself: no analytics, updates, Discord, WiiConnect24 or controller server.
SETTINGS = {
    "Dolphin.ini": """
        [Analytics]; Enabled = False; PermissionAsked = True
        [AutoUpdate]; UpdateTrack =
        [General]; UseDiscordPresence = False
        [Interface]; UsePanicHandlers = False; OnScreenDisplayMessages = False
        [Core]; EnableWiiLink = False; CPUThread = False; AccurateNaNs = True; SlotB = 255; SerialPort1 = 255
        WiimoteContinuousScanning = False; WiiSDCardEnableFolderSync = False
        [Display]; DisableScreenSaver = False
        [Input]; BackgroundInput = True
        [DSP]; Backend = No Audio Output; DumpAudio = True; DumpAudioSilent = True""",
    "DSUClient.ini": "[Server]; Enabled = False",
    "GFX.ini": """
        [Settings]; SafeTextureCacheColorSamples = 0; ShaderCache = False
        [Hacks]; XFBToTextureEnable = False; FastTextureSampling = True""",
    "Logger.ini": """
        [Options]; WriteToFile = True; WriteToConsole = False; Verbosity = 3
        [Logs]; OSREPORT = True; MASTER = True""",
}


def stick_lines(group: str, stick: str) -> str:
    ways = {"Left": "X -", "Right": "X +", "Up": "Y +", "Down": "Y -"}
    return "".join(f"; {group}/{way} = `Axis {stick} {axis}`" for way, axis in ways.items())


def button_lines(buttons: dict[str, str]) -> str:
    def group(name: str) -> str:
        return {"l": "Triggers", "r": "Triggers"}.get(name, "D-Pad" if "D_" in buttons[name] else "Buttons")
    return "".join(f"; {group(name)}/{name.capitalize()} = `Button {key}`" for name, key in buttons.items())


def write_settings(user: Path, remote: bool) -> None:
    pad = button_lines(PAD) + stick_lines("Main Stick", "MAIN") + stick_lines("C-Stick", "C")
    own = {"GCPadNew.ini": "[GCPad1]; Device = Pipe/0/input" + ("" if remote else pad),
           "WiimoteNew.ini": f"[Wiimote1]; Source = {remote:d}; Device = Pipe/0/input"
                             + button_lines(REMOTE) + stick_lines("IR", "MAIN")}
    for folder in ("Config", "Pipes", "Logs", "Load"):
        (user / folder).mkdir(parents=True, exist_ok=True)
    for name, text in (SETTINGS | own).items():
        (user / "Config" / name).write_text(re.sub(r"; |\n +", "\n", text) + "\n")


def rgb_of(brightness: int, blueness: int, redness: int) -> bytes:
    y, u, v = 1.164 * (brightness - 16), blueness - 128, redness - 128
    levels = (y + 1.596 * v, y - 0.813 * v - 0.391 * u, y + 2.018 * u)
    return bytes(min(max(round(level), 0), 255) for level in levels)


def addresses_of(program: Path, *symbols: str) -> list[int]:
    """Physical ones."""
    lines = subprocess.check_output(["powerpc-linux-gnu-nm", "--demangle", program], text=True).splitlines()
    return [next(int(line.split()[0], 16) & 0x3FFFFFFF for line in lines if line.endswith(symbol))
            for symbol in symbols]


class Console:
    """Memory cards and the SD card's image stay in `folder`. Use it in a `with`.

    `program` is what the DOL was linked as. Without `draws` it is much faster, and has no pictures.
    """

    def __init__(self, dol: Path, program: Path, folder: Path, *, draws: bool = False, pal: bool = False,
                 wide: bool = False, remote: bool = False, core: dict[str, object] | None = None,
                 held: str | None = None) -> None:
        self.user = folder.resolve() / "dolphin"
        self._buttons = REMOTE if remote else PAD
        self._size = (WIDE if wide else WIDTH, 288 if pal else HEIGHT)
        self._journal, self._shown, self._frames = addresses_of(program, "::journal", "::shown", "::frames")
        write_settings(self.user, remote)
        shutil.rmtree(self.user / "Dump", ignore_errors=True)
        for stale in ("Logs/dolphin.log", "Pipes/input"):
            (self.user / stale).unlink(missing_ok=True)
        os.mkfifo(self.user / "Pipes/input")
        self._pipe = os.open(self.user / "Pipes/input", os.O_RDWR)
        if held:
            self.hold(held)
        chosen: dict[str, object] = {"FallbackRegion": 2 if pal else 1, "SlotA": 255,
                                     "WiiSDCard": (self.user / "Load/WiiSD.raw").exists(), **(core or {})}
        options = [f"Dolphin.Core.{name}={value}" for name, value in chosen.items()]
        options += [f"SYSCONF.IPL.AR={wide}", "SYSCONF.IPL.E60=False", "SYSCONF.IPL.PGS=False"]
        with open(self.user / "output.log", "wb") as chatter:
            self._dolphin = subprocess.Popen(
                [shutil.which("dolphin-emu-nogui") or "/usr/games/dolphin-emu-nogui", "-u", self.user,
                 "-p", "headless", "-v", "Vulkan" if draws else "Null", "-e", dol.resolve(),
                 *(word for option in options for word in ("-C", option))],
                stdout=chatter, stderr=chatter,
                env={"HOME": str(self.user), "XDG_RUNTIME_DIR": str(self.user)})
        self._memory: mmap.mmap | None = None

    def __enter__(self) -> "Console":
        return self

    def __exit__(self, *_: object) -> None:
        """The first signal presses a Wii's power button, and any other console is just switched off."""
        self._dolphin.terminate()
        try:
            self._dolphin.wait(PATIENCE)
        finally:
            self._dolphin.kill()
            os.close(self._pipe)

    def wait(self, is_done: Callable[[], object], what: str) -> None:
        until = time.monotonic() + PATIENCE
        while not is_done():
            if (self.has_ended() or time.monotonic() > until) and not is_done():
                output = (self.user / "output.log").read_text()[-300:]
                status = self._memory and self.status()
                raise AssertionError(f"in vain, it waited for {what}: {status}\n{self.log()}\n{output}")
            time.sleep(0.005)

    def has_ended(self) -> bool:
        """Dolphin stands in for a loader, and ends when a program goes back to that."""
        return self._dolphin.poll() is not None

    def _find_memory(self) -> bool:
        """Dolphin keeps the machine's memory in a shared file, which it has open."""
        try:
            for link in Path(f"/proc/{self._dolphin.pid}/fd").iterdir():
                if os.readlink(link).startswith("/dev/shm/dolphin-emu") and link.stat().st_size > 0:
                    with open(link, "rb") as file:
                        self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        except FileNotFoundError:
            pass  # It has closed one meanwhile.
        return self._memory is not None and self.read(self._journal, len(journal.MARK)) == journal.MARK

    def read(self, address: int, size: int) -> bytes:
        assert self._memory is not None
        return self._memory[address:address + size]

    def status(self) -> Status:
        if self._memory is None:
            self.wait(self._find_memory, "the program to be loaded")
        return journal.read_status(self.read(self._journal, journal.BYTES), ">")

    def log(self) -> str:
        """All that has been written to the debug channel."""
        file = self.user / "Logs/dolphin.log"
        text = file.read_bytes().decode(errors="replace") if file.exists() else ""
        return "".join(line + "\n" for line in re.findall(r"\[OSREPORT\]: ([^\r]*)\r", text))

    def until(self, condition: Callable[[Status], object]) -> Status:
        def is_over() -> bool:
            return bool(condition(status := self.status())) or status.path == "/halted"
        self.wait(is_over, "a status")
        if (status := self.status()).path == "/halted" and not condition(status):
            raise AssertionError(f"the console has halted: {status}")
        return status

    def until_logged(self, words: str) -> str:
        self.until(lambda _: words in self.log())
        return self.log()

    def run(self, frames: int) -> None:
        """For that many of the program's frames."""
        seen = self.status().frames
        self.until(lambda status: status.frames >= seen + frames)

    def hold(self, button: str, down: bool = True) -> None:
        os.write(self._pipe, f"{'PRESS' if down else 'RELEASE'} {self._buttons[button]}\n".encode())

    def tilt(self, x: float, y: float, stick: str = "MAIN") -> None:
        """From -1 to 1, right and up. With a remote, it is where that points."""
        os.write(self._pipe, f"SET {stick} {(x + 1) / 2} {(y + 1) / 2}\n".encode())

    def point_at(self, x: int, y: int) -> None:
        """Aims the remote at about that pixel."""
        self.tilt(2 * x / self._size[0] - 1, 1 - 2 * y / HEIGHT)
        self.run(20)

    def press(self, *buttons: str) -> None:
        """One after the other."""
        for button in buttons:
            for down in (True, False):
                self.hold(button, down)
                self.run(6)

    def frame(self) -> list[bytes]:
        """The rows of the frame that is shown, as the video interface reads them."""
        shown = int.from_bytes(self.read(self._shown, 4), "big")
        first = self._frames + shown * 2 * FRAME_WIDTH * 288
        pixels = self.read(first, 2 * FRAME_WIDTH * self._size[1])
        return [pixels[start:start + 2 * FRAME_WIDTH] for start in range(0, len(pixels), 2 * FRAME_WIDTH)]

    def picture(self) -> bytes:
        """Red, green and blue, brought back to the size that the picture was drawn at."""
        rows, (width, height) = self.frame(), self._size
        columns = [(2 * x + 1) * FRAME_WIDTH // (2 * width) for x in range(width)]
        return b"".join(rgb_of(row[2 * x], row[x // 2 * 4 + 1], row[x // 2 * 4 + 3])
                        for row in (rows[(2 * y + 1) * height // (2 * HEIGHT)] for y in range(HEIGHT))
                        for x in columns)

    def sound(self) -> tuple[int, list[int], list[int]]:
        """Once it is closed: a rate, and all that the left and the right speaker have played."""
        dump = max((self.user / "Dump/Audio").glob("*dspdump*.wav"), key=lambda file: file.stat().st_size)
        with wave.open(str(dump)) as file:
            levels = array.array("h", file.readframes(file.getnframes()))
            return file.getframerate(), list(levels[::2]), list(levels[1::2])
