"""All that a host keeps, through its routes and sessions. Each test runs on SQLite and on PostgreSQL."""

import contextlib
import hashlib
import select
import shutil
import signal
import sqlite3
import subprocess
import time

import hosting
from harness import MANIFEST, ROOT, SERVER, WS64
from hosting import BLOCK, CHAT, COUNTER, PASSWORD, REPORT, Host, HostTest, Player, PostgresTest, wait_for

LEAVING = 100000  # What COUNTER adds as a player leaves.


def sealed(package: bytearray) -> bytes:
    index = package[248:248 + int.from_bytes(package[112:116], "little")]
    return bytes(package[:216] + hashlib.blake2s(package[:216] + index).digest() + package[248:])


class OnSqlite(HostTest):
    kills = 100 if hosting.IS_FULL else 8

    def sql(self, statement: str) -> str:
        with contextlib.closing(sqlite3.connect(self.folder / "data/host.sqlite", 60)) as store, store:
            return str(store.execute(statement).fetchall())

    def stored_file(self) -> bytes:
        return bytes.fromhex(self.sql("SELECT hex(file) FROM packages WHERE id = 'ann.game'")[3:-4])

    def write_mark(self) -> object:
        """Changes as a transaction is written."""
        return (self.folder / "data/host.sqlite-wal").stat().st_mtime_ns

    def publish(self, host: Host, account: str, *flags: str, version: int = 1, script: str = "") -> str:
        manifest = MANIFEST.replace('"test"', '"ann.game"').replace("version = 1", f"version = {version}")
        self.experience({"experience.lua": manifest.replace('"Test"', '"100% Café"'), SERVER: script}, "mine")
        result = subprocess.run([WS64, "publish", "mine", host.url, "--account", account, *flags], text=True,
                                input=PASSWORD, capture_output=True, cwd=self.folder, env=self.environment)
        self.assertEqual(result.returncode, 1 if result.stderr else 0)
        return result.stdout + result.stderr

    def test_accounts(self) -> None:
        host = self.host(self.experience({}))
        first = host.register("Ann")
        for name, password, status in (("aNN", PASSWORD, 409), ("a';--", PASSWORD, 400), ("Bob", "x", 400)):
            host.api("register", {"name": name, "password": password}, status=status)
        second = host.api("sign-in", {"name": "ANN", "password": PASSWORD})["token"]
        host.api("sign-out", {}, first)
        host.api("account", token=first, status=401)
        self.assertEqual(self.join(host, second).name, "Ann")
        self.assertIn("$argon2id$", self.sql("SELECT password FROM accounts"))
        self.assertNotIn(second, self.sql("SELECT * FROM tokens"))

        host.api("sign-in", {"name": "Ann", "password": "not the one"}, status=401)
        self.sql("UPDATE attempts SET made = made + 9")
        host.api("sign-in", {"name": "Ann", "password": PASSWORD}, status=429)
        self.sql("UPDATE attempts SET expires = 0")
        host.api("sign-in", {"name": "Ann", "password": PASSWORD})
        self.sql("UPDATE tokens SET expires = 0")
        host.api("account", token=second, status=401)

    def test_a_save_is_its_accounts_alone(self) -> None:
        other = self.experience({**COUNTER, "experience.lua": MANIFEST.replace("test", "other")}, "other")
        host = self.host(self.experience(COUNTER), other)
        ann, bob = host.register("Ann"), host.register("Bob")
        first = self.join(host, ann)
        self.assertEqual(first.loaded(), 0)
        second = self.join(host, ann)
        self.assertEqual(first.farewell(), (hosting.DISMISSED, "you have joined from somewhere else"))
        self.assertEqual(second.loaded() // LEAVING, 1)
        for stranger in (self.join(host, bob, "Ann"), self.join(host, "", "Ann"),
                         self.join(host, ann, experience="other")):
            self.assertEqual(stranger.loaded(), 0)

        self.assertEqual(host.stop(), 0)
        self.assertEqual(second.farewell(), (hosting.UNAVAILABLE, "the host has stopped"))
        host = self.host("game")
        self.assertEqual([self.join(host, token).loaded() // LEAVING for token in (ann, bob, "")], [2, 1, 0])

    def test_a_seat_whose_turn_is_over_cannot_write(self) -> None:
        host = self.host(self.experience(COUNTER))
        player = self.join(host, host.register("Ann"))
        self.sql("UPDATE saves SET turn = turn + 1, version = 77")  # As when another host takes it by force.
        self.assertIn("somewhere else", player.farewell()[1])
        host.stop()
        self.assertIn("77", self.sql("SELECT version FROM saves"))

    def test_killing_the_host_loses_no_confirmed_save(self) -> None:
        host = self.host(self.experience(COUNTER))
        confirmed = {host.register(f"Ann{number}"): 0 for number in range(4)}
        for kill in range(self.kills + 1):
            players = {self.knock(host, token, private=True): token for token in confirmed}
            for player, token in players.items():
                self.assertGreaterEqual(player.welcomed().loaded(), confirmed[token], f"after {kill} kills")
            if kill == self.kills:
                break

            def listen(player: Player) -> bool:
                before = confirmed[players[player]]
                while select.select([player.socket], [], [], 0)[0]:
                    confirmed[players[player]] = max(confirmed[players[player]], player.next_confirmed())
                return confirmed[players[player]] > before

            # In turn: the moment that a save is confirmed, and the moment that the next begins to be written.
            give_up = time.monotonic() + hosting.PATIENCE
            while not any(map(listen, players)):
                self.assertTrue(select.select([each.socket for each in players], [], [], 10)[0])
                self.assertLess(time.monotonic(), give_up)
            mark = self.write_mark()
            while kill % 2 and self.write_mark() == mark:
                self.assertLess(time.monotonic(), give_up)
            host.stop(signal.SIGKILL)
            for player in players:
                with contextlib.suppress(EOFError, OSError), player.socket:
                    listen(player)
            self.sql("UPDATE hosts SET expires = 0")  # Or the next would wait for its heartbeat to lapse.
            host = self.host("game")

    def test_an_id_belongs_to_its_first_account_and_key(self) -> None:
        host = self.host(self.experience({}))
        self.assertIn("password is wrong", self.publish(host, "ann"))
        self.assertIn("/play/ann.game", self.publish(host, "ann", "--register", version=2))
        key = self.folder / "home/publisher.key"
        self.assertEqual(key.stat().st_mode & 0o777, 0o600)
        old = self.join(host, experience="ann.game").seat
        self.assertIn("belongs to someone else", self.publish(host, "bob", "--register", version=3))
        self.assertIn("raise 'version'", self.publish(host, "ann", version=1))
        self.assertIn("main.lua:1: no", self.publish(host, "ann", version=3, script="error('no')"))
        for version in (3, 4):
            self.assertIn("Published", self.publish(host, "ann", version=version))
        shutil.copy(ROOT / "tests/samples/format-1.key", key)
        self.assertIn("another key", self.publish(host, "ann", version=5))

        self.assertEqual(self.join(host, experience="ann.game").seat["game"]["version"], 4)
        self.assertEqual(self.join(host, code=old["code"]).seat["game"], old["game"])
        self.assertEqual(host.fetch("/blobs/" + old["game"]["head"])[0], 200)
        for search, found in (("", ["test", "ann.game"]), ("%25+CAF%C3%A9", ["ann.game"]), ("_", []),
                              ("%27%00%ff", [])):
            self.assertEqual([game["id"] for game in host.api("games?search=" + search)["games"]], found)
        host.command("withdraw ann.game")
        host.api("game?id=ann.game", status=404)

    def test_refuses_a_changed_blob_or_signature(self) -> None:
        host = self.host(self.experience({}))
        token = host.register("Ann")
        noise = hashlib.shake_128().hexdigest(6000)  # So that it is too long to be read before its token is.
        self.publish(host, "ann", script="-- " + noise)
        signed = self.stored_file()
        host.api("publish", signed, status=401)
        self.assertEqual(host.api("publish", signed, token)["signature"], signed[120:216].hex())
        for place, reason in ((-1, "damaged"), (125, "signature"), (200, "signature")):
            changed = bytearray(signed)
            changed[place] ^= 1
            self.assertIn(reason, host.api("publish", sealed(changed), token, 422)["error"])

        self.write({SERVER: "print('changed')"}, "mine")
        self.ws64("pack", "mine", "other.ws64")
        other = bytearray((self.folder / "other.ws64").read_bytes())
        self.assertIn("signature", host.api("publish", bytes(other), token, 422)["error"])
        other[120:216] = signed[120:216]
        self.assertIn("signature", host.api("publish", sealed(other), token, 422)["error"])
        self.assertEqual(self.stored_file(), signed)

    def test_moderation_outlasts_the_host(self) -> None:
        host = self.host(self.experience({}))
        tokens = [host.register(name) for name in ("Ann", "Bob", "Cat")]
        ann, bob, cat = (self.join(host, token) for token in tokens)
        bob.message(CHAT, b"it's shit")
        bobs_id = ann.hear(rb"(?s)(.{6})\x03Bobit's \*")[1]
        ann.message(BLOCK, bobs_id + b"\1")
        ann.message(REPORT, bobs_id)
        wait_for(lambda: "Ann reports Bob" in host.command("reports"))
        host.command("mute cat")
        host.stop()

        host = self.host("game")
        self.assertIn("bob: it's shit", host.command("reports"))
        ann, bob, cat = (self.join(host, token) for token in tokens)
        cat.message(CHAT, b"muted")
        cat.hear(b"has muted you")
        bob.message(CHAT, b"blocked")
        cat.hear(b"blocked")
        host.command("unmute cat")
        cat.message(CHAT, b"free")
        ann.hear(b"free")
        self.assertNotRegex(ann.heard, b"muted|blocked")

        host.command("ban Bob 7d rude")
        self.assertEqual(bob.farewell(), (hosting.BANNED, "you are banned from this host: rude"))
        self.assertEqual(self.knock(host, tokens[1], private=True).farewell()[0], hosting.BANNED)
        host.command("unban bob")
        self.join(host, tokens[1], private=True)
        host.command("ban 127.0.0.1")
        host.api("join", {"experience": "test"}, status=403)

    def test_refuses_a_newer_schema(self) -> None:
        self.host(self.experience({})).stop()
        self.sql("UPDATE workshop64 SET version = 3")
        with self.assertRaisesRegex(AssertionError, "update required: the database has version 3"):
            self.host("game")


class OnPostgres(PostgresTest, OnSqlite):
    kills = 100 if hosting.IS_FULL else 2

    def sql(self, statement: str) -> str:
        return self.postgres.sql(statement)

    def stored_file(self) -> bytes:
        return bytes.fromhex(self.sql("SELECT encode(file, 'hex') FROM packages WHERE id = 'ann.game'"))

    def write_mark(self) -> object:
        return [file.stat().st_mtime_ns for file in (self.postgres.folder / "data/pg_wal").iterdir()]

    def test_sessions_play_on_while_the_database_is_down(self) -> None:
        host = self.host(self.experience(COUNTER))
        token = host.register("Ann")
        player = self.join(host, token)
        self.postgres.crash()
        wait_for(lambda: host.fetch("/healthz")[0] == 503)
        host.api("games", status=503)
        host.command("say still here")
        player.hear(b"still here")
        player.leave()
        host.logged("will try again")
        self.postgres.start()
        self.assertEqual(host.stop(), 0)
        self.assertEqual(self.join(self.host("game"), token).loaded() // LEAVING, 1)


class Sample(HostTest):
    def test_opens_a_database_of_version_1(self) -> None:
        self.write({"data/host.sqlite": (ROOT / "tests/samples/format-1.sqlite").read_bytes()})
        host = self.host(self.experience(COUNTER))
        token = host.api("sign-in", {"name": "ann", "password": PASSWORD})["token"]
        self.assertEqual(self.join(host, token).loaded() // LEAVING, 1)
        self.join(host, experience="ann.game")
