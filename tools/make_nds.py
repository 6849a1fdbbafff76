"""Puts the two CPUs' flat programs behind a DS ROM's header: make_nds.py ARM9.bin ARM7.bin OUTPUT.nds"""

import struct
import sys
from pathlib import Path

HEADER_BYTES = 0x200
LOGO_CHECKSUM = 0xCF56  # Loaders look for this. The logo itself is Nintendo's, and stays blank.


def checksum(data: bytes | bytearray) -> int:
    value = 0xFFFF
    for byte in data:
        value ^= byte
        for _ in range(8):
            value = value >> 1 ^ (0xA001 if value & 1 else 0)
    return value


def make_rom(arm9: bytes, arm7: bytes) -> bytes:
    rom = bytearray(HEADER_BYTES)
    for field, code, address in ((0x20, arm9, 0x02000000), (0x30, arm7, 0x03800000)):
        struct.pack_into("<4I", rom, field, len(rom), address, address, len(code))
        rom += code + bytes(-len(code) % HEADER_BYTES)
    capacity = max(0, (len(rom) - 1).bit_length() - 17)  # In doublings of 128 KB.
    struct.pack_into("<12s4s2s2xB", rom, 0, b"WORKSHOP64", b"####", b"00", capacity)
    struct.pack_into("<2I", rom, 0x60, 0x00586000, 0x001808F8)  # The card bus's timings.
    struct.pack_into("<H", rom, 0x6E, 0x051E)
    struct.pack_into("<2I", rom, 0x80, len(rom), HEADER_BYTES)
    struct.pack_into("<H", rom, 0x15C, LOGO_CHECKSUM)
    struct.pack_into("<H", rom, 0x15E, checksum(rom[:0x15E]))
    return bytes(rom.ljust(0x20000 << capacity, b"\xff"))


if __name__ == "__main__":
    first, second, output = map(Path, sys.argv[1:])
    output.write_bytes(make_rom(first.read_bytes(), second.read_bytes()))
