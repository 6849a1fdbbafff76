"""Plays each built-in game's replay on each console: replays.py [PLATFORM] [--full] [--pictures FOLDER]

Each tick's state hash must be the PC's, and the last frame must look like the software renderer's.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import ctr.console
from trials import GAMES, ROOT, SIZES, Trial, length_of, play, record

SHORT_TICKS = 600
FLAWS = ("no textures", "no depth test", "no fog")  # As flawed.cpp draws them.

# Two pictures match if at most TOLERANCE of their blocks have a mean red, green or blue that is over STEP
# apart, of 255. Blocks, because the renderers round edges and pick texels differently.
BLOCK = 16
STEP = 20
TOLERANCE = 0.02


def blocks(picture: bytes, width: int) -> list[list[int]]:
    rows = [picture[start:start + 3 * width] for start in range(0, len(picture), 3 * width)]
    return [[sum(sum(row[3 * x + channel:3 * (x + BLOCK):3]) for row in rows[y:y + BLOCK])
             for channel in range(3)]
            for y in range(0, len(rows), BLOCK) for x in range(0, width, BLOCK)]


def difference(first: bytes, second: bytes, width: int) -> float:
    apart = [max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) > STEP * BLOCK ** 2
             for ours, theirs in zip(blocks(first, width), blocks(second, width), strict=True)]
    return sum(apart) / len(apart)


def flawed_pictures(trial: Trial) -> list[bytes]:
    drawn = subprocess.check_output([ROOT / "build/pc/flawed", trial.experience, trial.replay])
    return [drawn[start:start + len(trial.picture)] for start in range(0, len(drawn), len(trial.picture))]


def keep_side_by_side(trial: Trial, platform: str, folder: Path) -> None:
    width, height = SIZES[platform]
    rows = (picture[3 * width * y:3 * width * (y + 1)] for y in range(height)
            for picture in (trial.picture, trial.its_picture))
    header = b"P6 %d %d 255\n" % (2 * width, height)
    png = subprocess.check_output(["pnmtopng", "-quiet"], input=header + b"".join(rows))
    (folder / f"{platform}-{trial.replay.stem}.png").write_bytes(png)


def faults_on(platform: str, full: bool, pictures: Path | None, folder: Path) -> list[str]:
    games = [ROOT / "experiences" / game for game in GAMES]
    trials = [record(game, length_of(game) if full else min(length_of(game), SHORT_TICKS), platform, folder)
              for game in games]
    play(platform, trials, "--replay", folder)
    faults, caught = [], set()
    for trial in trials:
        name, width = f"{platform} {trial.experience.name}", SIZES[platform][0]
        own = difference(trial.its_picture, trial.picture, width)
        flawed = dict(zip(FLAWS, (difference(each, trial.picture, width) for each in flawed_pictures(trial))))
        caught |= {flaw for flaw, share in flawed.items() if share > TOLERANCE}
        others = ", ".join(f"{share:.1%} with {flaw}" for flaw, share in flawed.items())
        print(f"{name:14} ticks={trial.result['ticks']} hash={trial.its_hash:016x}; "
              f"{own:.1%} of blocks differ ({others})")
        checks = {
            "its hash is not the PC's": trial.its_hash == trial.hash,
            "its picture is not the software renderer's": own <= TOLERANCE,
            "under 256 KB is free": int(trial.result["free"]) >= 256 * 1024,
            "it has too many polygons": int(trial.result["polygons"]) < 2048,
            "it has too many vertices": int(trial.result["vertices"]) < 6144,
        }
        faults += [f"{name}: {fault}" for fault, good in checks.items() if not good]
        if pictures:
            keep_side_by_side(trial, platform, pictures)
    return faults + [f"{platform}: a picture with {flaw} would pass" for flaw in FLAWS if flaw not in caught]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", nargs="?", choices=SIZES)
    parser.add_argument("--full", action="store_true", help=f"play past tick {SHORT_TICKS}, to the end")
    parser.add_argument("--pictures", type=Path, help="keep each last frame there, to the right of the PC's")
    options = parser.parse_args()
    faults = []
    for platform in [options.platform] if options.platform else SIZES:
        if platform == "3ds" and not ctr.console.EMULATOR:
            print(f"3ds: skipped, since {ctr.console.WHY_SKIPPED}")
            continue
        with tempfile.TemporaryDirectory() as name:
            faults += faults_on(platform, options.full, options.pictures, Path(name))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
