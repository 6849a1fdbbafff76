"""`ws64 world`, with no window."""

import json

from harness import ROOT, ProgramTest

MOD = "home/mods/level/"

# Walking forward picks up a key, and then crosses a trigger.
LEVEL = {
    MOD + "mod.cdml": '{format: 1, id: level, title: "Level", version: 1, dependencies: [garden]}',
    MOD + "data/level/templates/hall.cdml": """{steps: [
        {fill: "core:blocks/stone/block", from: [-9 -1 -30], to: [9 -1 9]}
        {fill: "core:blocks/trigger", from: [-1 0 -6], to: [0 0 -6]}
        {fill: "core:blocks/command[do=give,item=garden:items/carrot,count=2]", from: [5 0 0], to: [5 0 0]}
        {fill: "core:blocks/command[text=Welcome!]", from: [6 0 0], to: [6 0 0]}
        {place: "core:actors/items", at: [0 0.5 -2], state: {item: "core:items/key", count: 1}}
        {place: "garden:actors/bunny", at: [0 0.25 -10], state: {name: fed, roams: false}}
        {place: "garden:actors/bunny", at: [-5 0.25 4], state: {name: roamer}}
    ]}""",
    MOD + "datapack/scripts/server/start/report.lua": """
        local world = require "world"
        local function report(player)
            local scene = player.scene
            local fed = 0
            for _, each in pairs(world.entities) do fed = fed + world.count(each, "garden:items/carrot") end
            print(player.pos, scene:find("roamer").pos, #scene:tagged("entity"), fed)
            print(world.count(player, "core:items/key"), world.count(player, "garden:items/carrot"),
                world.count(player, "core:items/star"))
        end
        session.player_joined:connect(function(player)
            report(player)
            task.wait(299)
            report(player)
        end)""",
    "walk": "0 1 up\n60 1 -\n70 1 c\n72 1 -\n",
}


class Worlds(ProgramTest):
    def make_level(self) -> None:
        self.write(LEVEL)
        self.ws64("world", "new", "My level", "--mod", "level", "--template", "level:templates/hall")

    def test_are_made_listed_and_deleted_by_the_names_that_people_type(self) -> None:
        self.assertEqual(self.ws64("world", "list").stdout, "")
        for name in ("Zoë's 2.0", "a/b"):
            self.ws64("world", "new", name)
        self.assertEqual(self.ws64("world", "list").stdout, "a/b\nZoë's 2.0\n")
        self.assertIn("already", self.ws64("world", "new", "A/B", status=1).stderr)
        self.assertIn("did you mean 'a/b'", self.ws64("world", "delete", "a/c", status=1).stderr)
        self.ws64("world", "delete", "a/b")
        self.assertEqual(self.ws64("world", "list").stdout, "Zoë's 2.0\n")

    def test_wrong_names_and_usage_are_refused_and_make_nothing(self) -> None:
        for flag, typed, meant in (("--template", "hills", "core:templates/hills"),
                                   ("--mod", "gardn", "garden"),
                                   ("--datapack", "workshop64.cours", "workshop64.course")):
            refusal = self.ws64("world", "new", "w", flag, typed, status=1).stderr
            self.assertIn(f"did you mean '{meant}'", refusal)
        for usage in ((), ("new",), ("new", "w", "--seed", "-1"), ("export", "w"),
                      ("play", "w", "--input", "f")):
            self.ws64("world", *usage, status=2)
        self.assertEqual(self.ws64("world", "list").stdout, "")

    def test_each_template_exports_well_within_its_budgets(self) -> None:
        templates = [word for word in self.ws64("world", "mods").stdout.split() if ":templates/" in word]
        self.assertEqual(len(templates), 5)
        for number, template in enumerate(templates):
            self.ws64("world", "new", number, "--template", template, "--seed", 1, "--mod", "garden")
            self.ws64("world", "export", number, f"out {number}")
            result = json.loads(self.ws64("check", f"out {number}", "--json").stdout)
            self.assertEqual(result["problems"], [])
            for budget in result["budgets"]:
                self.assertLess(budget["used"], 0.75 * budget["limit"], (template, budget))

    def test_a_played_world_reopens_with_its_entities_and_inventory(self) -> None:
        self.make_level()
        first = self.ws64("world", "play", "My level", "--ticks", 300, "--input", "walk", "--strict")
        start, had, end, has = first.stdout.splitlines()[:4]
        self.assertEqual((had.split(), has.split()), (["0", "0", "0"], ["1", "1", "1"]))
        self.assertEqual((start.split()[-2:], end.split()[-2:]), (["3", "0"], ["2", "1"]))
        self.assertNotEqual(start.split("\t")[1], end.split("\t")[1], "the bunny never moved")
        again = self.ws64("world", "play", "My level", "--ticks", 1)
        self.assertEqual(again.stdout.splitlines()[:2], [end, has])
        anew = self.ws64("world", "play", "My level", "--ticks", 1, "--new").stdout.splitlines()
        self.assertEqual(anew[1], had)

    def test_an_export_is_a_new_game_with_a_hud(self) -> None:
        self.make_level()
        self.ws64("world", "play", "My level", "--ticks", 80, "--input", "walk")
        self.ws64("world", "export", "My level", "out")
        self.write({"out/tests/hud.lua": """test.case("hud", function()
            local player = test.join()
            assert(test.ui(player, "inventory/Key") == nil)
            test.walk_to(player, vec(0, 0, -7))
            assert(test.ui(player, "inventory/Key/count").text == "1")
            assert(test.ui(player, "inventory/Carrot/count").text == "2")
            local message = test.ui(player, "message/text")
            assert(message.shown and message.text == "Welcome!")
            task.wait(90)
            assert(not test.ui(player, "message/text").shown)
        end)"""})
        for latency in (0, 4):
            self.assertIn("1 passed, 0 failed", self.ws64("test", "out", "--latency", latency).stdout)

    def test_an_export_replaces_only_an_earlier_one(self) -> None:
        self.make_level()
        self.ws64("world", "new", "Plain")
        self.ws64("world", "export", "My level", "out")
        self.write({"out/notes.txt": "mine", "other/notes.txt": "mine"})
        self.ws64("world", "export", "Plain", "out")
        self.assertFalse((self.folder / "out/scripts/server/start").exists())
        self.assertEqual((self.folder / "out/notes.txt").read_text(), "mine")

        self.write({"out/scenes/start.lua": "return {} -- edited"})
        self.assertIn("scenes/start.lua", self.ws64("world", "export", "My level", "out", status=1).stderr)
        self.assertIn("Plain", (self.folder / "out/experience.lua").read_text())
        self.assertIn("nothing was written", self.ws64("world", "export", "Plain", "other", status=1).stderr)
        self.assertEqual([path.name for path in (self.folder / "other").iterdir()], ["notes.txt"])

    def test_a_teleport_leads_into_each_built_in_datapack(self) -> None:
        scenes = {"course": "course", "adventure": "village", "party": "raft", "puzzle": "bay"}
        for game, scene in scenes.items():
            self.write({
                MOD + "mod.cdml": LEVEL[MOD + "mod.cdml"],
                MOD + "data/level/templates/door.cdml": f"""{{steps: [
                    {{fill: "core:blocks/trigger", from: [-1 -4 -1], to: [0 -4 0]}}
                    {{fill: "core:blocks/command[do=teleport,room={scene}]", from: [5 0 0], to: [5 0 0]}}
                ]}}""",
                MOD + "datapack/scripts/client/start/report.lua":
                    "session.scene_changed:connect(function(scene) print(scene.name) end)",
            })
            self.ws64("world", "new", game, "--datapack", f"workshop64.{game}", "--mod", "level",
                      "--template", "level:templates/door")
            self.ws64("world", "export", game, game)
            self.assertEqual(self.printed(game, "--ticks", 90), [scene])

    def test_a_folder_has_the_assets_of_its_package_that_it_has_no_source_for(self) -> None:
        self.ws64("pack", ROOT / "experiences/course", "course.ws64")
        self.ws64("world", "new", "w", "--datapack", "workshop64.course")
        self.ws64("world", "export", "w", "out")
        self.ws64("pack", "out", "out.ws64")

        def assets(file: str) -> dict[tuple[str, str], str]:
            entries = json.loads(self.ws64("inspect", file, "--json").stdout)["entries"]
            return {(each["kind"], each["name"]): each["hash"] for each in entries
                    if each["kind"] in ("model", "shapes", "texture", "sound", "song")
                    and each["variant"] == "canonical"}

        original = assets("course.ws64")
        self.assertGreater(len(original), 30)
        self.assertLessEqual(original.items(), assets("out.ws64").items())
        self.write({"out/sounds/creak.wav": (ROOT / "experiences/course/sounds/warp.wav").read_bytes()})
        self.ws64("pack", "out", "out.ws64")
        self.assertEqual(assets("out.ws64")["sound", "creak"], original["sound", "warp"])
        self.write({"out/assets.ws64": (self.folder / "out/assets.ws64").read_bytes()[:-1]})
        self.assertIn("assets.ws64", self.ws64("check", "out", status=1).stderr)

    def test_a_mod_lays_its_files_over_those_of_a_datapack_among_the_games(self) -> None:
        self.experience({"scripts/server/main.lua": 'print(require "word", session.scene("start").name)',
                         "scripts/server/word.lua": 'return "plain"'}, "home/games/base")
        self.write({MOD + "mod.cdml": LEVEL[MOD + "mod.cdml"],
                    MOD + "datapack/scripts/server/word.lua": 'return "modded"'})
        self.ws64("world", "new", "w", "--datapack", "test", "--mod", "level")
        self.ws64("world", "export", "w", "out")
        self.assertEqual(self.printed("out", "--ticks", 1), ["modded\tstart"])
        self.assertIn('start = "start 2"', (self.folder / "out/experience.lua").read_text())

        (self.folder / "home/games/base/experience.lua").unlink()
        self.assertIn("no datapack 'test'", self.ws64("world", "export", "w", "out", status=1).stderr)
