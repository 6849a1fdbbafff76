"""What earlier versions stored still opens. Other samples are opened beside their formats' tests."""

import re
import shutil

from harness import ROOT, SERVER
from hosting import PASSWORD, Host
from sharing import SharingTest

SAMPLES = ROOT / "tests/samples"


class Samples(SharingTest):
    def test_each_is_in_the_manual_and_opened_by_a_test(self) -> None:
        samples = {path.name for path in SAMPLES.iterdir()}
        manual = (ROOT / "docs/stored-files.md").read_text()
        self.assertEqual(set(re.findall(r"`(format-\d+\.[\w.]+)`", manual)), samples)
        files = (path for kind in ("py", "cpp", "js") for path in ROOT.glob(f"tests/**/*.{kind}"))
        tests = "".join(path.read_text() for path in files)
        self.assertEqual(samples - set(re.findall(r"format-\d+\.[\w.]+", tests)), set())

    def test_a_database_with_a_shared_world(self) -> None:
        self.write({"data/host.sqlite": (SAMPLES / "format-2.sqlite").read_bytes()})
        host = self.host()
        token = host.api("sign-in", {"name": "Bob", "password": PASSWORD})["token"]
        (world,) = host.api("worlds", token=token)["worlds"]
        self.assertEqual((world["name"], world["owner"].lower()), ("Castle", "ann"))
        self.environment["WS64_HOME"] = str(self.folder / "Bob")
        self.write({"Bob/online.cdml": f'{{"name at {host.url}": "Bob", "token at {host.url}": "{token}"}}'})
        self.ws64("world", "join", f"{host.url}/worlds/{world['id']}")
        self.assertIn("Castle", self.ws64("world", "list").stdout)
        self.assertIn("Moss", (self.folder / "Bob/mods/moss/mod.cdml").read_text())

    def test_a_hosts_configuration(self) -> None:
        host = Host(["--config", str(SAMPLES / "format-1.host.cdml"), "--listen", "127.0.0.1:0"], self.folder,
                    self.environment)
        self.addCleanup(host.stop)
        host.url = host.url.replace("https:", "http:")
        self.assertFalse(host.api("host")["registration"])
        self.assertEqual(host.api("join", {"experience": "workshop64.party"})["url"],
                         "wss://example.org/hosts/a/session")

    def test_a_signed_package(self) -> None:
        host = self.host(self.experience({}))
        signed = (SAMPLES / "format-1.signed.ws64").read_bytes()
        game = host.api("publish", signed, host.register("Ann"))
        self.assertEqual(game["signature"], signed[120:216].hex())

    def test_a_game_in_the_cache(self) -> None:
        self.assertEqual(self.printed(SAMPLES / "format-1.cache/game-ann.game.ws64", "--ticks", 1), ["kept"])

    def test_an_export_is_updated(self) -> None:
        shutil.copytree(SAMPLES / "format-1.export", self.folder / "out")
        self.ws64("world", "new", "Later")
        self.ws64("world", "export", "Later", "out")
        self.assertIn("Later", (self.folder / "out/experience.lua").read_text())

    def test_an_input_file(self) -> None:
        game = self.experience({SERVER: """task.wait(25)
            local first, second = table.unpack(session.players())
            print(first.pos.z < -1, first.pos.y > 0.5, second.pos.x > 1)"""})
        printed = self.printed(game, "--players", 2, "--ticks", 30, "--input", SAMPLES / "format-1.input.txt")
        self.assertEqual(printed, ["true\ttrue\ttrue"])
