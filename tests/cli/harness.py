"""Runs the real ws64 program, named by the WS64 environment variable, on experiences in temporary folders."""

import os
import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WS64 = os.environ.get("WS64", str(ROOT / "build" / "bin" / "ws64"))

MANIFEST = 'return {id = "test", title = "Test", version = 1, api = 1, start = "start", players = 4}\n'
FLOOR = '{name = "floor", pos = {0, -0.5, 0}, size = {200, 1, 200}},'
SERVER = "scripts/server/main.lua"
CLIENT = "scripts/client/main.lua"

Color = tuple[int, int, int]
Files = Mapping[str, str | bytes]


class Picture:
    """An 8-bit RGB PNG, as ws64 writes them."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self.width, self.height = struct.unpack(">II", data[16:24])
        packed, at = b"", 8
        while at < len(data):
            size = int.from_bytes(data[at:at + 4], "big")
            packed += data[at + 8:at + 8 + size] if data[at + 4:at + 8] == b"IDAT" else b""
            at += size + 12
        raw, stride = zlib.decompress(packed), self.width * 3 + 1
        self.rows = [bytearray(stride - 1)]
        for y in range(self.height):
            self.rows.append(self._unfilter(raw[y * stride], bytearray(raw[y * stride + 1:(y + 1) * stride])))

    def _unfilter(self, kind: int, row: bytearray) -> bytearray:
        above = self.rows[-1]
        for at in range(len(row) if kind else 0):
            left, corner = (row[at - 3], above[at - 3]) if at >= 3 else (0, 0)
            guess = left + above[at] - corner
            nearest = min((left, above[at], corner), key=lambda value: abs(guess - value))
            row[at] = (row[at] + (left, above[at], (left + above[at]) // 2, nearest)[kind - 1]) & 255
        return row

    def at(self, x: int, y: int) -> Color:
        red, green, blue = self.rows[y + 1][3 * x:3 * x + 3]
        return red, green, blue


def make_png(rows: list[list[tuple[int, int, int, int]]]) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    pixels = b"".join(b"\0" + b"".join(bytes(pixel) for pixel in row) for row in rows)
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 6, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="ws64 test "))
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = {**os.environ, "WS64_HOME": str(self.folder / "home")}

    def write(self, files: Files, under: str = "") -> None:
        for name, content in files.items():
            path = self.folder / under / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def experience(self, files: Files, name: str = "game") -> str:
        """Adds a manifest and a scene with a floor, unless they are given."""
        self.write({"experience.lua": MANIFEST, "scenes/start.lua": f"return {{{FLOOR}}}", **files}, name)
        return name

    def ws64(self, *arguments: object, status: int | None = 0) -> "subprocess.CompletedProcess[str]":
        result = subprocess.run([WS64, *map(str, arguments)], cwd=self.folder, env=self.environment,
                                capture_output=True, text=True, errors="replace", timeout=120)
        self.assertIn(result.returncode, (0, 1) if status is None else (status,), result.stderr)
        return result

    def printed(self, *arguments: object) -> list[str]:
        """What the scripts of a run printed."""
        return self.ws64("run", *arguments).stdout.splitlines()[:-1]
