"""What `ws64 --help` and `./dev help` say that the commands take."""

import functools
import itertools
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

from harness import ROOT, WS64

FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")


@dataclass
class Usage:
    words: tuple[str, ...]
    required: int
    flags: set[str]
    subcommands: list[str]


@functools.cache
def usage_of(*words: str) -> Usage:
    text = subprocess.check_output([WS64, *words, "--help"], text=True)
    synopsis = re.findall(r"(?m)^Usage: .*\[OPTIONS\](.*)", text)[0]
    flags = FLAG.findall(" ".join(re.findall(r"(?m)^  (-\S+)", text)))
    return Usage(words, sum(not word.startswith("[") for word in synopsis.split()), set(flags),
                 re.findall(r"(?m)^  (\w+)", text.partition("\nSubcommands:")[2].partition("\n\n")[0]))


def all_usages(*words: str) -> Iterator[Usage]:
    yield usage_of(*words)
    for subcommand in usage_of(*words).subcommands:
        yield from all_usages(*words, subcommand)


def usage_for(arguments: list[str]) -> Usage:
    """Fails unless the commands and flags in a command line or a synopsis are real."""
    usage = usage_of()
    for word in arguments:
        if not usage.subcommands or not word[0].islower():
            break
        assert word in usage.subcommands, f"there is no command '{word}'"
        usage = usage_of(*usage.words, word)
    unknown = set(FLAG.findall(" ".join(arguments))) - usage.flags - {"--complete"}  # That is for shells.
    assert not unknown, f"it takes no {unknown}"
    return usage


def is_complete(arguments: list[str]) -> bool:
    """Whether it can be typed as it stands, and is not a synopsis or the mere name of a command."""
    usage = usage_for(arguments)
    has_placeholder = any(re.search(r"[|\[]|\b[A-Z]+\b", word) for word in arguments)
    given = [*itertools.takewhile(lambda word: not word.startswith("-"), arguments[len(usage.words):])]
    return not has_placeholder and len(given) >= usage.required


@functools.cache
def dev_help() -> str:
    return subprocess.check_output([ROOT / "dev", "help"], text=True)


def check_dev(arguments: list[str]) -> None:
    """Fails unless its command, and what that is to build, are real."""
    if not arguments:
        return
    forms = " ".join(re.findall(rf"(?m)^  ({arguments[0]}\b.*?)(?:  |$)", dev_help()))
    assert forms, f"./dev has no command '{arguments[0]}'"
    for target in re.findall(r"\b[a-z0-9]+\b", " ".join(arguments[1:])) if arguments[0] == "build" else ():
        assert target in re.findall(r"\w+", forms), f"./dev does not build '{target}'"
