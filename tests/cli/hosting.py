"""Real hosts and a real PostgreSQL on loopback, and a player that speaks the link by hand."""

import http.client
import json
import os
import re
import shutil
import signal
import socket
import ssl
import struct
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from harness import SERVER, WS64, Files, ProgramTest

PATIENCE = 60
PASSWORD = "correct horse"
IS_FULL = bool(os.environ.get("WS64_FULL"))
(LOST, MALFORMED, UPDATE_REQUIRED, NO_SESSION, OTHER_CONTENT, FULL, SIGNED_OUT, BANNED, DISMISSED,
 SCRIPT_FAILED, UNAVAILABLE) = range(11)
CHAT, BLOCK, REPORT = 7, 9, 10

# A save's count only ever rises, by one in each tick, so a confirmed tick says what it must be at least.
COUNTER: Files = {SERVER: """
local bases = {}
session.player_joined:connect(function(player)
    local loaded = player.save:get("count", 0)
    bases[player.id] = loaded + 1 - time.now()
    net.send(player, "count", "loaded=" .. loaded .. " base=" .. bases[player.id] .. ";")
end)
session.tick:connect(function()
    for _, player in ipairs(session.players()) do player.save:set("count", bases[player.id] + time.now()) end
end)
session.player_left:connect(function(player)
    player.save:set("count", player.save:get("count", 0) + 100000)
end)
"""}

Result = TypeVar("Result")


def wait_for(condition: Callable[[], Result | None]) -> Result:
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return result


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def make_certificate(folder: Path) -> ssl.SSLContext:
    command = ("openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out certificate.pem -subj /CN=test"
               " -addext subjectAltName=IP:127.0.0.1")
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "certificate.pem")


def text(value: str | bytes) -> bytes:
    data = value.encode() if isinstance(value, str) else value
    return bytes([len(data)]) + data


def read_varint(data: bytes, at: int) -> tuple[int, int]:
    end = next(place for place in range(at, len(data)) if data[place] < 128) + 1
    return sum((byte & 127) << 7 * place for place, byte in enumerate(data[at:end])), end


class Site:
    """A host or a proxy, as a client sees it."""

    def __init__(self, url: str, tls: ssl.SSLContext | None = None) -> None:
        self.url, self.tls = url, tls

    def connect(self, url: str = "") -> socket.socket:
        parts = urlsplit(url or self.url)
        plain = socket.create_connection((parts.hostname, parts.port or 0), PATIENCE)
        return self.tls.wrap_socket(plain, server_hostname=parts.hostname) if self.tls else plain

    def fetch(self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None,
              method: str = "") -> tuple[int, bytes, http.client.HTTPMessage]:
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc)
        with self.connect() as connection.sock:
            connection.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def api(self, route: str, body: object = None, token: str = "", status: int = 200) -> Any:
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        got, answer, _ = self.fetch("/api/" + route, data, {"Authorization": "Bearer " + token})
        assert got == status, (got, answer)
        return json.loads(answer)

    def register(self, name: str) -> str:
        return str(self.api("register", {"name": name, "password": PASSWORD})["token"])


class Host(Site):
    def __init__(self, arguments: list[str], folder: Path, environment: dict[str, str]) -> None:
        self.process = subprocess.Popen([WS64, "host", *arguments], cwd=folder, env=environment, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output, self.log = self.process.stdin, self.process.stdout, ""
        self.reader = threading.Thread(target=self._read_log)
        self.reader.start()
        greeting = re.match(r"Hosting at (\w+):.*\(port (\d+)\)", self.output.readline())
        if not greeting:
            self.stop()
        assert greeting, self.log
        super().__init__(f"{greeting[1]}://127.0.0.1:{greeting[2]}")
        self.command("")

    def _read_log(self) -> None:
        for line in self.process.stderr or ():
            self.log += line

    def command(self, line: str) -> str:
        print(f"{line}\nthat-is-all", file=self.input, flush=True)
        answer = ""
        while "that-is-all" not in (more := self.output.readline()) and more:
            answer += more
        return answer

    def logged(self, words: str) -> None:
        wait_for(lambda: words in self.log)

    def metric(self, name: str) -> float:
        return float(re.findall(rf"(?m)^{name} (.*)", self.fetch("/metrics")[1].decode())[0])

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        self.process.wait(PATIENCE)
        self.reader.join()
        with self.process:
            return self.process.returncode


class Player:
    def __init__(self, connection: socket.socket, seat: Any) -> None:
        self.seat, self.name, self.ticket, self.heard = seat, "", bytes(16), b""
        self.socket = connection
        parts = urlsplit(seat["url"])
        target = parts._replace(scheme="", netloc="").geturl()
        self.socket.sendall(f"GET {target} HTTP/1.1\r\nHost: {parts.netloc}\r\nUpgrade: websocket\r\n"
                            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
                            "Sec-WebSocket-Version: 13\r\n\r\n".encode())
        header = b""
        while not header.endswith(b"\r\n\r\n"):
            header += self._read(1)
        assert b" 101 " in header, header

    def _read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            more = self.socket.recv(size - len(data))
            if not more:
                raise EOFError
            data += more
        return data

    def send(self, packet: bytes, opcode: int = 2) -> None:
        count = len(packet)
        size = (bytes([128 | count]) if count < 126 else
                struct.pack(">BH", 254, count) if count < 65536 else struct.pack(">BQ", 255, count))
        self.socket.sendall(bytes([128 | opcode]) + size + bytes(4) + packet)

    def receive(self) -> bytes:
        """The end of the WebSocket comes as a farewell with the cause 255, and its reason or code."""
        opcode, size = self._read(2)
        if size >= 126:
            size = int.from_bytes(self._read(2 if size == 126 else 8), "big")
        packet = self._read(size)
        if opcode == 0x89:
            self.send(packet, 10)
            return self.receive()
        self.heard += packet
        if opcode < 0x80:  # It is not the last piece.
            return packet + self.receive()
        if opcode == 0x88:
            return b"\x82\xff" + text(packet[2:] or str(int.from_bytes(packet, "big")))
        return packet

    def hello(self, token: str = "", name: str = "Pat", ticket: bytes = bytes(16)) -> "Player":
        game = self.seat["game"]
        texts = b"".join(map(text, (self.seat["engine"], game["id"], self.seat["code"], token, name)))
        self.send(b"\x80\x01" + texts + bytes.fromhex(game["content"]) + bytes(9) + ticket + bytes(4))
        return self

    def welcomed(self) -> "Player":
        packet = self.receive()
        assert packet[0] == 0x81, packet
        self.name, self.ticket = packet[9:-21].decode(), packet[-20:-4]
        return self

    def farewell(self) -> tuple[int, str]:
        give_up = time.monotonic() + PATIENCE
        while (packet := self.receive())[0] != 0x82:
            assert time.monotonic() < give_up, "the player was not turned out"
        self.socket.close()
        return packet[1], packet[3:].decode()

    def hear(self, pattern: bytes) -> "re.Match[bytes]":
        """Scripts' strings and chat travel as they are."""
        return wait_for(lambda: re.search(pattern, self.heard) or re.search(pattern, self.receive()))

    def message(self, kind: int, body: bytes) -> None:
        self.send(bytes([1, 0, 1, kind, 0]) + text(body))

    def loaded(self) -> int:
        return int(self.hear(rb"loaded=(\d+)")[1])

    def next_confirmed(self) -> int:
        """The count of COUNTER that the next packet confirms, or 0. A save is taken as a tick ends."""
        base = int(self.hear(rb"base=(-?\d+);")[1])
        packet = self.receive()
        code, at = read_varint(packet, 1) if packet[0] == 2 else (0, 0)
        return base + read_varint(packet, at)[0] - 1 if code % 2 else 0

    def leave(self) -> None:
        self.send(b"", 8)
        self.farewell()


class Postgres:
    """Debian's server, in a folder of its own, with a socket there and no port."""

    def __init__(self) -> None:
        self.programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
        self.folder = Path(tempfile.mkdtemp(prefix="ws64-postgres-"))
        self.user = "postgres" if os.getuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "--no-sync", "-U", "test", "-A", "trust", "-E", "UTF8", "--locale=C", "data")
        self.start()

    def run(self, program: str, *arguments: str) -> str:
        return subprocess.check_output([self.programs / program, *arguments], cwd=self.folder, user=self.user,
                                       text=True)

    def start(self) -> None:
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", f"-k {self.folder} -h ''")

    def crash(self) -> None:
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def sql(self, statement: str) -> str:
        return self.run("psql", "-At", "-c", statement, self.url())

    def url(self) -> str:
        return f"postgresql://test@/postgres?host={self.folder}"

    def empty(self) -> str:
        self.sql("SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url()

    def close(self) -> None:
        self.crash()
        shutil.rmtree(self.folder)


class HostTest(ProgramTest):
    database = ""

    def host(self, *games: str, config: str = "", port: int = 0) -> Host:
        self.write({"data/host.cdml": f"{{{config}}}"})
        database = ["--database", self.database] if self.database else []
        host = Host([*games, "--listen", f"127.0.0.1:{port}", "--data", "data", *database], self.folder,
                    self.environment)
        self.addCleanup(lambda: self.assertIn(host.stop(), (0, -signal.SIGKILL), host.log))
        return host

    def dial(self, site: Site, seat: Any) -> Player:
        return Player(self.enterContext(site.connect(seat["url"])), seat)

    def knock(self, site: Site, token: str = "", name: str = "Pat", **wish: object) -> Player:
        wish.setdefault("experience", "test")
        return self.dial(site, site.api("join", wish)).hello(token, name)

    def join(self, site: Site, token: str = "", name: str = "Pat", **wish: object) -> Player:
        return self.knock(site, token, name, **wish).welcomed()


class PostgresTest(HostTest):
    postgres: Postgres

    @classmethod
    def setUpClass(cls) -> None:
        cls.postgres = Postgres()
        cls.addClassCleanup(cls.postgres.close)

    def setUp(self) -> None:
        super().setUp()
        self.database = self.postgres.empty()
