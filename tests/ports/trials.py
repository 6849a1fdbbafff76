"""Replays played inside a console's ROM in its emulator, by `ws64 cart --replay` and `--benchmark`."""

import contextlib
import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import ctr.console
import ds.console
import gx.console
import n64.console

ROOT = Path(__file__).resolve().parents[2]
WS64 = ROOT / "build/bin/ws64"
GAMES = ("course", "adventure", "party", "puzzle")
SIZES = {"ds": (ds.console.WIDTH, ds.console.HEIGHT), "n64": (n64.console.WIDTH, n64.console.HEIGHT),
         "gamecube": (gx.console.WIDTH, gx.console.HEIGHT), "wii": (gx.console.WIDE, gx.console.HEIGHT),
         "3ds": (ctr.console.WIDTH, ctr.console.HEIGHT)}
EXTENSIONS = {"ds": "nds", "n64": "z64", "gamecube": "dol", "wii": "dol", "3ds": "3dsx"}
Console = ds.console.Console | n64.console.Console | gx.console.Console | ctr.console.Console


@dataclass
class Trial:
    """One replay: what the PC made of it, and then what the console did."""
    experience: Path
    replay: Path
    hash: int
    picture: bytes
    result: dict[str, str] = field(default_factory=dict)
    laps: list[dict[str, str]] = field(default_factory=list)
    its_picture: bytes = b""

    @property
    def its_hash(self) -> int:
        high, low = map(int, self.result["hash"].split(","))
        return high << 32 | low


def input_of(experience: Path) -> Path:
    beside = experience.with_suffix(".input")
    return beside if beside.exists() else ROOT / f"tests/replays/{experience.name}.input"


def length_of(experience: Path) -> int:
    """In ticks: to a second after its input's last line."""
    lines = [line for line in input_of(experience).read_text().splitlines() if line[:1].isdigit()]
    return int(lines[-1].split()[0]) + 30


def record(experience: Path, ticks: int, platform: str, folder: Path) -> Trial:
    width, height = SIZES[platform]
    replay, png = (folder / f"{experience.name}-{ticks}.{kind}" for kind in ("replay", "png"))
    steering = ["--input", str(input_of(experience))] if input_of(experience).exists() else []
    printed = subprocess.check_output(
        [WS64, "run", experience, "--ticks", str(ticks), "--size", f"{width}x{height}", "--record", replay,
         "--screenshot", png, *steering], text=True)
    picture = subprocess.check_output(["pngtopnm", png])[-3 * width * height:]
    return Trial(experience, replay, int(printed.rpartition("hash=")[2], 16), picture)


@contextlib.contextmanager
def switched_on(platform: str, rom: Path, folder: Path, draws: bool) -> Iterator[Console]:
    if EXTENSIONS[platform] == "dol":
        with gx.console.Console(rom, ROOT / "build/powerpc" / platform, folder, draws=draws,
                                wide=platform == "wii") as dolphin:
            yield dolphin
        return
    if platform == "3ds":
        with ctr.console.Console(rom, folder) as tanuki:
            yield tanuki
        return
    if platform == "n64":
        with n64.console.Console(rom, folder) as console:
            yield console
        return
    sys.stdout.flush()
    kept = os.dup(1)
    with open(folder / "desmume.log", "wb") as chatter:
        os.dup2(chatter.fileno(), 1)
    try:
        handheld = ds.console.Console(rom, folder)
        yield handheld
        handheld.switch_off()
    finally:
        ctypes.CDLL(None).fflush(None)
        os.dup2(kept, 1)
        os.close(kept)


def fields_of(line: str) -> dict[str, str]:
    head, _, name = line.partition(" name=")
    return {"name": name, **dict(word.split("=") for word in head.split()[1:])}


def follow(console: Console, trials: list[Trial]) -> None:
    """The log loses its older half when it is full, so what is new follows the last line that was read."""
    waiting = list(trials)
    last_line, last_frame, stalls = "", -1, 0
    while waiting:
        console.run(20)
        status = console.status()
        stalls, last_frame = stalls + 1 if status.frames == last_frame else 0, status.frames
        if status.path in ("/trial/failed", "/hub") or stalls > 50:
            raise AssertionError(f"{waiting[0].replay.name} did not finish: {status.path}\n{status.log}")
        lines = status.log.split("\n")[:-1]
        for line in lines[lines.index(last_line) + 1 if last_line in lines else 0:]:
            last_line = line
            if line.startswith("lap "):
                waiting[0].laps.append(fields_of(line))
            elif line.startswith("replay "):
                console.run(15)
                waiting[0].result, waiting[0].its_picture = fields_of(line), console.picture()
                waiting.pop(0)


def play(platform: str, trials: list[Trial], flag: str, folder: Path) -> None:
    rom = folder / f"trial.{EXTENSIONS[platform]}"
    extra = {trial.experience for trial in trials if trial.experience.parent != ROOT / "experiences"}
    replays = [str(word) for trial in trials for word in (flag, trial.replay)]
    subprocess.run([WS64, "cart", platform, *extra, *replays, "-o", rom], check=True, stdout=subprocess.PIPE)
    with switched_on(platform, rom, folder, draws=flag == "--replay") as console:
        console.run(30)
        follow(console, trials)
