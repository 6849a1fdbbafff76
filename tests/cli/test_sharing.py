"""Worlds on a real host, through `ws64 world` and through builders that keep a world open."""

import contextlib
import re
import shutil
import signal
import sqlite3

from harness import MANIFEST, ROOT
from hosting import PASSWORD, Host, Player, PostgresTest, wait_for
from sharing import Person, SharingTest

STONE, WATER = "core:blocks/stone/block", "core:blocks/fluid/water"
MOD = '{format: 1, id: moss, title: "Moss", version: "%s", description: "Green.", both_sides: true}'
NOT_INVITED = "no such world, or you are not invited"


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def edit(client: int, clock: int, key: str, value: str, root: bytes = b"notes") -> bytes:
    """The message with which Yjs sets a key of a root map."""
    item = b"\x28\x01" + sized(root) + sized(key.encode()) + b"\x01\x77" + sized(value.encode())
    return b"\0\2" + sized(b"\1\1" + number(client) + number(clock) + item + b"\0")


class Wire(Player):
    """A y-websocket client, by hand."""

    def refusal(self) -> str:
        while (packet := self.receive())[0] != 2:
            assert packet[0] != 0x82, packet
        return packet[3:].decode()

    def everything(self) -> bytes:
        self.send(b"\0\0\1\0")
        while (packet := self.receive())[:2] != b"\0\1":
            assert packet[0] < 2, packet
        return packet


class Sharing(SharingTest):
    def wire(self, host: Host, world_id: str, query: str) -> Wire:
        return Wire(self.enterContext(host.connect()), {"url": f"{host.url}/worlds/{world_id}?{query}"})

    def alone(self, host: Host) -> tuple[Person, str]:
        ann = self.person("Ann", host)
        ann.world("new", "Castle")
        return ann, ann.share("Castle")


class Together(Sharing):
    def test_nothing_is_lost_while_one_is_cut_off_and_killed(self) -> None:
        host = self.host()
        relay = self.relay(host)
        ann, bob, _ = self.pair(host, relay)
        anns, bobs = self.builder(ann), self.builder(bob)
        anns.ask(set={"0,1,0": STONE}, announce={"name": "Ann"})
        bobs.ask(announce={"name": "Bob"})
        bobs.sees(state="online", blocks={"0,1,0": STONE}, others=[{"name": "Ann"}])
        anns.sees(others=[{"name": "Bob"}])

        relay.cut()
        self.assertTrue(bobs.sees(state="offline", others=[])["reason"])
        anns.sees(others=[])
        anns.ask(set={"1,1,0": STONE})
        bobs.ask(set={"2,1,0": WATER, "0,1,0": None})
        bobs.kill()
        bobs = self.builder(bob)
        bobs.sees(state="offline")
        bobs.ask(set={"3,1,0": WATER}, announce={"name": "Bob"})
        relay.mend()
        for builder, other in ((anns, "Bob"), (bobs, "Ann")):
            builder.sees(state="online", reason="", blocks={"1,1,0": STONE, "2,1,0": WATER, "3,1,0": WATER},
                         others=[{"name": other}])
        self.assertEqual(host.metric("ws64_worlds"), 1)

    def test_only_the_invited_get_in_and_only_the_owner_invites(self) -> None:
        host = self.host()
        ann, bob, world_id = self.pair(host, host)
        eve = self.person("Eve", host)
        self.assertIn(NOT_INVITED, eve.join(world_id, status=1))
        self.assertEqual(eve.world("list"), "")
        host.api(f"worlds/download?id={world_id}&file=datapack", token=eve.token, status=404)
        host.api("worlds/share", {"id": world_id, "name": "Mine"}, eve.token, status=409)
        self.assertIn("not signed in", self.wire(host, world_id, "token=wrong").refusal())
        self.assertIn("only the world's owner, Ann", bob.world("invite", "Castle", "Eve", status=1))
        self.assertIn("no account of that name", ann.world("invite", "Castle", "Nobody", status=1))
        self.assertIn(f"{host.url}/worlds/{world_id}  Castle, by Ann", bob.world("join", host.url, typed=""))

        anns, bobs = self.builder(ann), self.builder(bob)
        bobs.sees(state="online")
        ann.world("uninvite", "Castle", "BOB")
        self.assertIn(NOT_INVITED, bobs.sees(state="refused")["reason"])
        anns.sees(state="online")
        host.command("ban ann spam")
        anns.sees(state="refused", reason="you are banned from this host: spam")

    def test_a_token_is_in_no_log_and_only_in_a_private_file(self) -> None:
        host = self.host()
        ann, world_id = self.alone(host)
        self.wire(host, world_id, f"token={ann.token}").everything()
        self.assertIn(NOT_INVITED, self.wire(host, "other", f"token={ann.token}").refusal())
        host.logged(NOT_INVITED)
        (kept,) = re.findall("[0-9a-f]{64}", (ann.home / "online.cdml").read_text())
        self.assertEqual(host.api("account", token=kept), {"name": "Ann"})
        self.assertNotIn(ann.token, host.log)
        self.assertNotIn(kept, host.log)
        files = [file for file in ann.home.rglob("*") if file.is_file()]
        holders = [file for file in files if kept.encode() in file.read_bytes()]
        self.assertEqual([(file.name, file.stat().st_mode & 0o77) for file in holders], [("online.cdml", 0)])

    def test_what_is_missing_is_downloaded_and_another_version_is_refused(self) -> None:
        host = self.host()
        ann, bob = self.person("Ann", host), self.person("Bob", host)
        self.experience({}, "Ann/games/game")
        self.write({"Ann/mods/moss/mod.cdml": MOD % 1})
        ann.world("new", "Castle", "--datapack", "test", "--mod", "moss")
        world_id = ann.share("Castle", bob)
        self.assertIn("needs the datapack test and version 1 of the mod moss",
                      bob.join(world_id, "--no-download", status=1))
        self.assertEqual(bob.world("list"), "")
        self.assertRegex(bob.join(world_id), "datapack test\n.*mod moss\nJoined the world 'Castle'")
        other = self.wire(host, world_id, f"token={bob.token}&format=1&datapack=other@1&mods=moss@1")
        self.assertEqual(other.refusal(), "this world needs the datapack test")
        self.assertIn("update required", self.wire(host, world_id, f"token={bob.token}&format=0").refusal())

        self.write({"Ann/mods/moss/mod.cdml": MOD % 2,
                    "Ann/games/game/experience.lua": MANIFEST.replace("version = 1", "version = 2")})
        needs = "needs version {0} of the datapack test and version {0} of the mod moss"
        self.assertIn(needs.format(1), ann.world("sync", "Castle", status=1))
        ann.share("Castle")
        ann.world("sync", "Castle")
        self.assertIn(needs.format(2), self.builder(bob).sees(state="refused")["reason"])

    def test_a_copy_keeps_to_its_own_world(self) -> None:
        host = self.host()
        ann, bob = self.person("Ann", host), self.person("Bob", host)
        for person in (ann, bob):
            person.world("new", "Castle")
        world_id = ann.share("Castle", bob)
        for _ in range(2):
            self.assertIn("'Castle 2'", bob.join(world_id))
        worlds = bob.home / "worlds"
        shutil.copy(worlds / "Castle 2.world.share", worlds / "Castle.world.share")
        before = (worlds / "Castle.world").read_bytes()
        self.assertIn("another world is shared at that URL", bob.world("sync", "Castle", status=1))
        self.assertEqual((worlds / "Castle.world").read_bytes(), before)
        bob.world("delete", "Castle")
        bob.world("new", "Castle")
        self.assertIn("is not shared", bob.world("sync", "Castle", status=1))

    def test_says_what_is_wrong_with_a_command(self) -> None:
        host = self.host()
        ann = self.person("Ann", host)
        ann.world("new", "Castle")
        self.assertIn("with no query", ann.world("join", f"{host.url}/worlds/a?token=b", status=2))
        self.assertIn("needs an account", ann.world("share", "Castle", host.url, typed="", status=2))
        self.assertIn("is wrong",
                      ann.world("share", "Castle", host.url, "--account", "Ann", typed="no", status=1))
        self.assertIn("did you mean 'Castle'", ann.world("share", "Castel", host.url, status=1))
        by_name = host.url.replace("http://127.0.0.1", "localhost")
        self.assertIn("Shared at http://localhost:", ann.world("share", "Castle", by_name, "--account", "New",
                                                               "--register"))

    def test_reads_the_sample_of_a_share_and_no_newer_one(self) -> None:
        host = self.host()
        ann = self.person("Ann", host)
        note = (ROOT / "tests/samples/format-1.world.share").read_text()
        note = note.replace("http://127.0.0.1:1", host.url)
        self.write({"sample.world": (ROOT / "tests/samples/format-1.world").read_bytes(),
                    "sample.world.share": note}, "Ann/worlds")
        self.assertIn("0123456789abcdef: you are not signed in", ann.world("sync", "sample", status=1))
        self.write({"sample.world.share": note.replace("share-1", "share-2")}, "Ann/worlds")
        self.assertIn("damaged or too new", ann.world("sync", "sample", status=1))


class Limits(Sharing):
    def test_bad_early_and_oversized_edits_are_refused_and_the_world_goes_on(self) -> None:
        host = self.host(config="world_megabytes: 2")
        ann, world_id = self.alone(host)

        def refusal(*messages: bytes) -> str:
            wire = self.wire(host, world_id, f"token={ann.token}")
            for message in messages:
                wire.send(message)
            return wire.refusal()

        self.assertIn("malformed", refusal(b"\0\2\3\1\1\1"))
        early = [edit(client, 5, "early", "e" * 400_000) for client in range(3)]
        self.assertIn("wait for others", refusal(*early))
        large = [edit(9, clock, f"k{clock}", "x" * 800_000) for clock in range(3)]
        self.assertIn("limit of 2 MB", refusal(*large))
        stored = self.wire(host, world_id, f"token={ann.token}").everything()
        self.assertEqual([key for key in (b"early", b"k0", b"k1", b"k2") if key in stored], [b"k0", b"k1"])
        ann.world("sync", "Castle")

        greedy = self.wire(host, world_id, f"token={ann.token}")
        again = edit(9, 0, "k0", "x" * 100_000)
        for _ in range(150):
            greedy.send(again)
        self.assertRegex(greedy.farewell()[1], "too much was sent too quickly|too many packets went unread")

    def test_a_copy_that_has_outgrown_its_host_is_told_so(self) -> None:
        ann, _ = self.alone(self.host(config="world_megabytes: 1"))
        anns = self.builder(ann)
        anns.ask(set={"0,0,0": "x" * 3_000_000})
        anns.sees(state="refused", reason="the world would be over this host's limit")
        anns.ask(set={"0,0,0": None})
        anns.kill()
        ann.world("sync", "Castle")

    def test_a_host_serves_only_so_many_builders_and_worlds(self) -> None:
        host = self.host(config="worlds: 101")
        token = host.register("Ann")
        for number in range(101):
            host.api("worlds/share", {"id": str(number), "name": "Castle"}, token)
        wires = [self.wire(host, str(number), f"token={token}") for number in [*range(100), *[0] * 31]]
        wait_for(lambda: host.metric("ws64_builders") == len(wires))
        self.assertEqual(self.wire(host, "0", f"token={token}").farewell()[1], "the world is full")
        self.assertIn("too many worlds open", self.wire(host, "100", f"token={token}").farewell()[1])
        wires[1].socket.close()
        wait_for(lambda: host.metric("ws64_worlds") == 99)
        self.wire(host, "100", f"token={token}").everything()

    def test_a_world_has_only_so_many_files_and_they_travel_only_so_often(self) -> None:
        host = self.host()
        token = host.register("Ann")
        host.api("worlds/share", {"id": "a", "name": "Castle"}, token)

        def upload(name: object, size: int = 1, status: int = 200) -> None:
            host.api(f"worlds/upload?id=a&file=mods/{name}&version=1", bytes(size), token, status)

        upload(0, 17 << 20)
        upload(1, 16 << 20, status=413)
        for number in range(65):
            upload(number)
        upload(65, status=413)
        for _ in range(300 - 68):
            upload(0)
        upload(0, status=429)
        download = ("/api/worlds/download?id=a&file=mods/0", None, {"Authorization": "Bearer " + token})
        self.assertEqual([host.fetch(*download)[0] for _ in range(301)], [200] * 300 + [429])

    def test_an_account_shares_only_so_many(self) -> None:
        host = self.host(config="worlds: 1")
        ann, _ = self.alone(host)
        ann.world("new", "Tower")
        self.assertIn("at most 1 here", ann.world("share", "Tower", host.url, status=1))
        ann.world("unshare", "Castle")
        self.assertIn("is not shared", ann.world("sync", "Castle", status=1))
        ann.share("Tower")
        listed = host.api("worlds", token=ann.token)["worlds"]
        self.assertEqual([world["name"] for world in listed], ["Tower"])


class OnSqlite(Sharing):
    def sql(self, statement: str) -> str:
        with contextlib.closing(sqlite3.connect(self.folder / "data/host.sqlite", 60)) as store, store:
            return "".join(str(row[0]) for row in store.execute(statement))

    def test_a_killed_host_has_all_that_it_confirmed_and_compacts_it(self) -> None:
        host = self.host()
        ann, world_id = self.alone(host)
        wire = self.wire(host, world_id, f"token={ann.token}")
        for client in range(20):
            wire.send(edit(client, 0, "note", f"{client:03}" * 10_000))
            wire.everything()
        host.stop(signal.SIGKILL)
        self.assertLess(int(self.sql("SELECT sum(length(updates)) FROM world_edits")), 400_000)
        stored = self.wire(self.host(), world_id, f"token={ann.token}").everything()
        self.assertTrue(b"019" * 10_000 in stored and b"Castle" in stored)

    def test_a_guest_cannot_add_a_mod_even_with_an_edit_that_waits_for_the_owners(self) -> None:
        host = self.host()
        ann, bob, world_id = self.pair(host, host)
        for person, message in ((bob, edit(6, 0, "now", "", b"mods")),
                                (bob, edit(7, 1, "later", "", b"mods")),
                                (ann, edit(7, 0, "note", ""))):
            wire = self.wire(host, world_id, f"token={person.token}")
            wire.send(message)
            wire.everything()
        ann.world("sync", "Castle")
        ann.world("export", "Castle", str(self.folder / "game"))
        self.assertTrue((self.folder / "game/experience.lua").exists())

    def test_a_host_that_has_lost_a_worlds_edits_takes_them_from_a_guest(self) -> None:
        host = self.host()
        ann, bob, world_id = self.pair(host, host)
        wait_for(lambda: host.metric("ws64_worlds") == 0)
        self.sql("DELETE FROM world_edits")
        for person in (bob, ann):
            person.world("sync", "Castle")
        ann.world("export", "Castle", str(self.folder / "game"))
        self.assertIn(f"world.{world_id}", (self.folder / "game/experience.lua").read_text())

    def test_a_world_has_only_so_many_invited(self) -> None:
        host = self.host()
        ann, _ = self.alone(host)
        for name in ("Bob", "Eve"):
            host.register(name)
        others = ", ".join(f"((SELECT min(world) FROM builders), 'guest{n}')" for n in range(99))
        self.sql(f"INSERT INTO builders (world, account) VALUES {others}")
        ann.world("invite", "Castle", "Bob")
        self.assertIn("at most 100 invited", ann.world("invite", "Castle", "Eve", status=1))

    def test_a_database_of_version_1_takes_worlds(self) -> None:
        self.write({"data/host.sqlite": (ROOT / "tests/samples/format-1.sqlite").read_bytes()})
        host = self.host()
        token = host.api("sign-in", {"name": "ann", "password": PASSWORD})["token"]
        host.api("worlds/share", {"id": "a", "name": "Castle"}, token)
        self.assertEqual(self.sql("SELECT version FROM workshop64"), "2")


class OnPostgres(PostgresTest, OnSqlite):
    def sql(self, statement: str) -> str:
        return self.postgres.sql(statement).strip()

    def test_a_database_of_version_1_takes_worlds(self) -> None:
        host = self.host()
        token = host.register("Ann")
        host.stop()
        self.sql("DROP TABLE worlds, builders, world_edits, world_files; UPDATE workshop64 SET version = 1")
        host = self.host()
        host.api("worlds/share", {"id": "a", "name": "Castle"}, token)
        host.api("worlds/upload?id=a&file=mods/m&version=1", b"\0\xff" * 5000, token)
        signed_in = {"Authorization": "Bearer " + token}
        download = host.fetch("/api/worlds/download?id=a&file=mods/m", headers=signed_in)
        self.assertEqual(download[1], b"\0\xff" * 5000)

    def test_two_hosts_keep_one_world_through_an_outage(self) -> None:
        first, second = self.host(), self.host()
        ann, bob, world_id = self.pair(first, second)
        anns, bobs = self.builder(ann), self.builder(bob)
        cells = {f"{x},1,{z}": STONE for x in range(50) for z in range(50)}  # Enough to be compacted.
        anns.ask(set=cells)
        bobs.ask(set={"0,2,0": WATER})
        for builder in (anns, bobs):
            builder.sees(state="online", blocks={**cells, "0,2,0": WATER})

        witness = self.wire(first, world_id, f"token={ann.token}")
        witness.everything()
        self.postgres.crash()
        anns.ask(set={**dict.fromkeys(cells, ""), "7,7,7": WATER})
        witness.hear(b"7,7,7")
        first.logged("the database has failed")
        anns.kill()
        witness.socket.close()
        self.postgres.start()
        bobs.sees(blocks={"0,2,0": WATER, "7,7,7": WATER})
        wait_for(lambda: first.metric("ws64_worlds") == 0)
