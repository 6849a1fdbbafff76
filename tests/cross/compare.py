"""Checks that every CPU plays the same game and draws the same picture as ws64 does here.

ws64 records each case, so no hash is stored and a change of behaviour needs no new recording. The replayer
then checks every tick's hash, and must print what ws64 prints, with the hash of ws64's screenshot.
"""

import argparse
import difflib
import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EMULATORS = {"arm": "qemu-arm", "mips": "qemu-mips", "powerpc": "qemu-ppc"}
EMULATED_TICKS = 600
LUA_CASE_TICKS = 30
MANIFEST = 'return {id = "test.case", title = "Case", version = 1, api = 1, start = "empty"}\n'


@dataclass(frozen=True)
class Case:
    name: str
    experience: Path
    ticks: int
    flags: tuple[str | Path, ...] = ()


def run(*command: str | Path | int) -> bytes:
    return subprocess.run(list(map(str, command)), capture_output=True, check=True, timeout=600).stdout


def replay_cases() -> Iterator[Case]:
    for file in sorted((ROOT / "tests/replays").glob("*.input")):
        rows = [words for line in file.read_text().splitlines() if (words := line.partition("#")[0].split())]
        shipped = ROOT / "experiences" / file.stem
        experience = shipped if shipped.is_dir() else ROOT / "tests/experiences" / file.stem
        players = max(int(row[1]) for row in rows)
        yield Case(file.stem, experience, int(rows[-1][0]), ("--input", file, "--players", str(players)))


def lua_cases(work: Path) -> Iterator[Case]:
    for file in sorted((ROOT / "tests/lua-cases").glob("*.lua")):
        if not file.read_bytes().startswith(b"-- same\n"):
            continue
        folder = work / file.stem
        (folder / "scripts/server").mkdir(parents=True)
        (folder / "scenes").mkdir()
        (folder / "experience.lua").write_text(MANIFEST)
        (folder / "scenes/empty.lua").write_text("return {}\n")
        shutil.copy(file, folder / "scripts/server/main.lua")
        yield Case(file.stem, folder, LUA_CASE_TICKS)


def expected_output(ws64: Path, package: Path, replay: Path, ticks: int) -> bytes:
    screenshot = replay.with_suffix(".png")
    printed = run(ws64, "run", package, "--replay", replay, "--ticks", ticks, "--screenshot", screenshot)
    pixels = run("pngtopnm", screenshot).split(b"\n", 3)[3]
    return printed + f"frame={hashlib.blake2s(pixels).hexdigest()}\n".encode()


def agrees(cpu: str, expected: bytes, found: bytes) -> bool:
    lines = [text.decode(errors="replace").splitlines(keepends=True) for text in (expected, found)]
    sys.stdout.writelines(difflib.unified_diff(lines[0], lines[1], "ws64", cpu, n=1))
    return expected == found


def check(case: Case, build: Path, work: Path, emulated_ticks: int) -> bool:
    ws64, package, replay = build / "bin/ws64", work / "case.ws64", work / "case.replay"
    run(ws64, "pack", case.experience, package)
    run(ws64, "run", package, "--ticks", case.ticks, "--record", replay, *case.flags)
    verdicts = [agrees("native", expected_output(ws64, package, replay, case.ticks),
                       run(build / "pc/replayer", package, replay, case.ticks))]
    expected = expected_output(ws64, package, replay, emulated_ticks)
    for cpu, emulator in EMULATORS.items():
        found = run(emulator, build / cpu / "replayer", package, replay, emulated_ticks)
        verdicts.append(agrees(cpu, expected, found))
    return all(verdicts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds each preset's build")
    parser.add_argument("--full", action="store_true", help=f"emulate past {EMULATED_TICKS} ticks")
    options = parser.parse_args()

    failures = 0
    with tempfile.TemporaryDirectory() as work:
        for case in [*replay_cases(), *lua_cases(Path(work))]:
            ticks = case.ticks if options.full else min(case.ticks, EMULATED_TICKS)
            try:
                same = check(case, options.build, Path(work), ticks)
            except subprocess.CalledProcessError as error:
                print(error, error.stderr.decode(errors="replace"), sep="\n", end="")
                same = False
            verdict = "same" if same else "FAILED"
            print(f"{case.name:<32}{ticks:>5} of {case.ticks:>5} ticks emulated: {verdict}", flush=True)
            failures += not same
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
