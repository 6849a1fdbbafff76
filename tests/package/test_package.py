"""The .deb, the tarball and `cmake --install`, each far from the checkout. `./dev package` runs this."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ROOT
from hosting import Site

IMAGES = {"ds": "nds", "n64": "z64", "gamecube": "dol", "wii": "dol", "3ds": "3dsx"}


def only(pattern: str) -> Path:
    (package,) = (ROOT / "build/package").glob(pattern)
    return package


class Deb(unittest.TestCase):
    def unpack(self) -> Path:
        self.call("dpkg-deb", "--extract", only("*.deb"), "a root")
        return self.folder / "a root/usr"

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="ws64 package ")))
        self.environment = {"HOME": str(self.folder), "PATH": os.defpath, "LANG": "C.UTF-8"}
        self.prefix = self.unpack()
        # The program is reached by a link, as when it is put on the PATH.
        (self.folder / "bin").mkdir()
        (self.folder / "bin/ws64").symlink_to(self.prefix / "bin/ws64")
        self.environment["PATH"] = f"{self.folder}/bin:{os.defpath}"

    def call(self, *words: object, refusal: str = "") -> str:
        result = subprocess.run(list(map(str, words)), cwd=self.folder, env=self.environment, text=True,
                                capture_output=True, timeout=120)
        self.assertRegex(result.stderr, refusal or r"\A\Z")
        self.assertEqual(result.returncode, 1 if refusal else 0, result.stdout)
        return result.stdout

    def test_makes_tests_and_ships_a_game(self) -> None:
        self.call("ws64", "new", "game")
        self.assertIn(" 0 failed", self.call("ws64", "test", "game"))
        self.call("ws64", "pack", "game", "game.ws64")
        self.assertIn("ticks=30 ", self.call("ws64", "run", "game.ws64", "--ticks", 30))
        self.call("ws64", "site", "game.ws64", "-o", "site")
        self.assertEqual(len(list(self.folder.glob("site/player-*/engine.wasm"))), 1)
        for platform, extension in IMAGES.items():
            said = self.call("ws64", "cart", platform, "game", "-o", f"{platform}.{extension}")
            self.assertIn(": 5 games", said)
        self.call("ws64", "check", self.prefix / "share/ws64/templates/obby")

    def test_hosts_with_its_web_player(self) -> None:
        with subprocess.Popen(["ws64", "host", "--listen", "127.0.0.1:0"], env=self.environment, text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
            try:
                assert host.stdout
                site = Site(host.stdout.readline().split()[2])
                player = re.findall(r"player-\w+", site.fetch("/")[1].decode())[0]
                self.assertEqual(site.fetch(f"/{player}/engine.wasm")[1][:4], b"\0asm")
            finally:
                host.terminate()

    def test_names_what_is_missing_where_it_should_be(self) -> None:
        shutil.rmtree(self.prefix / "share/ws64/workshop64-web")
        game = self.prefix / "share/ws64/templates/blank"
        self.call("ws64", "site", game, "-o", "site", refusal="share/ws64/workshop64-web/.*; install")

    def test_has_the_licences_and_the_manual(self) -> None:
        manual = self.prefix / "share/doc/workshop64"
        for notice in ((ROOT / "LICENSE").read_text(), "Lua.org, PUC-Rio"):
            self.assertIn(notice, (manual / "copyright").read_text())
        self.assertLessEqual({"cli11", "dear-imgui", "emscripten", "fmt", "newlib", "nlohmann-json"},
                             {file.stem for file in manual.glob("licences/*")})
        self.assertTrue((manual / "docs/tutorial.md").exists())
        self.assertIn("ws64 world export NAME DIR", self.call("man", "--warnings", "-l",
                                                              self.prefix / "share/man/man1/ws64.1.gz"))

    def test_the_desktop_knows_a_ws64_and_what_plays_it(self) -> None:
        share = self.prefix / "share"
        self.environment["XDG_DATA_DIRS"] = str(share)
        self.assertEqual(self.call("desktop-file-validate", *share.glob("applications/*")), "")
        self.call("update-mime-database", share / "mime")
        self.call("update-desktop-database", share / "applications")
        self.assertIn(":application/x-workshop64:*.ws64", (share / "mime/globs2").read_text())
        self.assertIn("application/x-workshop64=workshop64-play.desktop",
                      (share / "applications/mimeinfo.cache").read_text())

    def test_bash_completes(self) -> None:
        script = 'source "$0"; COMP_WORDS=(ws64 world ex); COMP_CWORD=2; _ws64 ws64; echo "${COMPREPLY[@]}"'
        completion = self.prefix / "share/bash-completion/completions/ws64"
        self.assertEqual(self.call("bash", "-c", script, completion), "export\n")

    def test_has_or_asks_for_each_library(self) -> None:
        self.assertRegex(self.call("dpkg-deb", "--field", only("*.deb"), "Depends"), "libsdl2.*libtinygltf")
        self.assertFalse((self.prefix / "lib").exists())


class Tarball(Deb):
    def unpack(self) -> Path:
        (self.folder / "moved").mkdir()
        self.call("tar", "-xf", only("*.tar.gz"), "--strip-components=1", "-C", "moved")
        return self.folder / "moved"

    def test_has_or_asks_for_each_library(self) -> None:
        found = dict(re.findall(r"lib(\w+)\.so\S* => (.*) \(", self.call("ldd", self.prefix / "bin/ws64")))
        for library in ("fmt", "meshoptimizer", "sodium", "stb", "tinygltf", "tinyobjloader"):
            self.assertTrue(found[library].startswith(str(self.prefix)), found[library])
            self.assertTrue((self.prefix / f"share/doc/workshop64/licences/{library}.txt").exists())


class Installed(Deb):
    def unpack(self) -> Path:
        self.call("cmake", "--install", ROOT / "build/pc", "--prefix", self.folder / "a prefix")
        return self.folder / "a prefix"

    def test_has_or_asks_for_each_library(self) -> None:
        self.assertNotIn("not found", self.call("ldd", self.prefix / "bin/ws64"))
