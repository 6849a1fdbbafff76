"""Times the consoles by their emulated timers: consoles.py [PLATFORM] [budgets|prices|games]..."""

import sys
import tempfile
from pathlib import Path

from trials import GAMES, ROOT, Trial, length_of, play, record

# Milliseconds of the main CPU, for a frame and a tick at every budget.
TARGETS = {"ds": 25.0, "n64": 13.0, "gamecube": 16.0, "wii": 16.0}
EMULATORS = {"ds": "DS in DeSmuME", "n64": "N64 in MAME", "gamecube": "GameCube in Dolphin",
             "wii": "Wii in Dolphin"}
COLUMNS = "    Lua  simulation   lists  hardware   audio   total"
# MAME takes many seconds for each that it emulates.
GAME_TICKS = {"ds": 900, "n64": 90, "gamecube": 300, "wii": 300}


def times(listed: str) -> list[float]:
    return [int(part) / 1000 for part in listed.split(",")]


def row(parts: list[float]) -> str:
    return "".join(f"{part:{width}.1f}" for part, width in zip((*parts, sum(parts)), (7, 12, 8, 10, 8, 8)))


def rate(laps: list[dict[str, str]]) -> float:
    return 1e6 * sum(int(lap["frames"]) for lap in laps) / sum(int(lap["played"]) for lap in laps)


def summary(platform: str, trial: Trial) -> str:
    result = trial.result
    both = f"loads in {int(result['load']) / 1000:.0f} ms, {int(result['free']) // 1024} KB free"
    counts = f", at most {result['polygons']} polygons and {result['vertices']} vertices"
    return both + counts if platform == "ds" else both


def timed(platform: str, lengths: dict[Path, int]) -> list[Trial]:
    with tempfile.TemporaryDirectory() as name:
        trials = [record(experience, ticks, platform, Path(name)) for experience, ticks in lengths.items()]
        play(platform, trials, "--benchmark", Path(name))
    return trials


def budgets(platform: str) -> bool:
    trial, = timed(platform, {ROOT / "bench/full": 240})
    print(f"{EMULATORS[platform] + ', worst frame in ms':36}{COLUMNS}  frames/s   work  triangles  quads")
    for lap in trial.laps:
        print(f"  {lap['name']:34}{row(times(lap['worst']))}{rate([lap]):10.1f}{lap['work']:>7}"
              f"{lap['triangles']:>11}{lap['quads']:>7}")
    print(f"  a full collection of {int(trial.result['memory']) // 1024} KB takes "
          f"{int(trial.result['collect']) / 1000:.0f} ms; {summary(platform, trial)}")
    worst = sum(times(next(lap for lap in trial.laps if lap["name"] == "every budget")["worst"]))
    print(f"  every budget: {worst:.1f} ms, and the target is {TARGETS[platform]:.0f}")
    return worst <= TARGETS[platform]


def usual_lua_time(lap: dict[str, str]) -> float:
    """In microseconds, without the lap's worst tick, which may have met the collector."""
    ticks = int(lap["ticks"])
    return 1000 * (times(lap["mean"])[0] * ticks - times(lap["worst"])[0]) / (ticks - 1)


def prices(platform: str) -> bool:
    trial, = timed(platform, {ROOT / "bench/prices": 240})
    print(f"{EMULATORS[platform]}, microseconds for each instruction that is charged")
    costs = [f"{lap['name']:24}{usual_lua_time(lap) / int(lap['work']):5.1f}"
             for lap in trial.laps if lap["name"]]
    for first in range(0, len(costs), 3):
        print("  " + "    ".join(costs[first:first + 3]))
    return True


def games(platform: str) -> bool:
    folders = [ROOT / "experiences" / game for game in GAMES]
    trials = timed(platform, {folder: min(length_of(folder), GAME_TICKS[platform])
                              for folder in folders})
    print(f"{EMULATORS[platform] + ', mean frame in ms':36}{COLUMNS}  frames/s")
    for trial in trials:
        lap = max(trial.laps, key=lambda each: int(each["ticks"]))
        print(f"  {trial.experience.name:34}{row(times(lap['mean']))}{rate(trial.laps):10.1f}")
        worst = sum(times(lap["worst"]))
        print(f"    worst {worst:.0f} ms at tick {lap['worst_tick']}; {summary(platform, trial)}")
    return platform == "n64" or all(rate(trial.laps) > 59 for trial in trials)


def main(words: list[str]) -> int:
    platforms = [name for name in TARGETS if name in words] or list(TARGETS)
    every_part = (budgets, prices, games)
    parts = [part for part in every_part if part.__name__ in words] or list(every_part)
    met = [part(platform) for platform in platforms for part in parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
