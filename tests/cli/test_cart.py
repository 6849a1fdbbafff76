"""ws64 cart, on images whose programs are only zeros: tests/ports runs real ones."""

import json
import struct

from harness import MANIFEST, ROOT, ProgramTest, make_png

PROGRAM_BYTES = 0x2010
LIBRARY = 0x2200
PICTURE = {"textures/tile.png": make_png([[(255, 0, 0, 255), (0, 0, 255, 255)] * 3] * 5)}


def empty_image(platform: str) -> bytes:
    image = bytearray(PROGRAM_BYTES)
    if platform == "ds":
        struct.pack_into("<128sI", image, 0, b"WORKSHOP64", PROGRAM_BYTES)
    elif platform == "wii":
        struct.pack_into(">I140xI52x14s", image, 0x1C, 0x1000, PROGRAM_BYTES - 0x1000, b"workshop64 Wii")
    else:
        struct.pack_into(">I12xI", image, 0, 0x80371240, PROGRAM_BYTES - 0x1000)
    return bytes(image)


class Cart(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.write({"empty.nds": empty_image("ds"), "empty.z64": empty_image("n64")})
        self.experience(PICTURE)

    def files_in(self, name: str) -> list[tuple[int, bytes]]:
        library = (self.folder / name).read_bytes()[LIBRARY:]
        magic, version, count = struct.unpack_from("<4s2H", library)
        self.assertEqual((magic, version), (b"WSLB", 1))
        rows = (struct.unpack_from("<B2I", library, 8 + 9 * place) for place in range(count))
        return [(kind, library[offset:offset + size]) for kind, offset, size in rows]

    def refusal(self, *arguments: object, status: int = 1) -> str:
        errors = self.ws64("cart", *arguments, "-o", "out.z64", status=status).stderr
        self.assertFalse((self.folder / "out.z64").exists())
        return errors

    def test_a_game_keeps_its_content_hash_and_only_that_consoles_variants(self) -> None:
        self.ws64("pack", "game", "whole.ws64")
        whole = json.loads(self.ws64("inspect", "whole.ws64", "--json").stdout)
        for platform, extension in (("ds", "nds"), ("n64", "z64")):
            self.ws64("cart", platform, "game", "--image", f"empty.{extension}", "-o", f"out.{extension}")
            (_, package), = self.files_in(f"out.{extension}")
            self.write({"taken.ws64": package})
            taken = json.loads(self.ws64("inspect", "taken.ws64", "--json").stdout)
            self.assertEqual(taken["content_hash"], whole["content_hash"])
            kept = {entry["variant"] for entry in taken["entries"] if not entry["left_out"]}
            self.assertEqual(kept, {"canonical", platform})
            self.ws64("run", "taken.ws64", "--ticks", 1)

    def test_games_add_to_an_image_and_one_with_the_same_id_is_replaced(self) -> None:
        self.experience({"experience.lua": MANIFEST.replace('"test"', '"other"')}, "other")
        self.ws64("cart", "ds", "game", "--image", "empty.nds", "-o", "out.nds")
        self.write({"scripts/server/main.lua": "print(1)"}, "game")
        before, header = self.files_in("out.nds"), (self.folder / "out.nds").read_bytes()[:0x40]
        printed = self.ws64("cart", "ds", "other", "game", "--image", "out.nds", "-o", "out.nds").stdout
        self.assertEqual(printed, "out.nds: 2 games, 131072 bytes\n")
        self.assertGreater(len(self.files_in("out.nds")[0][1]), len(before[0][1]))
        self.assertNotEqual((self.folder / "out.nds").read_bytes()[:0x40], header)

    def test_a_boot_block_comes_alone_or_behind_a_header(self) -> None:
        block = bytes(range(64)) * 63
        self.write({"alone.bin": block, "rom.z64": empty_image("n64")[:64] + block + b"more",
                    "short.bin": block[1:]})
        self.assertIn("short.bin: this is not a boot block",
                      self.refusal("n64", "--image", "empty.z64", "--boot-block", "short.bin"))
        for name in ("alone.bin", "rom.z64"):
            self.ws64("cart", "n64", "game", "--image", "empty.z64", "--boot-block", name, "-o", "out.z64")
            image = (self.folder / "out.z64").read_bytes()
            self.assertEqual(image[:0x1000], empty_image("n64")[:64] + block)

    def test_a_replay_needs_its_game_and_one_player(self) -> None:
        self.ws64("run", "game", "--ticks", 3, "--record", "one.replay")
        self.ws64("run", "game", "--ticks", 3, "--players", 2, "--record", "two.replay")
        self.assertIn("one.replay: its game is not in the image",
                      self.refusal("n64", "--image", "empty.z64", "--replay", "one.replay"))
        self.assertIn("of one player",
                      self.refusal("n64", "game", "--image", "empty.z64", "--replay", "two.replay"))
        self.write({"wrong.replay": (self.folder / "one.replay").read_bytes()[:-4] + b"oops"})
        self.assertIn("wrong.replay: the state differs from the replay at tick 2",
                      self.refusal("n64", "game", "--image", "empty.z64", "--replay", "wrong.replay"))
        self.ws64("cart", "n64", "--replay", "one.replay", "game", "--benchmark", "one.replay",
                  "--image", "empty.z64", "-o", "out.z64")
        self.assertEqual([kind for kind, _ in self.files_in("out.z64")], [1, 2, 3])

    def test_a_dols_library_is_a_section_that_its_loader_loads(self) -> None:
        self.write({"empty.dol": empty_image("wii")})
        for image in ("empty.dol", "out.dol"):
            self.ws64("cart", "wii", "game", "--image", image, "-o", "out.dol")
            dol = (self.folder / "out.dol").read_bytes()
            self.assertEqual(struct.unpack_from(">I140xI", dol, 0x20), (LIBRARY, len(dol) - LIBRARY))
            self.assertEqual(len(self.files_in("out.dol")), 1)
        self.assertIn("out.dol: this is not a workshop64 image for the GameCube",
                      self.refusal("gamecube", "game", "--image", "out.dol"))

    def test_bad_input_is_named_and_nothing_is_written(self) -> None:
        self.experience({"scenes/start.lua": "return {{sise = 1}}"}, "broken")
        self.assertIn("unknown field 'sise'", self.refusal("n64", "game", "broken", "--image", "empty.z64"))
        self.assertIn("empty.nds: this is not a workshop64 image for the N64",
                      self.refusal("n64", "game", "--image", "empty.nds"))
        self.assertIn("saturn", self.refusal("saturn", "game", status=2))
        names = [self.experience({"experience.lua": MANIFEST.replace('"test"', f'"g{n}"')}, f"g{n}")
                 for n in range(17)]
        self.assertIn("g16: does not fit", self.refusal("n64", *names, "--image", "empty.z64"))

    def test_an_image_of_format_1_still_opens(self) -> None:
        self.ws64("cart", "n64", "game", "--image", ROOT / "tests/samples/format-1.z64", "-o", "out.z64")
        package = (ROOT / "tests/samples/format-1.ws64").read_bytes()
        self.assertEqual(self.files_in("out.z64")[0], (1, package))

    def test_a_damaged_library_is_not_silently_dropped(self) -> None:
        self.ws64("cart", "n64", "game", "--image", "empty.z64", "-o", "good.z64")
        self.write({"cut.z64": (self.folder / "good.z64").read_bytes()[:LIBRARY + 600]})
        self.assertIn("cut.z64: its games are damaged", self.refusal("n64", "game", "--image", "cut.z64"))
