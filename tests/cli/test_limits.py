"""Small files that ask for a great deal, and things that are not files: each is refused, with the cause.

docs/limits.md lists the limits. Those of the engine have tests beside their code.
"""

import base64
import json
import os
import struct
import subprocess
import wave
import zlib
from typing import Any

from harness import WS64, ProgramTest, make_png
from hosting import HostTest

MEGABYTE = 1 << 20
DOT = make_png([[(255, 0, 0, 255)]])
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n"
MOD = '{format: 1, id: big, title: "Big", version: "1"}'


def png_that_claims(side: int) -> bytes:
    header = b"IHDR" + struct.pack(">II", side, side) + DOT[24:29]
    return DOT[:12] + header + struct.pack(">I", zlib.crc32(header)) + DOT[33:]


def embedded(data: bytes) -> str:
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def gltf(**changes: Any) -> str:
    """One triangle, whose corners serve as UVs too."""
    return json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": list(range(len(changes.get("nodes", "1"))))}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "buffers": [{"byteLength": 36, "uri": embedded(struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0))}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}], **changes})


def gltf_with_pictures(uris: list[str]) -> str:
    numbers, attributes = range(len(uris)), {"POSITION": 0, "TEXCOORD_0": 0}
    return gltf(images=[{"uri": uri} for uri in uris], textures=[{"source": n} for n in numbers],
                materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": n}}} for n in numbers],
                meshes=[{"primitives": [{"attributes": attributes, "material": n} for n in numbers]}])


class LimitTest(ProgramTest):
    def refuses(self, pattern: str, *arguments: object) -> str:
        told = self.ws64(*arguments, status=1).stderr
        self.assertRegex(told, pattern)
        return told

    def hole(self, name: str, size: int) -> None:
        """A file of zeros that takes no room on the disk."""
        self.write({name: b""})
        os.truncate(self.folder / name, size)


class Files(LimitTest):
    def test_no_command_waits_on_a_pipe_or_reads_a_huge_file(self) -> None:
        game = self.experience({})
        run = ("run", game, "--ticks", 1)
        uses: dict[str, list[tuple[object, ...]]] = {
            "a.ws64": [("check",), ("inspect",), ("run", "--ticks", 1)],
            "a.cdml": [("cdml",), ("host", "--listen", "127.0.0.1:0", "--config")],
            "a.input": [(*run, "--input")],
            "a.replay": [(*run, "--replay")],
            "a.z64": [("cart", "n64", game, "-o", "out", "--image")]}
        for name, commands in uses.items():
            os.mkfifo(self.folder / name)
            self.hole("huge " + name, 4096 * MEGABYTE)
            for command in commands:
                self.refuses(f"{name}: is a pipe or a device", *command, name)
                self.refuses(f"{name}: is 4194304 KB, and the limit is", *command, "huge " + name)

    def test_nor_does_an_importer(self) -> None:
        places = ("textures/a.png", "models/a.obj", "models/b.glb", "sounds/a.wav", "music/a.xm")
        for place in places:
            self.hole(f"huge/{place}", 4096 * MEGABYTE)
            (self.folder / "pipes" / place).parent.mkdir(parents=True, exist_ok=True)
            os.mkfifo(self.folder / "pipes" / place)
        for game, cause in (("huge", "is 4194304 KB"), ("pipes", "is a pipe")):
            told = self.refuses(cause, "check", self.experience({}, game))
            for place in places:
                self.assertIn(f"{place}: {cause}", told)
                self.refuses(cause, "import", f"{game}/{place}", self.experience({}))

    def test_links_that_loop_or_multiply_end(self) -> None:
        game = self.experience({})
        (self.folder / game / "scenes/again").symlink_to(".")
        self.refuses("scenes/again: is a link to a folder that it is in", "check", game)

        for level in range(30):
            (self.folder / f"maze/{level}").mkdir(parents=True)
            for name in "ab":
                (self.folder / f"maze/{level}/{name}").symlink_to(f"../{level + 1}")
        (self.folder / self.experience({}, "lost") / "textures").symlink_to("../maze/0")
        self.refuses("has more than 20000 files", "check", "lost")

        self.write({"home/mods/big/mod.cdml": MOD})
        (self.folder / "home/mods/big/data").symlink_to(self.folder / "maze/0")
        self.refuses("a mod holds at most", "world", "new", "Maze", "--mod", "big")

    def test_a_deep_folder_makes_too_long_a_name(self) -> None:
        game = self.experience({"scenes/" + "a/" * 300 + "b.lua": "return {}"})
        self.refuses("its name is 601 bytes long, and the limit is 63", "check", game)

    def test_long_sounds_are_added_up_before_any_is_converted(self) -> None:
        game = self.experience({"sounds/000.wav": "Converting this one would be an error."})
        with wave.open(str(self.folder / "long.wav"), "wb") as sound:
            sound.setparams((1, 1, 44100, 0, "NONE", ""))
            sound.writeframes(bytes(20 * 44100))
        for number in range(1, 200):
            (self.folder / game / f"sounds/{number:03}.wav").symlink_to(self.folder / "long.wav")
        told = self.refuses("sounds/153.wav: takes the experience past its limit of 32768 KB", "check", game)
        self.assertNotIn("000.wav", told)

    def test_scenes_that_are_over_their_budget_are_not_all_measured(self) -> None:
        noise = {f"textures/{n}.png": make_png([[(n, 0, 0, 255)] * 64] * 64) for n in range(65)}
        game = self.experience({**noise, **{f"scenes/{n}.lua": "return {}" for n in range(40)}})
        self.assertEqual(self.refuses("needs 130 KB of textures", "check", game).count("\n"), 10)


class Playtests(LimitTest):
    def test_one_that_never_waits_fails(self) -> None:
        game = self.experience({"tests/a.lua": "test.case('loops', function() while true do end end)"})
        self.refuses("tests/a.lua:1: ran for more than 50000000 instructions", "test", game)


class Models(LimitTest):
    def refuses_model(self, pattern: str, name: str, text: str) -> None:
        self.refuses(f"{name}.*{pattern}", "check", self.experience({"models/" + name: text}))
        (self.folder / "game/models" / name).unlink()

    def test_a_picture_is_measured_before_it_is_decoded(self) -> None:
        jpeg = b"\xff\xd8\xff\xc0" + struct.pack(">HBHHB3B", 11, 8, 20000, 20000, 1, 1, 0x11, 0)
        self.write({"a.png": png_that_claims(20000), "jpeg.gltf": gltf_with_pictures([embedded(jpeg)]),
                    "png.gltf": gltf_with_pictures(["a.png"])})
        for name in ("a.png", "jpeg.gltf", "png.gltf"):
            self.refuses("is 20000x20000, and the limit is 8192x8192", "import", name, self.experience({}))

    def test_a_model_brings_only_so_many_pictures(self) -> None:
        self.refuses_model("more than 255 pictures", "a.gltf", gltf_with_pictures([embedded(DOT)] * 300))
        faces = "".join(f"usemtl {n}\nf 1/1 2/1 3/1\n" for n in range(300))
        self.write({"a.obj": "mtllib a.mtl\n" + TRIANGLE + faces,
                    "a.mtl": "".join(f"newmtl {n}\nmap_Kd {n}.png\n" for n in range(300)),
                    **{f"{n}.png": DOT for n in range(300)}})
        self.assertEqual(self.refuses("more than 255 pictures", "import", "a.obj", "game").count("\n"), 1)

    def test_a_gltf_cannot_multiply_what_it_holds(self) -> None:
        size = 30 * MEGABYTE
        self.hole("game/models/zeros.bin", size)
        buffer = {"byteLength": size, "uri": "zeros.bin"}
        self.refuses_model("over 256 MB of buffers", "a.gltf", gltf(buffers=[buffer] * 100))

        many = {"bufferView": 0, "componentType": 5126, "count": 150_000, "type": "VEC3"}
        few = {"bufferView": 0, "componentType": 5121, "count": 3, "type": "SCALAR"}
        self.refuses_model("millions of vertices", "a.gltf", gltf(
            buffers=[buffer], bufferViews=[{"buffer": 0, "byteLength": size}], accessors=[many, few],
            meshes=[{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
            nodes=[{"mesh": 0}] * 1000))

        points = {"attributes": {"POSITION": 0}, "mode": 0}
        self.refuses_model("over 100,000 primitives", "a.gltf",
                           gltf(meshes=[{"primitives": [points] * 400}], nodes=[{"mesh": 0}] * 400))

    def test_a_gltfs_json_is_measured_before_it_is_parsed(self) -> None:
        self.refuses_model("over 100,000 JSON objects", "a.gltf", gltf(materials=[{}] * 100_000))
        self.refuses_model("over 2,000,000 JSON values", "a.gltf", gltf(extras=[0] * 2_000_000))
        self.refuses_model("nests too deeply", "a.gltf", '{"extras": ' + "[" * 100_000)

    def test_an_obj_cannot_multiply_what_it_holds(self) -> None:
        faces = TRIANGLE + "f 1 2 3\n"
        self.refuses_model("is 256 bytes long, and the limit is 255", "a.obj", f"usemtl {'m' * 256}\n{faces}")
        libraries = " ".join(f"{'./' * n}a.mtl" for n in range(17))
        self.write({"game/models/a.mtl": ""})
        self.refuses_model("at most 16 MTL files", "a.obj", f"mtllib {libraries}\n{faces}")
        unknown = TRIANGLE + "".join(f"usemtl {n}\nf 1 2 3\n" for n in range(500))
        warnings = self.ws64("check", self.experience({"models/a.obj": unknown})).stderr
        self.assertEqual(warnings.count("\n"), 10)


class Mods(LimitTest):
    def test_a_template_cannot_multiply_what_it_holds(self) -> None:
        def steps(text: str) -> None:
            plan = f'{{theme: "core:themes/day", steps: [{text}]}}'
            self.write({"mod.cdml": MOD, "data/big/templates/a.cdml": plan}, "home/mods/big")

        new = ("world", "new", "Big", "--mod", "big", "--template", "big:templates/a")
        steps('{scatter: 1000, steps: [{scatter: 1000, steps: [{place: "core:actors/box"}]}]}')
        self.refuses("fill or search more than 2000000 cells", *new)
        steps(f'{{place: "core:actors/box", state: {{label: "{"x" * 5000}"}}}}')
        self.refuses("a.cdml:1.*'state' is over 4 KB", *new)


class Passwords(HostTest):
    def test_an_endless_password_is_not_read_to_its_end(self) -> None:
        game = self.experience({})
        publish = [WS64, "publish", game, self.host().url, "--account", "ann", "--register"]
        with subprocess.Popen(["tr", "\\0", "x"], stdin=self.enterContext(open("/dev/zero")),
                              stdout=subprocess.PIPE) as endless:
            result = subprocess.run(publish, cwd=self.folder, env=self.environment, stdin=endless.stdout,
                                    capture_output=True, text=True, timeout=60)
        self.assertIn("a password is 8 to 256 bytes", result.stderr)
