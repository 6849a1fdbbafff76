#!/usr/bin/env python3
"""Packs an experience folder: tools/ws64.py DIR FILE.ws64

The packer is part of the ws64 program, because reloading on save needs the same importers. This finds the
program (WS64, then this checkout's build, then the PATH) and runs `ws64 pack`.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def find_program() -> str | None:
    built = Path(__file__).resolve().parent.parent / "build" / "bin" / "ws64"
    return shutil.which(os.environ.get("WS64") or (str(built) if built.exists() else "ws64"))


def main(arguments: list[str]) -> int:
    if len(arguments) != 2:
        print("usage: ws64.py DIR FILE.ws64", file=sys.stderr)
        return 2
    program = find_program()
    if program is None:
        print("ws64.py: cannot find the ws64 program; build it with ./dev build", file=sys.stderr)
        return 2
    return subprocess.call([program, "pack", "--", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
