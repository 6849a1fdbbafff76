"""ws64 pack, check and inspect, and folders as people really keep them."""

import json
import subprocess
import sys

from harness import MANIFEST, ROOT, SERVER, WS64, Files, ProgramTest, make_png

PIXEL = make_png([[(200, 120, 40, 255)]])
CRATE: Files = {
    "models/crate.obj": "mtllib crate.mtl\nv 0 0 0\nv 1 0 0\nv 0 0 1\nvt 0 0\nusemtl wood\nf 1/1 2/1 3/1\n",
    "models/crate.mtl": "newmtl wood\nmap_Kd crate.png\n",
    "textures/crate.png": PIXEL,
}


class Packages(ProgramTest):
    def test_the_reference_example_loads_as_it_stands(self) -> None:
        example = ROOT / "tests/experiences/example"
        self.assertEqual(self.ws64("check", example).stderr, "")
        self.assertEqual(self.printed(example, "--ticks", 2), ["vec(0, 0.1, 4)\tvec(1.414, 0.3, -4.586)"])

    def test_the_same_folder_gives_the_same_bytes_and_the_same_game(self) -> None:
        files: Files = {**CRATE, SERVER: "print(random.int(1, 1000000))"}
        self.ws64("pack", self.experience(files, "one"), "one.ws64")
        clutter = {".git/HEAD": "x", ".DS_Store": "x", "textures/._crate.png": "x", "README.md": "x",
                   "models/crate.blend": "x", SERVER + "~": "not lua", "tests/a.lua": "not packed"}
        self.experience({**clutter, **files}, "another name")
        subprocess.run([sys.executable, ROOT / "tools/ws64.py", "another name", "two.ws64"], cwd=self.folder,
                       env={**self.environment, "WS64": WS64}, check=True, capture_output=True)
        self.assertEqual((self.folder / "one.ws64").read_bytes(), (self.folder / "two.ws64").read_bytes())
        self.assertEqual(self.ws64("run", "one.ws64", "--ticks", 9).stdout,
                         self.ws64("run", "one", "--ticks", 9).stdout)

    def test_a_byte_order_mark_and_crlf_change_nothing_not_even_line_numbers(self) -> None:
        def as_windows_saves(text: str) -> str:
            return "\ufeff" + text.replace("\n", "\r\n")

        script = "print([[a\nb]])\ntask.wait(2)\nerror('here')\n"
        self.experience({SERVER: script}, "clean")
        self.experience({"experience.lua": as_windows_saves(MANIFEST), SERVER: as_windows_saves(script)},
                        "windows")
        self.assertEqual(self.ws64("run", "windows", "--ticks", 1).stdout,
                         self.ws64("run", "clean", "--ticks", 1).stdout)
        self.assertEqual(self.ws64("run", "windows", "--ticks", 9, status=1).stderr, SERVER + ":4: here\n")

    def test_an_asset_belongs_to_the_scenes_that_name_it(self) -> None:
        self.experience({**CRATE, "textures/free.png": PIXEL, "textures/listed.png": PIXEL,
                         "scenes/shed.lua": "return {assets = {'listed'}, {size = {1,1,1}, model = 'crate'}}",
                         SERVER: "session.scene('start'):add{size = {1, 1, 1}, model = 'crate'}"})
        self.ws64("pack", "game", "game.ws64")
        index = json.loads(self.ws64("inspect", "game.ws64", "--json").stdout)
        self.assertEqual((index["id"], index["version"], index["api"]), ("test", 1, 1))
        scenes = {(entry["kind"], entry["name"]): entry["scenes"] for entry in index["entries"]}
        for asset in (("model", "crate"), ("texture", "crate"), ("texture", "listed")):
            self.assertEqual(scenes[asset], ["shed"])
        self.assertEqual(scenes["texture", "free"], ["shed", "start"])
        self.assertIn("add it to 'assets' in scenes/start.lua",
                      self.ws64("run", "game", "--ticks", 1, status=1).stderr)
        self.assertRegex(self.ws64("inspect", "game.ws64").stdout, r"model +crate .* shed\n")

    def test_check_lists_the_problems_of_every_file_and_pack_keeps_the_old_package(self) -> None:
        self.experience({"scenes/a.lua": "return {{pso = 1}}", "scenes/b.lua": "while true do end",
                         "scripts/shared/c.lua": "\nif then", "textures/d.png": "text",
                         "ui/e.lua": "return 5"})
        report = json.loads(self.ws64("check", "game", "--json", status=1).stdout)
        self.assertFalse(report["ok"])
        self.assertCountEqual([problem["place"] for problem in report["problems"]],
                              ["scenes/a.lua/1", "scenes/b.lua:1", "scripts/shared/c.lua:2",
                               "textures/d.png", "ui/e.lua"])
        self.write({"old.ws64": "old"})
        self.ws64("pack", "game", "old.ws64", status=1)
        self.assertEqual((self.folder / "old.ws64").read_text(), "old")

    def test_pack_overwrites_nothing_but_a_package(self) -> None:
        self.ws64("pack", self.experience({}), "game/experience.lua", status=2)
        self.assertEqual((self.folder / "game/experience.lua").read_text(), MANIFEST)

    def test_check_shows_budgets_and_finds_an_error_at_the_start(self) -> None:
        result = self.ws64("check", self.experience({SERVER: "print('quiet')"}))
        self.assertRegex(result.stdout, r"(?s)\Ascenes/start.lua\n +parts +1/256 .*server memory")
        self.experience({SERVER: "nothing()"})
        self.assertIn(SERVER + ":1:", self.ws64("check", "game", status=1).stderr)

    def test_a_damaged_or_truncated_package_is_refused_by_name(self) -> None:
        self.ws64("pack", self.experience(CRATE), "good.ws64")
        good = (self.folder / "good.ws64").read_bytes()
        for at in range(0, len(good), 41):
            for bad in (good[:at], good[:at] + bytes([good[at] ^ 0x10]) + good[at + 1:]):
                self.write({"bad.ws64": bad})
                self.assertIn("bad.ws64", self.ws64("run", "bad.ws64", "--ticks", 1, status=1).stderr)
        for command in ("check", "inspect", "play"):
            self.assertIn("bad.ws64", self.ws64(command, "bad.ws64", status=1).stderr)
            self.assertIn("nowhere", self.ws64(command, "nowhere", status=1).stderr)

    def test_a_newer_api_asks_for_an_update(self) -> None:
        self.experience({"experience.lua": MANIFEST.replace("api = 1", "api = 2")})
        self.assertIn("update required", self.ws64("run", "game", "--ticks", 1, status=1).stderr)

    def test_the_stored_samples_still_open(self) -> None:
        samples = ROOT / "tests/samples"
        self.assertEqual(self.printed(samples / "format-1.ws64", "--replay", samples / "format-1.replay"),
                         ["vec(0, 0.1, 4)\tvec(1.414, 0.3, -4.586)"])
