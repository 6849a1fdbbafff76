"""One host on SQLite: its sessions, its site, its console, and clients that misbehave."""

import contextlib
import json
import os
import re
import signal
import subprocess
import unittest

import hosting
from harness import MANIFEST, ROOT, SERVER, WS64
from hosting import CHAT, DISMISSED, PASSWORD, HostTest, Player, wait_for

PLAYER = {"index.html": "<title>{{title}}</title><script src='{{root}}{{player}}/main.js'></script>",
          "main.js": "main", "engine.js": "engine", "engine.wasm": "wasm"}


class Sessions(HostTest):
    def test_starts_with_no_set_up_and_offers_the_built_in_games(self) -> None:
        host = hosting.Host(["--listen", "127.0.0.1:0"], self.folder, self.environment)
        self.addCleanup(host.stop)
        self.assertEqual(host.fetch("/healthz")[:2], (200, b"ok\n"))
        bots = self.ws64("bots", host.url + "/play/workshop64.party", "--players", 10, "--seconds", 1)
        self.assertRegex(bots.stdout, r"10 players in 2 sessions.*\n.* [1-9]\d+ bytes/s down.*\nticks: \d")
        self.assertEqual(host.metric("ws64_joins_total"), 10)
        wait_for(lambda: host.metric("ws64_sessions") == 0)
        self.assertEqual((self.folder / "home/host").stat().st_mode & 0o777, 0o700)

    def test_fills_a_session_before_it_starts_another(self) -> None:
        host = self.host(self.experience({}))
        hidden = self.join(host, private=True).seat["code"]
        players = [self.join(host) for _ in range(5)]
        first, second = players[0].seat["code"], players[4].seat["code"]
        self.assertEqual([player.seat["code"] for player in players], [first] * 4 + [second])
        self.assertEqual([player.name for player in players], ["Pat", "Pat-2", "Pat-3", "Pat-4", "Pat"])
        listed = [{"code": second, "experience": "test", "players": 1, "seats": 4}]
        wait_for(lambda: list(host.api("sessions?experience=test")["sessions"]) == listed)
        self.assertEqual(self.join(host, code=hidden.lower()).seat["code"], hidden)
        host.api("join", {"code": first}, status=409)
        host.api("join", {"code": "AAAAAA"}, status=404)
        self.assertEqual(self.dial(host, players[0].seat).hello().farewell()[0], hosting.FULL)

    def test_refuses_a_hello_with_its_reason(self) -> None:
        host = self.host(self.experience({}))
        seat = host.api("join", {"experience": "test"})
        for change, cause in (({"engine": "0.0.1"}, hosting.UPDATE_REQUIRED),
                              ({"code": "X"}, hosting.NO_SESSION),
                              ({"game": {"id": "test", "content": "00" * 32}}, hosting.OTHER_CONTENT)):
            self.assertEqual(self.dial(host, seat | change).hello().farewell()[0], cause)
        self.assertEqual(self.dial(host, seat).hello("no token").farewell()[0], hosting.SIGNED_OUT)
        self.join(host)
        self.assertEqual(self.dial(host, seat).hello(ticket=b"x" * 16).farewell()[0], hosting.LOST)

    @unittest.skipUnless(hosting.IS_FULL, "it waits for 15 seconds")
    def test_gives_up_a_seat_that_is_not_taken_again(self) -> None:
        host = self.host(self.experience({}))
        self.join(host).socket.close()
        host.logged("holds the seat of Pat")
        host.logged("loses Pat: the connection was lost")

    def test_a_failing_script_ends_only_its_own_session(self) -> None:
        script = 'session.player_joined:connect(function(p) if p.name == "Bad" then error("secret") end end)'
        host = self.host(self.experience({SERVER: script}))
        bystander = self.join(host, private=True)
        victim = self.join(host)
        self.join(host, name="Bad")
        self.assertEqual(victim.farewell()[0], hosting.SCRIPT_FAILED)
        self.assertNotIn(b"secret", victim.heard)
        host.logged("fails: scripts/server/main.lua:1: secret")
        host.command("say still here")
        bystander.hear(b"still here")

    def test_drops_bad_clients_and_nobody_else(self) -> None:
        host = self.host(self.experience({}), config="patience: 3")
        bystander = self.join(host)
        mute, slow = self.dial(host, bystander.seat), self.enterContext(host.connect())
        slow.sendall(b"GET / HT")

        def fate(player: Player, packet: bytes, count: int = 1) -> str:
            with contextlib.suppress(OSError):
                for _ in range(count):
                    player.send(packet)
            return player.farewell()[1]

        self.assertIn("hello is malformed", fate(self.dial(host, bystander.seat), b"\x80\x01\xff"))
        for packet, count, reason in ((b"", 1, "malformed"), (b"\x83\xff\xff\xff\x00", 1, "malformed"),
                                      (b"\x01\xff", 1, "makes no sense"), (bytes(30000), 1, "^1009$"),
                                      (b"\x01\x00\x00", 2000, "too many packets|more than the host allows")):
            self.assertRegex(fate(self.join(host, private=True), packet, count), reason)
        for request, status in ((b"\x00\x01\r\n\r\n", 400), (b"GET /" + b"a" * 9000, 431),
                                (b"POST /api/join HTTP/1.1\r\nContent-Length: 5000\r\n\r\n", 413),
                                (b"POST /api/publish HTTP/1.1\r\nContent-Length: 5000\r\n\r\n", 401),
                                (b"POST /api/publish HTTP/1.1\r\nContent-Length: 99000000\r\n\r\n", 413)):
            with host.connect() as connection:
                connection.sendall(request)
                self.assertEqual(connection.recv(12), b"HTTP/1.1 %d" % status)
        for body in (b"", b"[]", b"[" * 4000, b'{"code": 1}', b'{"code": "\xff"}'):
            host.api("join", body, status=400)
        self.assertEqual(mute.farewell()[1], "no hello came in time")
        self.assertEqual(slow.recv(12), b"HTTP/1.1 408")
        host.command("say still here")
        bystander.hear(b"still here")
        wait_for(lambda: host.metric("ws64_players") == 1)

    def test_drops_a_player_who_acknowledges_nothing(self) -> None:
        script = ('local text = string.rep("x", 480) session.tick:connect(function()'
                  ' for _ = 1, 25 do net.broadcast("noise", text) end end)')
        host = self.host(self.experience({SERVER: script}))
        self.assertEqual(self.join(host).farewell(), (DISMISSED, "the connection is too slow to keep up"))

    def test_filters_chat_and_names_and_escapes_its_log(self) -> None:
        self.write({"data/words.txt": "\ufeff# Ours\r\nturnip*\r\n"})
        host = self.host(self.experience({SERVER: r'print("a\27[2Jb\nforged")'}), config='words: "words.txt"')
        ann = self.join(host, host.register("Ann"))
        guests = [self.join(host, name=name, private=True).name for name in ("Turn1ps", "ANN", "\n", "Bo")]
        self.assertEqual(guests, ["Guest", "Guest", "Guest", "Bo"])
        host.api("register", {"name": "TurnipKing", "password": PASSWORD}, status=400)
        guest = self.join(host)
        guest.message(CHAT, b"unheard")
        guest.hear(b"Sign in to chat")
        ann.message(CHAT, b"you TURNIP!")
        guest.hear(rb"you \*{6}!")
        ann.hear(rb"you \*{6}!")
        self.assertNotIn(b"unheard", ann.heard)
        host.logged(r"prints: a\x1b[2Jb\x0aforged")


class Operating(HostTest):
    def test_the_console_acts_where_its_lens_is(self) -> None:
        host = self.host(self.experience({}))
        inside, outside = self.join(host, name="Pat A"), self.join(host, name="Pat A", private=True)
        self.assertIn(f"{inside.seat['code']}  test  Pat A", host.command("list"))
        self.assertEqual(host.command("list games"), "test  version 1  Test\n")
        self.assertIn("nothing at", host.command("go /sessions/NOPE"))
        host.command(f"go sessions/{inside.seat['code']}")
        self.assertRegex(host.command("list"), r"^Pat A +127.0.0.1  guest\n$")
        host.command('kick "pat a" too loud')
        self.assertEqual(inside.farewell(), (DISMISSED, "the host has turned you out: too loud"))
        host.logged(inside.seat["code"] + " ends")
        self.assertIn("unban WHO", host.command("help"))
        host.command("go ..")
        self.assertIn(f"{outside.seat['code']}  test  Pat A", host.command("list"))

    def test_drains(self) -> None:
        host = self.host(self.experience({}))
        player = self.join(host)
        host.process.send_signal(signal.SIGUSR1)
        wait_for(lambda: host.fetch("/healthz")[0] == 503)
        self.assertEqual(self.dial(host, player.seat).hello().farewell()[0], hosting.UNAVAILABLE)
        host.command("say still here")
        host.api("join", {"experience": "test"}, status=503)
        player.hear(b"still here")
        player.leave()
        self.assertEqual(host.process.wait(hosting.PATIENCE), 0)

    def test_names_each_mistake_in_its_set_up(self) -> None:
        self.write({"data/host.cdml": '{\nthread: 2\nsessions: "many"\nlisten: "here"\n}'})
        errors = self.ws64("host", "--data", "data", status=1).stderr
        self.assertRegex(errors, r"cdml:2:.*mean 'threads'.*\n.*:3:.*whole number.*\n.*:4:.*a port")
        self.ws64("host", "--listen", "8064", status=2)
        address = self.host(self.experience({})).url[7:]
        self.assertIn("cannot listen on " + address, self.ws64("host", "--listen", address, status=1).stderr)
        second = self.ws64("host", "game", "--listen", "127.0.0.1:0", "--data", "data", status=1)
        self.assertIn("another host is using it", second.stderr)
        no_server = f"postgresql:///none?host={self.folder}".replace(" ", "%20")
        result = self.ws64("host", "--listen", "127.0.0.1:0", "--database", no_server, status=1)
        self.assertIn("PostgreSQL", result.stderr)

    def test_serves_tls_and_its_clients_check_the_certificate(self) -> None:
        tls = hosting.make_certificate(self.folder)
        host = self.host(self.experience({}), config='certificate: "../certificate.pem", key: "../key.pem"')
        host.tls = tls
        self.assertTrue(self.join(host).seat["url"].startswith("wss://"))
        bots = ("bots", host.url + "/play/test", "--players", 1, "--seconds", 1)
        self.assertIn("certificate verify failed", self.ws64(*bots, status=1).stderr)
        self.environment["SSL_CERT_FILE"] = str(self.folder / "certificate.pem")
        self.assertIn("1 players in 1 sessions", self.ws64(*bots).stdout)

    def test_limits_an_address_behind_a_proxy(self) -> None:
        host = self.host(self.experience({}), config="behind_proxy: true")
        body = json.dumps({"name": "nobody", "password": PASSWORD}).encode()
        bodies = (body.replace(b"y", b"%d" % number) for number in range(31))
        statuses = [host.fetch("/api/sign-in", each, {"X-Real-IP": "192.0.2.1"})[0] for each in bodies]
        self.assertEqual(statuses, [401] * 30 + [429])
        self.assertEqual(host.fetch("/api/sign-in", body, {"X-Real-IP": "192.0.2.2"})[0], 401)
        with host.connect() as flood:
            request = b"GET /healthz HTTP/1.1\r\nX-Real-IP: 192.0.2.3\r\n\r\n"
            for _ in range(300):
                flood.sendall(request * 100)
                answers = b""
                while answers.count(b"HTTP/1.1") < 100:
                    answers += flood.recv(65536)
                if b"too many requests" in answers:
                    break
            self.assertIn(b"too many requests", answers)

    def test_the_systemd_unit_is_valid(self) -> None:
        unit = (ROOT / "deploy/workshop64@.service").read_text()
        self.write({"workshop64@.service": unit.replace("=ws64 ", f'="{WS64}" ')})
        result = subprocess.run(["systemd-analyze", "verify", "--man=no", "./workshop64@a.service"],
                                cwd=self.folder, capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))


class Site(HostTest):
    def test_serves_what_a_static_site_holds(self) -> None:
        self.write(PLAYER, "player")
        game = str(ROOT / "tests/experiences/example")
        self.ws64("site", game, "-o", "site", "--player", "player")
        host = self.host(game, config='player: "../player"')
        files = [path for path in (self.folder / "site").rglob("[!.]*") if path.is_file()]
        self.assertGreater(len(files), 8)
        catalogue = self.folder / "site/catalogue.json"
        served = json.loads(host.fetch("/catalogue.json")[1])
        self.assertEqual((served.pop("online"), served["games"][0].pop("private_server")), (True, False))
        self.assertEqual(served, json.loads(catalogue.read_text()))
        for path in set(files) - {catalogue}:
            self.assertEqual(host.fetch("/" + str(path.relative_to(self.folder / "site")))[:2],
                             (200, path.read_bytes()), path)
        identity = host.api("games")["games"][0]["id"]
        status, page, headers = host.fetch(f"/play/{identity}?code=ABC")
        self.assertEqual((status, page), host.fetch(f"/play/{identity}.html")[:2])
        self.assertEqual(headers["Access-Control-Allow-Origin"], "*")
        preflight = host.fetch("/api/join", method="OPTIONS")[2]
        self.assertIn("Authorization", preflight["Access-Control-Allow-Headers"])
        for wrong in ("/play/other", "/blobs/../host.sqlite", "/blobs/%00", "/host.cdml"):
            self.assertEqual(host.fetch(wrong)[0], 404)

    def test_keeps_private_server_scripts(self) -> None:
        secret = os.urandom(12).hex()
        script = f'local key = "{secret}" session.player_joined:connect(function(p) net.send(p, "ran") end)'
        for is_private in ("false", "true"):
            manifest = re.sub("}", f", private_server = {is_private}}}", MANIFEST)
            host = self.host(self.experience({"experience.lua": manifest, SERVER: script}))
            player = self.join(host)
            player.hear(b"ran")
            head = host.fetch("/blobs/" + player.seat["game"]["head"])[1]
            self.assertIn(b"WS64", head)
            self.assertEqual(secret[4:12].encode() in head, is_private == "false")
            host.stop()
