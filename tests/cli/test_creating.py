"""ws64 new, test and api, and a run's saves and sound."""

import json
import shutil
import wave

from harness import CLIENT, ROOT, SERVER, ProgramTest, make_png


class Creating(ProgramTest):
    def test_every_template_and_built_in_game_passes_check_and_its_playtests(self) -> None:
        templates = [path.name for path in (ROOT / "templates").iterdir()]
        for template in templates:
            self.ws64("new", f"My {template}", "--template", template)
        for game in [*(f"My {template}" for template in templates), *(ROOT / "experiences").iterdir()]:
            with self.subTest(game):
                self.assertEqual(self.ws64("check", game).stderr, "")
                for latency in (0, 5):
                    self.assertRegex(self.ws64("test", game, "--latency", latency).stdout,
                                     r"\n[1-9]\d* passed, 0 failed\n\Z")

    def test_new_names_the_game_sets_up_an_editor_and_overwrites_nothing(self) -> None:
        self.ws64("new", "Lava Run/")
        game = self.folder / "Lava Run"
        self.assertRegex((game / "experience.lua").read_text(), r'(?s)"me.lavarun".*"Lava Run"')
        library = json.loads((game / ".luarc.json").read_text())["workspace.library"][0]
        self.assertIn("---@field teleport", (game / library / "api.lua").read_text())
        self.write({"scenes/start.lua": "mine"}, "Lava Run")
        self.ws64("new", "Lava Run", status=1)
        self.assertEqual((game / "scenes/start.lua").read_text(), "mine")
        self.ws64("new", "other", "--template", "racing", status=2)

    def test_latency_makes_a_round_trip_of_twice_its_ticks_and_keeps_order(self) -> None:
        game = self.experience({
            CLIENT: """task.wait(20)
                local asked = time.now()
                for i = 1, 3 do net.send("count", i) end
                net.request("count", 4)
                print(time.now() - asked)""",
            SERVER: "local last = 0 net.on('count', function(_, i) assert(i == last + 1) last = i end)",
            "tests/a.lua": "test.case('waits', function() test.join() task.wait(60) end)"})
        prompt, late = (int(self.ws64("test", game, "--latency", n).stdout.split()[0]) for n in (0, 6))
        self.assertIn(late - prompt, (12, 13))
        self.ws64("test", game, "--latency", 21, status=2)

    def test_each_case_has_a_fresh_session_and_a_failure_names_its_line(self) -> None:
        result = self.ws64("test", self.experience({
            CLIENT: "if session.me.name == 'Ann' then net.send('name', ui.prompt_text{max = 4}) end",
            SERVER: "net.on('name', function(player, name) player.state.pet = name end)",
            "tests/a.lua": """
                test.case("types and looks", function()
                    for _ = 1, 300000 do end
                    local ann = test.join{name = "Ann"}
                    test.type(ann, "Biscuit")
                    assert(ann.state.pet == "Bisc")
                    test.look(ann, 90)
                    test.hold(ann, "up+b", 30)
                    assert(ann.pos == vec(-7.5, 0, 0) and test.ui(ann, "no/such") == nil)
                    test.leave(ann)
                    assert(not ann.exists)
                end)
                test.case("stuck", function()
                    local player = test.join()
                    assert(player.id == 1)
                    player.scene:add{pos = {0, 1, -3}, size = {9, 2, 1}}
                    test.walk_to(player, {0, 0, -9})
                end)
                test.case("waits for ever", function() signal.new():wait() end)""",
            "tests/b.lua": "test.case("}), status=1)
        self.assertEqual(result.stdout.splitlines()[-1], "1 passed, 3 failed")
        self.assertRegex(result.stderr,
                         r"(?s)tests/a.lua:17: Player1 is stuck at \(0, 0, -2.15\).*tests/b.lua:1")

    def test_import_fits_a_picture_and_a_model_that_the_folder_would_refuse(self) -> None:
        rainbow = make_png([[(x, y, 255 - x, 255) for x in range(128)] for y in range(128)])
        self.write({"rainbow.png": rainbow, "sail.obj": "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n"})
        self.assertIn("ws64 import", self.ws64("check", self.experience({"textures/a.png": rainbow}, "raw"),
                                               status=1).stderr)
        scene = "return {{size = {1, 1, 1}, texture = 'rainbow', model = 'sail'}}"
        game = self.experience({"scenes/a.lua": scene})
        self.assertIn("64", self.ws64("import", "rainbow.png", game).stdout)
        self.ws64("import", "sail.obj", game)
        self.assertEqual(self.ws64("check", game).stderr, "")

    def test_the_reference_page_is_current(self) -> None:
        self.assertEqual(self.ws64("api").stdout, (ROOT / "docs/api.md").read_text(),
                         "run: ws64 api > docs/api.md")

    def test_check_warns_of_a_layout_outside_the_safe_area(self) -> None:
        layout = "return {{name = 'far', kind = 'bar', pos = {250, 0}, visible = false}}"
        game = self.experience({"ui/hud.lua": layout})
        self.assertRegex(self.ws64("check", game).stderr, r"ui/hud.lua/far: warning: .*256x192")

    def test_saves_are_kept_only_when_asked_and_a_stored_sample_opens(self) -> None:
        game = self.experience({SERVER: """session.player_joined:connect(function(player)
            player.save:set("visits", player.save:get("visits", 0) + player.id)
            print(player.save:get("visits"))
        end)"""})
        for expected in (["1", "2"], ["2", "4"]):
            self.assertEqual(self.printed(game, "--ticks", 1, "--players", 2, "--saves", "kept"), expected)
        self.assertEqual(self.printed(game, "--ticks", 1), ["1"])
        shutil.copy(ROOT / "tests/samples/format-1.save", self.folder / "kept/test.save")
        self.assertEqual(self.printed(game, "--ticks", 1, "--saves", "kept"), ["42"])

    def test_audio_holds_what_the_first_player_heard(self) -> None:
        game = self.experience({SERVER: "task.wait(15) session.players()[1]:play_sound('ws/coin')"})
        self.ws64("run", game, "--ticks", 30, "--audio", "heard.wav")
        with wave.open(str(self.folder / "heard.wav")) as heard:
            self.assertEqual(heard.getnframes(), heard.getframerate())
            self.assertFalse(any(heard.readframes(heard.getframerate() // 2)))
            self.assertTrue(any(heard.readframes(heard.getframerate() // 2)))
