"""The PC as a client of a real host."""

import json
import os
import re
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from harness import CLIENT, FLOOR, MANIFEST, ROOT, SERVER, WS64, make_png
from hosting import PASSWORD, Host, HostTest, wait_for
from screen import HEIGHT, WIDTH, WindowTest

SAMPLE = (ROOT / "tests/samples/format-1.online.cdml").read_text()
SHELF_Y = HEIGHT // 2 + 186
GREETER = {CLIENT: "print('here as ' .. session.me.name)"}


def picture(shade: int) -> bytes:
    return make_png([[(shade, 0, 0, 255)]])


class Relay:
    """Stands before a host, notes what clients ask for, and can cut them off or change an answer."""

    def __init__(self, host: Host) -> None:
        self.host, self.asked = host, b""
        self.change: Callable[[bytes], bytes] = lambda data: data
        self.open: list[socket.socket] = []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        while True:
            try:
                client = self.listener.accept()[0]
            except OSError:
                return
            server = socket.create_connection(("127.0.0.1", urlsplit(self.host.url).port or 0))
            self.open += [client, server]
            for ends in ((client, server, True), (server, client, False)):
                threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source: socket.socket, sink: socket.socket, is_up: bool) -> None:
        try:
            while data := source.recv(1 << 16):
                self.asked += data if is_up else b""
                sink.sendall(data if is_up else self.change(data))
            sink.shutdown(socket.SHUT_WR)
        except OSError:
            pass

    def take_blobs(self) -> int:
        asked, self.asked = self.asked, b""
        return asked.count(b"GET /blobs/")

    def cut(self) -> None:
        while self.open:
            with self.open.pop() as end:
                try:
                    end.shutdown(socket.SHUT_RDWR)
                except OSError:
                    pass

    def close(self) -> None:
        self.listener.close()
        self.cut()


class OnlineTest(HostTest):
    def relay(self, host: Host) -> Relay:
        relay = Relay(host)
        self.addCleanup(relay.close)
        return relay

    def client(self, link: str, home: str, *flags: object) -> "subprocess.Popen[str]":
        process = self.enterContext(subprocess.Popen(
            [WS64, "run", link, *map(str, flags)], cwd=self.folder, text=True, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, env={**self.environment, "WS64_HOME": str(self.folder / home)}))
        self.addCleanup(process.kill)
        return process


class Running(OnlineTest):
    def test_two_players_see_each_other_move_and_only_an_account_chats(self) -> None:
        host = self.host(self.experience({}))
        self.write({"ann/online.cdml": json.dumps({"token at " + host.url: host.register("Ann")}),
                    "walk.input": "0 1 up\n", "stroll.input": "0 1 left\n"})
        ann = self.client(host.url + "/play/test", "ann", "--ticks", 200, "--input", "walk.input", "--trace",
                          "ann.txt", *["--say", "hello <b>"] * 3)
        host.logged("seats Ann")
        guest = self.client(host.url + "/play/test", "guest", "--ticks", 130, "--input", "stroll.input",
                            "--trace", "guest.txt", "--say", "psst")
        for client in (ann, guest):
            self.assertRegex(client.communicate()[0], r"\Aticks=\d+ hash=\w{16}\n\Z")
        by_ann, by_guest = ((self.folder / name).read_text() for name in ("ann.txt", "guest.txt"))
        self.assertRegex(by_ann, r"at -[4-9]\S* 0 0 Player1")
        self.assertRegex(by_guest, r"at 0 0 -1\d\S* Ann")
        self.assertIn("chat Ann: hello <b>", by_guest)
        self.assertNotIn("psst", by_ann + by_guest)

    def test_a_broken_line_mends_and_no_message_is_lost(self) -> None:
        host = self.host(self.experience({
            SERVER: "net.on('next', function(_, n) return n + 1 end)",
            CLIENT: "local n = 0 while n < 20 do n = net.request('next', n) end print('counted')"}))
        relay = self.relay(host)
        client = self.client(relay.url + "/play/test", "home", "--ticks", 240)
        host.logged("seats")
        wait_for(lambda: host.metric("ws64_sent_bytes_total") > 400)
        relay.cut()
        self.assertRegex(client.communicate()[0], r"\Acounted\nticks=240")
        self.assertEqual((relay.asked.count(b"GET /session"), host.log.count("seats")), (2, 1))

    def test_the_cache_plays_offline_and_an_update_fetches_only_what_changed(self) -> None:
        game = self.experience({**GREETER, "textures/a.png": picture(1), "textures/b.png": picture(2)})
        relay = self.relay(self.host(game))
        link, fetched = relay.url + "/play/test", []
        for is_updated in (False, False, True):
            if is_updated:
                self.write({"textures/b.png": picture(3)}, game)
                relay.host.stop()
                relay.host = self.host(game)
            self.assertEqual(self.printed(link, "--ticks", 5), ["here as Player1"])
            fetched.append(relay.take_blobs())
        self.assertGreaterEqual(fetched[0], 3)
        self.assertEqual(fetched[1:], [0, 2], "the second time nothing, then the head and one picture")
        self.assertEqual(self.printed("home/cache/game-test.ws64", "--ticks", 1), ["here as Player1"])

    def test_what_was_played_longest_ago_leaves_a_full_cache(self) -> None:
        large = bytes(600_000)
        self.write({"online.cdml": SAMPLE, "cache/old.ws64": large, "cache/new.ws64": large}, "home")
        os.utime(self.folder / "home/cache/old.ws64", (1, 1))
        self.ws64("run", self.host(self.experience({})).url + "/play/test", "--ticks", 5)
        self.assertEqual(sorted(os.listdir(self.folder / "home/cache")), ["game-test.ws64", "new.ws64"])

    def test_a_mistake_in_the_online_file_is_named_and_costs_no_cached_game(self) -> None:
        faulty = '{\ncache_megabytes: "0 GB"\nListen: "x"}'
        self.write({"online.cdml": faulty, "cache/old.ws64": b"x"}, "home")
        told = self.ws64("run", self.host(self.experience({})).url + "/play/test", "--ticks", 5).stderr
        self.assertRegex(told, r"online.cdml:2:.*whole number.*\n.*online.cdml:3:.*did you mean 'listen'")
        self.assertTrue((self.folder / "home/cache/old.ws64").exists())

    def test_a_blob_that_was_changed_on_the_way_is_refused(self) -> None:
        relay = self.relay(self.host(self.experience(GREETER)))
        relay.change = lambda data: data.replace(b"WS64", b"WS65")
        result = self.ws64("run", relay.url + "/play/test", "--ticks", 5, status=1)
        self.assertIn("not what its hash says", result.stderr)
        self.assertFalse((self.folder / "home/cache").exists())

    def test_private_scripts_run_on_the_host_and_another_scene_comes_when_it_is_needed(self) -> None:
        host = self.host(self.experience({
            "experience.lua": MANIFEST.replace("}", ", private_server = true}"),
            "scenes/cave.lua": f"return {{{FLOOR} {{size = {{1, 1, 1}}, pos = {{9, 0, 0}}, texture = 'a'}}}}",
            "textures/a.png": picture(1),
            SERVER: "session.player_joined:connect(function(p) task.wait(9) p:go_to('cave') end) -- hush",
            CLIENT: "session.scene_changed:connect(function(scene) print(scene.name) end)"}))
        self.assertEqual(self.printed(host.url + "/play/test", "--ticks", 60), ["cave"])
        self.assertNotIn(b"hush", (self.folder / "home/cache/game-test.ws64").read_bytes())
        self.assertIn("server", self.ws64("run", "home/cache/game-test.ws64", "--ticks", 1, status=1).stderr)

    def test_a_link_that_leads_nowhere_says_why(self) -> None:
        host = self.host(self.experience({}))
        for path, cause in (("/play/other", "no game with that id"), ("/play/test?code=ZZZZZZ", "no session"),
                            ("/", "a game's link is like")):
            self.assertIn(cause, self.ws64("run", host.url + path, "--ticks", 1, status=1).stderr)
        self.ws64("run", host.url + "/play/test", "--ticks", 1, "--players", 2, status=2)
        host.stop()
        self.assertIn("No answer", self.ws64("run", host.url + "/play/test", "--ticks", 1, status=1).stderr)


class InAWindow(OnlineTest, WindowTest):
    def press(self, *keys: str) -> None:
        """Each is seen by a tick of its own, and a page that it opens has loaded before the next."""
        for key in keys:
            before = self.frame()
            self.xdotool("key", key)
            self.until(lambda: self.frame() != before, f"an answer to {key}")
            time.sleep(0.2)  # In the very next tick, the same key would seem to be still held.

    def frame(self) -> list[int]:
        """Where the amber ring round the focus and the menus' dark panels are."""
        spots = [(WIDTH // 2, y) for y in range(HEIGHT // 2 - 200, HEIGHT // 2 + 200, 2)]
        spots += [(x, SHELF_Y) for x in range(WIDTH // 2 - 300, WIDTH // 2 + 300, 4)]
        return [{(255, 200, 64): 1, (24, 26, 54): 2}.get(self.pixel(*spot), 0) for spot in spots]

    def enter(self, text: str) -> None:
        self.xdotool("type", "--delay", "40", text + "\r")

    def test_the_hub_signs_up_finds_a_game_joins_it_and_chats(self) -> None:
        host = self.host(self.experience(GREETER))
        self.write({"home/online.cdml": json.dumps({"host": host.url})})
        self.open()
        self.press(*["Left"] * 4, "Return", "Up", "Up", "Return")
        self.enter("Ann")
        self.enter(PASSWORD)
        kept = self.folder / "home/online.cdml"
        self.until(lambda: "token at" in kept.read_text(), "the account")
        self.assertEqual(kept.stat().st_mode & 0o077, 0)
        self.press("Return")
        self.until(lambda: self.frame()[-1], "the host's shelf")
        self.press("Return", "Return")
        self.until(lambda: self.log() == "here as Ann\n", "the game")
        self.press("t")
        self.enter("hi all")
        host.logged("hears Ann: hi all")

    def test_the_engines_menu_hosts_a_game_for_friends(self) -> None:
        self.write({"home/online.cdml": SAMPLE})
        self.open("play", self.experience(GREETER))
        self.press("Escape", "Down", "Return", "Return")
        self.until(lambda: self.log().count("here as") == 2, "the game again")
        address = re.findall(r"Hosting at (http://127.0.0.1:\d+)", self.log())[0]
        self.client(address + "/play/test", "friend", "--ticks", 5, "--trace", "seen.txt").communicate()
        self.assertEqual((self.folder / "seen.txt").read_text().count("\n4 at "), 2)
        self.assertEqual(self.close(), 0)
