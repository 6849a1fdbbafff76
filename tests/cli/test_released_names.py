"""Every name that other people's files and scripts use is in tests/released-names.txt, which only grows.

Names are asked of the program where it can list them, and are otherwise read from the tables in its source.
"""

import json
import re
import subprocess
from collections.abc import Iterator

from harness import CLIENT, ROOT, SERVER
from hosting import HostTest

LIST = "tests/released-names.txt"

# Each library is reached through a table that the script can see into; the engine's own are in `ws64 api`.
TELL_LUAS_OWN = """
for name in pairs(_ENV) do print(name) end
for name, library in pairs{math = math, string = string, table = table} do
    for key in pairs(library) do print(name .. "." .. key) end
end
"""

MOD_FIELD = r'fields(?:\.(?!complain)\w+\(|, )"(\w+)"'

# A kind of name, the files that list it, and a pattern for it there.
IN_SOURCE = [
    ("manifest", "src/core/api/manifest.cpp", r'\{"(\w+)", (?:true|false), read_'),
    ("scene field", "src/core/api/scene_file.cpp", r'key == "(\w+)"'),  # Those that scripts cannot read.
    ("sound", "src/core/audio/*pp", r'"(ws/\w+)"'),
    ("button", "src/core/input/controls.cpp", r'"(\w+)"'),
    ("host.cdml", "src/host/config.cpp", r'\n    \{"(\w+)", '),
    ("route", "src/host/*.cpp", r'\{"(GET|POST)", "(/[^"]*)"'),
    ("route GET", "src/host/**/*pp", r'(?:path == |take_prefix\(path, |_path = )"(/[\w./]+|/(?="\W*\|))"'),
    ("metric", "src/host/metrics.cpp", r'"((?:ws64|process)_\w+)"'),
    ("mod field", "src/studio/blocks/*.cpp", MOD_FIELD),
    ("mod field", "src/studio/mods/*.cpp", MOD_FIELD),
    ("mod hook", "mods/core/datapack/**/*.lua", r"if hooks\.(\w+) then"),
    ("mod function", "mods/core/datapack/**/*.lua", r"\nfunction (world\.\w+)"),
]


def names_in(listing: str) -> set[str]:
    return {line for line in listing.splitlines() if line and not line.startswith("#")}


def keys_in(value: object, path: str) -> Iterator[str]:
    for item in value if isinstance(value, list) else ():
        yield from keys_in(item, path)
    for key, item in value.items() if isinstance(value, dict) else ():
        yield f"{path} {key}"
        yield from keys_in(item, f"{path} {key}")


class ReleasedNames(HostTest):
    listed = names_in((ROOT / LIST).read_text())

    def offers(self, *words: str) -> list[str]:
        lines = self.ws64("--complete", *words).stdout.splitlines()
        return [line.partition("\t")[0] for line in lines if "\t" in line]

    def command_line(self, *command: str) -> Iterator[str]:
        usage = " ".join(("ws64", *command))
        yield usage
        for flag in set(self.offers(*command, "-")) - {"-h", "--help"}:
            yield f"{usage} {flag}"
            if self.offers(*command, flag, "-") == []:  # It takes a value.
                yield from (f"{usage} {flag} {choice}" for choice in self.offers(*command, flag, ""))
        for line in self.ws64("--complete", *command, "").stdout.splitlines():
            word, is_word, purpose = line.partition("\t")
            if is_word:
                yield from self.command_line(*command, word) if purpose else [f"{usage} {word}"]

    def lua(self) -> Iterator[str]:
        """The fields of nodes, scenes and elements are those of the data files too."""
        rows = re.findall(r"(?m)^\| `([\w.:]*\w)(.*?)`(.*?) \| (\w+) \|", self.ws64("api").stdout)
        for name, signature, remark, side in rows:
            for each in ("server", "client") if side == "both" else (side,):
                yield f"lua {each} {name}"
            if signature.startswith(":") and "read-only" not in remark:
                yield f"lua writes {name}"
            yield from (f"lua choice {name} {choice}" for choice in re.findall(r'"(\w+)"', signature))
            tables = "".join(re.findall(r"\{.*\}", signature))
            yield from (f"lua option {name} {key}" for key in re.findall(r"(\w+)\??:", tables))
        for alias, table in re.findall(r"@alias (\w+) (\{.*)", self.ws64("api", "--definitions").stdout):
            yield from (f"lua option {alias} {key}" for key in re.findall(r"(\w+):", table))
            yield from (f"lua choice {alias} {choice}" for choice in re.findall(r'"(\w+)"', table))
        for side, script in (("server", SERVER), ("client", CLIENT)):
            game = self.experience({script: TELL_LUAS_OWN}, side)
            yield from (f"lua {side} {name}" for name in self.printed(game, "--ticks", 2))

    def outputs(self) -> Iterator[str]:
        game = self.experience({SERVER: "warn('so that there is a problem')"})
        self.ws64("pack", game, "game.ws64")
        for command in ("check", "inspect"):
            printed = self.ws64(command, "game.ws64", "--json").stdout
            yield from keys_in(json.loads(printed), f"json {command}")

    def in_files(self) -> Iterator[str]:
        for kind, files, pattern in IN_SOURCE:
            for file in ROOT.glob(files):
                for found in re.finditer(pattern, file.read_text()):
                    yield " ".join((kind, *found.groups()))
        core = ROOT / "mods/core/data/core"
        yield from (f"resource core:{file.relative_to(core).with_suffix('')}" for file in core.rglob("*.*"))

    def test_the_program_has_just_the_names_that_are_listed(self) -> None:
        present = {*self.command_line(), *self.lua(), *self.outputs(), *self.in_files()}
        gone, new = ("\n".join(sorted(names)) for names in (self.listed - present, present - self.listed))
        self.assertFalse(gone, "These are released, so put them back.")
        self.assertFalse(new, f"Add these to {LIST}.")

    def test_a_host_answers_each_route(self) -> None:
        host = self.host(self.experience({}))
        endings = {"/play/": "test", "/blobs/": host.api("game?id=test")["head"], "/worlds/": "any"}
        unknown = [host.fetch(path)[:2] for path in ("/nowhere", "/api/nowhere")]
        for _, method, path in (name.split() for name in self.listed if name.startswith("route ")):
            if path in ("/session", "/worlds/"):
                self.dial(host, {"url": host.url + path + endings.get(path, "")})
                continue
            answer = host.fetch(path + endings.get(path, ""), b"{}" if method == "POST" else None)[:2]
            self.assertTrue(answer not in unknown and answer[0] != 405, (path, answer))

    def test_the_list_has_all_that_it_had_in_each_release(self) -> None:
        def git(*words: str) -> str:
            return subprocess.run(["git", *words], cwd=ROOT, capture_output=True, text=True).stdout

        tags = git("tag", "--merged", "HEAD", "--list", "v*").split() if (ROOT / ".git").exists() else []
        if not tags:
            self.skipTest("this copy knows of no release")
        for tag in tags:
            self.assertEqual(names_in(git("show", f"{tag}:{LIST}")) - self.listed, set(), tag)
