"""What the program says of itself: its versions, its man page and its completions."""

import re

from harness import ProgramTest


class Help(ProgramTest):
    def offers(self, line: str) -> list[str]:
        said = self.ws64("--complete", *line.split(" ")).stdout
        return [each.partition("\t")[0] for each in said.splitlines()]

    def test_the_versions_are_those_that_it_writes_and_needs(self) -> None:
        said = self.ws64("--version").stdout
        self.ws64("new", "game")
        self.ws64("pack", "game", "game.ws64")
        self.ws64("run", "game", "--ticks", 1, "--record", "replay")
        package, replay = ((self.folder / name).read_bytes() for name in ("game.ws64", "replay"))
        engine = replay[7:7 + replay[6]].decode()
        self.assertRegex(said, rf"^workshop64 {engine} \(API {package[8]}, package format {package[4]}, "
                               rf".*replay format {replay[4]}")

    def test_completion_follows_commands_options_and_places(self) -> None:
        for line, offers in {
            "p": ["play", "pack", "publish"],
            "world un": ["unshare", "uninvite"],
            "--renderer gl wo": ["world"],
            "run game --scr": ["--screenshot"],
            "run --strict ": ["<file>"],
            "run --ticks ": [],
            "run --ticks 3 game ": [],
            "new --template ": ["blank", "multiplayer", "obby"],
            "new ": ["<folder>"],
            "cart -o out g": ["gamecube"],
            "cart ds one two ": ["<file>"],
            "world new list ": [],
            "world build ": ["<folder>"],
            "play --renderer =": ["gl", "software"],
            "play --renderer = s": ["software"],
            "nonsense ": self.offers(""),
        }.items():
            self.assertEqual(self.offers(line), offers, line)

    def test_the_man_page_has_each_command_with_its_flags(self) -> None:
        sections = re.sub(r"\\f.|\\", "", self.ws64("manual").stdout).split(".SS\n")[1:]
        for command in self.offers("") + ["world " + inner for inner in self.offers("world ")]:
            section = next(each for each in sections if re.match(rf"ws64 {command}\s", each))
            usage = self.ws64(*command.split(), "--help").stdout
            flags = set(re.findall(r"(?m)^  (?:-\w,)?(--[\w-]+)", usage)) - {"--help"}
            self.assertEqual(set(re.findall(r"\.TP\n(?:-\w, )?(--[\w-]+)", section)), flags, command)
