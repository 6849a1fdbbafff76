"""ws64 run: its output, input files, replays, screenshots and strict mode."""

import re

from harness import CLIENT, FLOOR, ROOT, SERVER, Picture, ProgramTest, make_png

WHERE = "task.wait(70) for _, player in ipairs(session.players()) do print(player.pos) end"


class Run(ProgramTest):
    def test_prints_each_line_and_then_the_ticks_and_the_hash(self) -> None:
        result = self.ws64("run", self.experience({SERVER: 'print("a", 1, nil)', CLIENT: "print(2.5)"}),
                           "--ticks", 3)
        self.assertRegex(result.stdout, r"\Aa\t1\tnil\n2\.5\nticks=3 hash=[0-9a-f]{16}\n\Z")
        self.assertEqual(result.stderr, "")

    def test_holds_input_until_that_players_next_line(self) -> None:
        self.write({"in.txt": "\ufeff# walk\r\n0 1 up\r\n\r\n60 1 -\r\n30 1 up+b  # run\r\n"
                              "0 2 move=+1,0\r\n10 2 -"})
        lines = self.printed(self.experience({SERVER: WHERE}), "--ticks", 71, "--players", 2,
                             "--input", "in.txt")
        self.assertEqual(lines, ["vec(0, 0, -12)", "vec(1.5, 0, 0)"])

    def test_names_every_bad_line_of_an_input_file(self) -> None:
        self.write({"in.txt": "0 1 upp\n1 2 up\nsoon\n3 1 look=2,0\n"})
        errors = self.ws64("run", self.experience({}), "--ticks", 1, "--input", "in.txt", status=1).stderr
        self.assertEqual(re.findall(r"^in\.txt:(\d)", errors, re.M), ["1", "2", "3", "4"])
        self.assertIn("did you mean 'up'", errors)

    def test_a_replay_repeats_a_run_and_names_the_first_tick_that_differs(self) -> None:
        game = self.experience({SERVER: "task.wait(20) print(random.int(1, 1000000))"})
        self.write({"in.txt": "0 1 up+a\n5 2 left+look=0.5,-0.25"})
        first = self.ws64("run", game, "--ticks", 40, "--players", 2, "--seed", 9, "--input", "in.txt",
                          "--record", "a.replay")
        self.assertEqual(self.ws64("run", game, "--replay", "a.replay").stdout, first.stdout)
        self.experience({SERVER: "task.wait(20) print(random.int(1, 1000))"})
        self.assertIn("at tick 20", self.ws64("run", game, "--replay", "a.replay", status=1).stderr)

    def test_refuses_a_replay_that_is_cut_short(self) -> None:
        game = self.experience({})
        self.ws64("run", game, "--ticks", 3, "--record", "a.replay")
        whole = (self.folder / "a.replay").read_bytes()
        for size in range(0, len(whole), 7):
            self.write({"cut.replay": whole[:size]})
            self.assertIn("cut.replay: ", self.ws64("run", game, "--replay", "cut.replay", status=1).stderr)

    def test_strict_makes_a_breach_an_error(self) -> None:
        script = "\nfor _ = 1, 2 do task.delay(1, function() for _ = 1, 5000 do end end) end"
        game = self.experience({SERVER: script})
        self.assertEqual(self.ws64("run", game, "--ticks", 5).stderr, "")
        self.assertRegex(self.ws64("run", game, "--ticks", 5, "--strict", status=1).stderr,
                         r"\Ascripts/server/main.lua:2: over budget")

    def test_strict_counts_the_triangles_in_view(self) -> None:
        scene = ("local t = {" + FLOOR + "} for i = 0, 249 do t[#t + 1] = {shape = 'sphere', "
                 "size = {1, 1, 1}, pos = {i % 10 - 5, 1 + i // 10 % 3, -2 - i // 30}} end return t")
        game = self.experience({"scenes/start.lua": scene})
        self.ws64("run", game, "--ticks", 2)
        self.assertIn("triangles", self.ws64("run", game, "--ticks", 2, "--strict", status=1).stderr)

    def test_a_screenshot_shows_a_texture_with_only_its_clear_pixel_cut_out(self) -> None:
        black, white, clear = (0, 0, 0, 255), (255, 255, 255, 255), (0, 0, 0, 0)
        self.experience({
            "textures/t.png": make_png([[black, white, clear]]),
            "scenes/start.lua": "return {" + FLOOR + """
                {pos = {0, 1.25, -2}, size = {3, 2, 0.01}, texture = "t", material = "neon"},
                {pos = {0, 1.25, -3}, size = {9, 9, 0.01}, color = "#ff0000", material = "neon"}}""",
            CLIENT: 'camera.mode, camera.pitch = "first", 0'})
        self.ws64("run", "game", "--ticks", 1, "--screenshot", "s.png", "--size", "400x240")
        picture = Picture(self.folder / "s.png")
        self.assertEqual((picture.width, picture.height), (400, 240))
        left, middle, right = (picture.at(x, 120) for x in (100, 200, 300))
        self.assertEqual((left, middle), ((0, 0, 0), (255, 255, 255)))
        self.assertTrue(right[0] > 200 and right[1] < 40, right)

    def test_wrong_usage_is_status_two(self) -> None:
        game = self.experience({})
        for arguments in (["fly"], ["run"], ["run", game], ["run", game, "--ticks", "-1"], ["pack", game],
                          ["run", game, "--ticks", "1", "--size", "0x9"], ["check", game, "--nope"]):
            self.assertNotEqual(self.ws64(*arguments, status=2).stderr, "")

    def test_more_players_than_the_manifest_allows_are_refused(self) -> None:
        self.assertIn("'players' is 4", self.ws64("run", self.experience({}), "--ticks", 1, "--players", 5,
                                                  status=1).stderr)

    def test_the_course_can_be_finished_within_its_budgets(self) -> None:
        lines = self.printed(ROOT / "experiences/course", "--ticks", 3985, "--strict", "--size", "427x240",
                             "--input", ROOT / "tests/replays/course.input")
        self.assertRegex("\n".join(lines), r"Player1 finished in 12\d\.\d s with 23 of 36 coins")


class LuaCases(ProgramTest):
    def test_each_behaves_as_its_first_line_says(self) -> None:
        cases = sorted((ROOT / "tests/lua-cases").glob("*.lua"))
        self.assertGreater(len(cases), 40)
        for case in cases:
            with self.subTest(case.name):
                source = case.read_text()
                status = {"-- stops": 1, "-- ends": None, "-- same": 0}[source.splitlines()[0]]
                result = self.ws64("run", self.experience({SERVER: source}), "--ticks", 300, status=status)
                if result.returncode != 0:
                    self.assertRegex(result.stderr, r"\Ascripts/server/main\.lua:\d+: \w")
                if status == 0:
                    expected = case.with_suffix(".txt").read_text().splitlines()
                    self.assertEqual(result.stdout.splitlines()[:-1], expected)
