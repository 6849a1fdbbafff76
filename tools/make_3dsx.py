"""Makes a .3dsx, with its title and icon, of a program that was linked twice: make_3dsx.py LOW HIGH OUTPUT

The words that differ between the two are exactly the addresses that the loader has to move.
"""

import itertools
import struct
import sys
from pathlib import Path
from typing import NamedTuple

HEADER = struct.Struct("<4s2H9I")
RUN_COUNTS = struct.Struct("<2I")  # Of absolute addresses, and of relative ones.
LONGEST_RUN = 0xFFFF

TITLES = ("workshop64", "Small 3D games, made of parts and Lua", "The workshop64 project")
LANGUAGES = 16
ALL_REGIONS = 0x7FFFFFFF
NIGHT, AMBER, RED, BLUE = (24, 26, 54), (255, 200, 64), (232, 72, 72), (63, 120, 228)


class Segment(NamedTuple):
    address: int
    words: list[int]


def segments_of(path: str) -> list[Segment]:
    elf = Path(path).read_bytes()
    table, entry_bytes, count = struct.unpack_from("<28xI10x2H", elf)
    entries = (struct.unpack_from("<4x2I4xI", elf, table + place * entry_bytes) for place in range(count))
    return [Segment(address, list(struct.unpack_from(f"<{size // 4}I", elf, offset)))
            for offset, address, size in entries]


def runs_of(is_address: list[bool]) -> list[tuple[int, int]]:
    """Pairs of how many words to pass over, and how many to move."""
    runs = []
    for moves, group in itertools.groupby(is_address):
        for left in range(len(list(group)), 0, -LONGEST_RUN):
            runs.append((0, min(left, LONGEST_RUN)) if moves else (min(left, LONGEST_RUN), 0))
    return runs


def icon_color(x: float, y: float) -> tuple[int, int, int]:
    """A block seen from above one corner, in a square from -1 to 1."""
    across, down = abs(x) / 0.72, y / 0.82
    if across > 1 or abs(down) > 1 - across / 2:
        return NIGHT
    return AMBER if down < -across / 2 else RED if x < 0 else BLUE


def icon(side: int) -> bytes:
    """RGB565, in tiles of 8 by 8 within which the bits of x and y take turns."""
    pixels = []
    for top, left, place in itertools.product(range(0, side, 8), range(0, side, 8), range(64)):
        x, y = (sum((place >> 2 * bit + axis & 1) << bit for bit in range(3)) for axis in (0, 1))
        red, green, blue = icon_color((2 * (left + x) + 1) / side - 1, (2 * (top + y) + 1) / side - 1)
        pixels.append(red >> 3 << 11 | green >> 2 << 5 | blue >> 3)
    return struct.pack(f"<{len(pixels)}H", *pixels)


def smdh() -> bytes:
    titles = struct.pack("128s256s128s", *(title.encode("utf-16-le") for title in TITLES))
    settings = struct.pack("<16xI36x", ALL_REGIONS)
    return b"SMDH" + bytes(4) + LANGUAGES * titles + settings + icon(24) + icon(48)


def make_3dsx(low: list[Segment], high: list[Segment]) -> bytes:
    base, shift = low[0].address, high[0].address - low[0].address
    counts = contents = relocations = b""
    for ours, moved in zip(low, high, strict=True):
        changes = [after - before for before, after in zip(ours.words, moved.words, strict=True)]
        if set(changes) - {0, shift}:
            sys.exit("make_3dsx.py: the program has an address that is not a whole, aligned word")
        runs = runs_of([change != 0 for change in changes])
        words = [word - base if change else word for word, change in zip(ours.words, changes)]
        counts += RUN_COUNTS.pack(len(runs), 0)
        contents += struct.pack(f"<{len(words)}I", *words)
        relocations += b"".join(struct.pack("<2H", *run) for run in runs)
    body, about = counts + contents + relocations, smdh()
    sizes = [4 * len(segment.words) for segment in low]
    header = HEADER.pack(b"3DSX", HEADER.size, RUN_COUNTS.size, 0, 0, *sizes, 0,
                         HEADER.size + len(body), len(about), 0)
    return header + body + about


if __name__ == "__main__":
    Path(sys.argv[3]).write_bytes(make_3dsx(segments_of(sys.argv[1]), segments_of(sys.argv[2])))
