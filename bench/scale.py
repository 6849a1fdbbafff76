"""Packs, checks and loads a game of the usual size, and one of ten times that: scale.py PATH_TO_WS64

Each level has a scene, a script, models, textures and a sound of its own, and uses the first level's too.
"""

import math
import random
import resource
import statistics
import struct
import subprocess
import sys
import tempfile
import wave
import zlib
from pathlib import Path
from typing import NamedTuple

USUAL_LEVELS = 4
ROUNDS = 7
MOST_GROWTH = 12


def texture(chance: random.Random) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    rows = b"".join(b"\0" + chance.randbytes(16) for _ in range(32))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 32, 32, 4, 3, 0, 0, 0)) +
            chunk(b"PLTE", chance.randbytes(48)) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def model(name: str, chance: random.Random) -> str:
    """A lumpy column of 120 triangles."""
    lines = [f"mtllib {name}.mtl", "usemtl skin"]
    for ring in range(7):
        for side in range(10):
            radius, turn = chance.uniform(0.4, 0.6), side * math.tau / 10
            lines += [f"v {radius * math.cos(turn):.3f} {radius * math.sin(turn):.3f} {ring / 3:.3f}",
                      f"vt {side / 10} {ring / 6:.3f}"]
    for ring, side in ((ring, side) for ring in range(6) for side in range(10)):
        near, far = 10 * ring + side + 1, 10 * ring + (side + 1) % 10 + 1
        lines.append("f " + " ".join(f"{corner}/{corner}" for corner in (near, far, far + 10, near + 10)))
    return "\n".join(lines)


def scene(level: str, chance: random.Random) -> str:
    nodes = ['{pos = {0, -0.5, 0}, size = {120, 1, 120}, material = "grass"}']
    for number in range(150):
        pos = f"{{{number % 15 * 7 - 50}, {chance.randint(1, 3)}, {number // 15 * 10 - 50}}}"
        owner = level if number < 75 else "level0"
        look = f'model = "{owner}_{number // 15 % 5}"' if number % 15 == 0 else 'material = "brick"'
        nodes.append(f"{{pos = {pos}, size = {{2, 2, {chance.randint(1, 4)}}}, {look}}}")
    return f'return {{script = "{level}", assets = {{"{level}"}},\n' + ",\n".join(nodes) + "}"


def write_game(folder: Path, levels: int) -> None:
    chance = random.Random(1)
    for part in ("scenes", "scripts/server", "models", "textures", "sounds"):
        (folder / part).mkdir(parents=True)
    (folder / "experience.lua").write_text(
        'return {id = "scale", title = "Scale", version = 1, api = 1, start = "level0"}')
    for owner in (f"level{number}" for number in range(levels)):
        for name in (f"{owner}_{number}" for number in range(5)):
            (folder / f"textures/{name}.png").write_bytes(texture(chance))
            (folder / f"models/{name}.obj").write_text(model(name, chance))
            (folder / f"models/{name}.mtl").write_text(f"newmtl skin\nmap_Kd {name}.png\n")
        with wave.open(str(folder / f"sounds/{owner}.wav"), "wb") as sound:
            sound.setparams((1, 2, 22050, 0, "NONE", ""))
            sound.writeframes(chance.randbytes(22050))
        (folder / f"scenes/{owner}.lua").write_text(scene(owner, chance))
        (folder / f"scripts/server/{owner}.lua").write_text("".join(
            f"scene.player_entered:connect(function(player) player.state.n = {chance.random()} end)\n"
            for _ in range(40)))


class Cost(NamedTuple):
    milliseconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.milliseconds:6.0f} ms{self.megabytes:6.1f} MB"


def measure(command: list[str], folder: Path) -> Cost:
    """CPU time and peak memory. GNU time starts it, or Python's own memory would count."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(["/usr/bin/time", "-f", "%M", "-o", "peak", *command], cwd=folder, check=True,
                   stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(1000 * seconds, int((folder / "peak").read_text()) / 1024)


def medians(command: list[str], folders: list[Path]) -> list[Cost]:
    """The folders take turns, so that other work on the machine weighs on them alike."""
    rounds = [[measure(command, folder) for folder in folders] for _ in range(ROUNDS)]
    return [Cost(statistics.median(cost.milliseconds for cost in costs),
                 statistics.median(cost.megabytes for cost in costs)) for costs in zip(*rounds)]


def main(program: str) -> int:
    ws64 = str(Path(program).resolve())
    jobs = {"pack": ["pack", "game", "game.ws64"], "check": ["check", "game"],
            "load": ["run", "game.ws64", "--ticks", "1"]}
    sizes = (USUAL_LEVELS, 10 * USUAL_LEVELS)
    worst = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(levels)) for levels in sizes]
        for folder, levels in zip(folders, sizes):
            write_game(folder / "game", levels)
        idle = medians([ws64, "--version"], folders)[0]
        print(f"{'':6}{sizes[0]:11} levels{sizes[1]:11} levels   growth past the start")
        print(f"start {idle}")
        for name, arguments in jobs.items():
            usual, tenfold = medians([ws64, *arguments], folders)
            time, memory = ((more - base) / (less - base) for base, less, more in zip(idle, usual, tenfold))
            worst = max(worst, time, memory)
            print(f"{name:6}{usual}{tenfold}   {time:.1f}x the time, {memory:.1f}x the memory")
        print("packed: " + ", ".join(f"{(each / 'game.ws64').stat().st_size >> 10} KB" for each in folders))
    print(f"{worst:.1f}x at worst (at most {MOST_GROWTH}): {'met' if worst <= MOST_GROWTH else 'NOT MET'}")
    return 0 if worst <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
