"""Someone who follows one page from the top, in a scratch folder, with the real ws64.

They type its commands, and save each example in the file that its first line names. A script is saved with a
print at its start, at its end and in each function, and every one of those has to be seen. The playtests in
experiences/PAGE bring that about.
"""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
import unittest
from collections.abc import Iterator
from pathlib import Path

from harness import ROOT, WS64, ProgramTest
from hosting import PASSWORD, Host, Site, free_port, wait_for
from pages import Example, Page
from screen import ToolsDesk
from usage import check_dev, is_complete, usage_for

STAGE = os.environ.get("WS64_STAGE", "test")

NOT_RUN = {
    "./dev play": "it builds, and then is `ws64`, which is run",
    "./dev test": "it is what runs this",
    "3dslink": "it needs a real 3DS",
}

# The files that pages tell their readers to take from the built-in games.
BORROWED = {
    "animation": {"mygame/models": "adventure/models/chest.glb"},
    "audio": {"mygame/sounds": "course/sounds/s*.wav", "mygame/music": "course/music/[mh]*.xm"},
    "figures": {"mygame/models/hats": "adventure/models/hats/*", "mygame/models": "adventure/models/*.mtl"},
    "importing": {"art": "adventure/models/frog.glb"},
}

MARK = re.compile(r"(?m)^ran (\S+)\n")


def stage_of(line: str) -> str:
    """The command of ./dev that has built what this needs."""
    if re.search(r"ws64 site |dev build web|http\.server|^import ", line):
        return "web"
    if line.startswith(("tar ", "update-")):
        return "package"
    return "cross" if re.search(r"ws64 cart |dev build (?!pc)", line) else "test"


class Reader(ProgramTest):
    page: Page
    tried: set[str] = set()  # Commands in spans, which many pages repeat.

    def setUp(self) -> None:
        super().setUp()
        self.environment = {name: value for name, value in self.environment.items()
                            if name not in ("WS64_HOME", "XDG_DATA_HOME")}
        self.become("Ann")
        self.game, self.world_id, self.port = "mygame", "", free_port()
        self.host: Host | None = None
        self.addCleanup(self.stop_host)
        self.unseen: set[str] = set()
        self.unloaded: set[str] = set()
        self.mods: set[str] = set()
        if "new mygame" not in self.page.text:
            self.ws64("new", "mygame")
        if "other.ws64" in self.page.text:
            self.ws64("pack", ROOT / "templates/obby", "other.ws64")
        if "ipl3_compat.z64" in self.page.text:
            self.write({"ipl3_compat.z64": bytes(range(64)) * 63})  # A stand-in for libdragon's.
        for folder, pattern in BORROWED.get(self.page.name, {}).items():
            self.write({file.name: file.read_bytes() for file in ROOT.glob("experiences/" + pattern)}, folder)

    def become(self, person: str) -> None:
        self.environment["HOME"] = str(self.folder / person)
        self.user_folder = self.folder / person / ".local/share/workshop64"

    def follow(self) -> None:
        for example in self.page.examples:
            with self.subTest(example.place, example=example.text[:70]):
                way = getattr(self, "try_" + example.language, None)
                assert way, "give the block a language that has a try_ method"
                way(example)
        self.finish()

    def finish(self) -> None:
        for mod in self.mods:
            self.assertEqual(self.ws64("world", "new", "with " + mod, "--mod", mod).stderr, "")
        playtests = Path(__file__).parent / "experiences" / self.page.name
        if "-- tests/game.lua" not in self.page.text:  # The template's, whose game the page has replaced.
            (self.folder / self.game / "tests/game.lua").unlink(missing_ok=True)
        if playtests.exists():
            shutil.copytree(playtests, self.folder / self.game, dirs_exist_ok=True)
        if self.unloaded:
            self.assertEqual(self.ws64("check", self.game).stderr, "")
        if self.unseen or playtests.exists():
            self.hear(self.ws64("test", self.game).stdout)
        self.assertEqual(self.unseen, set(), f"this code never ran; make it run in {playtests}")

    def hear(self, output: str) -> str:
        self.unseen -= set(MARK.findall(output))
        self.world_id = "".join(re.findall(r"/worlds/(\w+)", output)[-1:]) or self.world_id
        return MARK.sub("", output)

    def on_loopback(self, text: str) -> str:
        text = re.sub(r"(example\.org|0\.0\.0\.0|127\.0\.0\.1):8064", f"127.0.0.1:{self.port}", text)
        self.assertNotRegex(text, r"0\.0\.0\.0|://(?!127\.0\.0\.1\b)", "an example may reach only loopback")
        return re.sub(r"\b[0-9a-f]{16}\b", self.world_id, text)

    # Commands.

    def try_inline(self, example: Example) -> None:
        if re.fullmatch(r"ws64 \w+ \d", example.text):  # The first line of a file that it writes.
            return
        program, *arguments = example.text.split()
        if program == "./dev":
            check_dev(arguments)
        is_ours = program in ("ws64", "build/bin/ws64")
        if is_ours and is_complete(arguments) and example.text not in self.tried:
            self.tried.add(example.text)
            self.enter(example.text)

    def try_sh(self, example: Example) -> None:
        for line in example.text.splitlines():
            self.become("Bob" if "# Bob" in line else "Ann")
            self.enter(line)

    def try_console(self, example: Example) -> None:
        """Commands after `$`, each with all that it prints."""
        before, *exchanges = re.split(r"(?m)^\$ ", example.text)
        self.assertEqual(before, "")
        for line, _, shown in (exchange.partition("\n") for exchange in exchanges):
            result = self.ws64(*shlex.split(line)[1:], status=None)
            self.assertEqual(self.hear(result.stderr + result.stdout), shown)
            self.unloaded = {name for name in self.unloaded if name not in shown}

    def enter(self, line: str) -> None:
        words = [re.sub(r"^~", self.environment["HOME"], word)
                 for word in shlex.split(self.on_loopback(line), comments=True)]
        if not words:
            return
        program, *arguments = words
        if program == "./dev":
            check_dev(arguments)
        elif program.endswith("ws64"):
            usage_for(arguments)
        if line.startswith(tuple(NOT_RUN)) or stage_of(line) not in ("test", STAGE):
            return
        if program.endswith("ws64"):
            self.enter_ws64(arguments)
        elif line.startswith("./dev build"):
            # This stage has just done it.
            for promised in re.findall(r"build/[\w./-]+", line):
                self.assertTrue((ROOT / promised).exists(), promised)
        elif STAGE == "package":
            (self.folder / "Ann/.local").mkdir(parents=True, exist_ok=True)
            subprocess.run(["bash", "-c", line], cwd=ROOT / "build/package", env=self.environment, check=True,
                           stderr=subprocess.DEVNULL)
        elif "http.server" in words:
            self.serve_files(words)
        else:
            self.fail(f"there is no way to run '{program}' here; add one, or a reason to NOT_RUN")

    def enter_ws64(self, arguments: list[str]) -> None:
        command = " ".join(usage_for(arguments).words)
        is_question = "--help" in arguments or "--version" in arguments
        if command == "host" and not is_question:
            self.start_host(arguments[1:])
        elif command in ("", "play", "world build", "world play") and not is_question:
            with self.window(*arguments):
                pass
        else:
            result = subprocess.run([WS64, *arguments], cwd=self.folder, env=self.environment, text=True,
                                    input=PASSWORD + "\n", capture_output=True, timeout=120)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.hear(result.stdout)
        if command in ("new", "world export"):
            self.game = arguments[1 if command == "new" else 3]

    @contextlib.contextmanager
    def window(self, *arguments: str) -> Iterator[ToolsDesk]:
        """Shows a frame, and in the end closes with no complaint."""
        scope = unittest.TestCase()
        environment = dict(self.environment)
        if "gl" in arguments:  # The driver leaks, and is unloaded before tests/leaks.txt could name it.
            environment["LSAN_OPTIONS"] = "detect_leaks=0"
        try:
            desk = ToolsDesk().furnish(scope, self.folder, environment)
            desk.open(*arguments)
            yield desk
            self.assertEqual((desk.close(), self.hear(desk.log())), (0, ""))
        finally:
            scope.doCleanups()

    def start_host(self, arguments: list[str]) -> None:
        self.stop_host()
        listen = [] if "--listen" in arguments else ["--listen", f"127.0.0.1:{self.port}"]
        self.host = Host(arguments + listen, self.folder, self.environment)
        self.assertTrue(self.host.api("games")["games"])

    def stop_host(self) -> None:
        if self.host:
            self.assertEqual(self.host.stop(), 0, self.host.log)
        self.host = None

    def serve_files(self, words: list[str]) -> None:
        def front_page() -> bytes | None:
            with contextlib.suppress(ConnectionError):
                return Site(f"http://127.0.0.1:{port}").fetch("/")[1]
            return None

        port = free_port()
        with subprocess.Popen([*words, str(port)], cwd=ROOT, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as server:
            try:
                self.assertIn(b"player-", wait_for(front_page))
            finally:
                server.terminate()

    # Files.

    def path_named_by(self, example: Example) -> Path:
        name = re.match(r"(?:--|//) (\S+\.(?:lua|cdml))\n", example.text)
        assert name, "its first line must be a comment that names its file"
        top, _, rest = name[1].partition("/")
        if top == "mods":
            self.mods.add(rest.partition("/")[0])
        if top in ("mods", "host"):
            return self.user_folder / name[1]
        return self.folder / ("" if top == self.game or example.language == "cdml" else self.game) / name[1]

    def marked(self, example: Example) -> str:
        """With its lines where they were."""
        def mark(what: object) -> str:
            self.unseen.add(f"{example.place}/{what}")
            return f' print("ran {example.place}/{what}") '

        text = re.sub(r"\bfunction[\w .:]*\(.*?\)", lambda head: head[0] + mark(head.start()), example.text)
        return mark("start") + text + ("" if "\nreturn " in text else mark("end"))

    def try_lua(self, example: Example) -> None:
        if example.text.startswith("-- in the console\n"):
            return self.type_in_the_console(example)
        path = self.path_named_by(example)
        name = str(path.relative_to(self.folder)).removeprefix(self.game + "/")
        is_data = name.startswith(("experience.lua", "scenes/", "ui/"))
        if is_data:
            self.unloaded.add(name)
        self.write({str(path): example.text if is_data else self.marked(example)})

    def type_in_the_console(self, example: Example) -> None:
        with self.window("play", self.experience({})) as desk:
            desk.open_tools()
            desk.select_the_floor()
            desk.type_in_the_console(" ".join(example.text.splitlines()[1:]) + " print('ran it')")
            desk.until(lambda: "ran it" in desk.log(), "the line's end")

    def try_cdml(self, example: Example) -> None:
        path = self.path_named_by(example)
        self.write({str(path): example.text})
        self.ws64("cdml", path)
        if path.name == "host.cdml":
            self.start_host([])

    def try_input(self, example: Example) -> None:
        self.write({"example.input": example.text})
        self.ws64("run", self.experience({}), "--players", 2, "--ticks", 60, "--input", "example.input")

    def try_js(self, example: Example) -> None:
        """A stock Yjs client, whose edit has to reach Ann's copy of the world."""
        if STAGE != "web":
            return
        assert self.host
        token = self.host.api("sign-in", {"name": "bob", "password": PASSWORD})["token"]
        socket = 'import Socket from "ws"; globalThis.WebSocket ??= Socket;\n'  # For a Node.js before 22.
        node = ["node", "--input-type=module", "-e", socket + self.on_loopback(example.text)]
        self.become("Ann")

        def has_arrived() -> bool:
            self.ws64("world", "sync", "Castle")
            return b"stone/block" in (self.user_folder / "worlds/Castle.world").read_bytes()

        self.assertFalse(has_arrived())
        with subprocess.Popen(node, cwd=ROOT, env={**os.environ, "TOKEN": token}) as client:
            try:
                wait_for(has_arrived)
            finally:
                client.terminate()

    # What is not run here.

    def try_cpp(self, example: Example) -> None:
        """It has to be quoted from code that the build or a test runs."""
        files = [*ROOT.glob("tests/**/*_test.cpp"), *ROOT.glob("cmake/**/*.cmake")]
        quoted = "".join(example.text.split())
        self.assertTrue(any(quoted in "".join(file.read_text().split()) for file in files),
                        "no test and no CMake file has this")

    try_cmake = try_cpp

    def try_text(self, example: Example) -> None:
        """A diagram or a listing."""
        self.assertNotRegex(example.text, r"(?m)^\s*(\$ |\./dev |(build/bin/)?ws64 |local |return )")
