"""People with folders of their own who share a world, and a line to their host that can be cut."""

import contextlib
import json
import os
import select
import socket
import subprocess
import threading
from pathlib import Path
from typing import Any

from harness import ROOT, WS64
from hosting import PASSWORD, Host, HostTest, Site, wait_for

WORLD_PEER = os.environ.get("WORLD_PEER", str(ROOT / "build" / "pc" / "world_peer"))


class Relay(Site):
    """A TCP proxy on loopback, in front of a host."""

    def __init__(self, host: Site) -> None:
        self.host, self.is_cut = host, False
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.ends: list[socket.socket] = []
        self.lock = threading.Lock()
        super().__init__(f"http://127.0.0.1:{self.listener.getsockname()[1]}")
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=(self.listener.accept()[0],), daemon=True).start()

    def _carry(self, near: socket.socket) -> None:
        with near, contextlib.suppress(OSError), self.host.connect() as far:
            with self.lock:
                if self.is_cut:
                    return
                self.ends.append(near)
            for end in (near, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for end in select.select([near, far], [], [])[0]:
                    if not (data := end.recv(65536)):
                        return
                    (far if end is near else near).sendall(data)

    def cut(self) -> None:
        """Breaks each connection, and each new one until `mend`."""
        with self.lock:
            self.is_cut = True
            for end in self.ends:
                with contextlib.suppress(OSError):
                    end.shutdown(socket.SHUT_RDWR)
            self.ends.clear()

    def mend(self) -> None:
        self.is_cut = False

    def close(self) -> None:
        self.cut()
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()


class Person:
    """An account at a host. A window of theirs is started with `environment`."""

    def __init__(self, name: str, site: Site, folder: Path) -> None:
        self.name, self.site, self.home = name, site, folder / name
        self.environment = {**os.environ, "WS64_HOME": str(self.home)}
        self.token = site.register(name)

    def world(self, *arguments: str, status: int = 0, typed: str = PASSWORD) -> str:
        """All that `ws64 world` printed."""
        result = subprocess.run([WS64, "world", *arguments], env=self.environment, input=typed + "\n",
                                text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=120)
        assert result.returncode == status, result.stdout
        return result.stdout

    def share(self, world: str, *guests: "Person") -> str:
        """Gives the world's id."""
        link = self.world("share", world, self.site.url, "--account", self.name).split()[-1]
        for guest in guests:
            self.world("invite", world, guest.name)
        return link.rpartition("/")[2]

    def join(self, world_id: str, *flags: str, status: int = 0) -> str:
        link = f"{self.site.url}/worlds/{world_id}"
        return self.world("join", link, "--account", self.name, *flags, status=status)


class Builder:
    """tests/studio/sharing/peer.cpp, which stands for a window."""

    def __init__(self, person: Person, world: str) -> None:
        self.process = subprocess.Popen([WORLD_PEER, world], env=person.environment, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, **request: object) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def sees(self, **wanted: object) -> Any:
        wait_for(lambda: bool(wanted.items() <= self.ask().items()))
        return self.ask()

    def kill(self) -> None:
        with self.process:
            self.process.kill()


class SharingTest(HostTest):
    def relay(self, host: Host) -> Relay:
        return self.enterContext(contextlib.closing(Relay(host)))

    def person(self, name: str, site: Site) -> Person:
        return Person(name, site, self.folder)

    def pair(self, anns: Site, bobs: Site, *recipe: str) -> tuple[Person, Person, str]:
        """Ann makes the world 'Castle' and shares it, and Bob joins it. Each has a way to the host."""
        ann, bob = self.person("Ann", anns), self.person("Bob", bobs)
        ann.world("new", "Castle", *recipe)
        world_id = ann.share("Castle", bob)
        bob.join(world_id)
        return ann, bob, world_id

    def builder(self, person: Person, world: str = "Castle") -> Builder:
        builder = Builder(person, world)
        self.addCleanup(builder.kill)
        return builder
