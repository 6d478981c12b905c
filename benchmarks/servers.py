"""The processes of one measurement: each on loopback, pinned to its core, and ended when it is over."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, Literal

from redis import Redis

from hantei.store.private import find_program

from .load import http
from .load.trial import Failed
from .machine import Cores

HERE: Final = Path(__file__).parent
PATIENCE: Final = 90

Fsync = Literal["everysec", "always"]


@dataclass(frozen=True)
class Server:
    pid: int
    port: int
    seconds_to_ready: float


@dataclass(frozen=True)
class Store:
    pid: int
    url: str
    client: Redis


def redis_program() -> str:
    if program := find_program():
        return program
    raise Failed("no redis-server or valkey-server is on the PATH")


class Servers(ExitStack):
    def __init__(self, cores: Cores) -> None:
        super().__init__()
        self._cores = cores
        # Not under /tmp, which is often in memory, where an fsync costs nothing.
        self._folder = Path(self.enter_context(TemporaryDirectory(prefix=".run-", dir=HERE)))
        self._stores: list[Store] = []

    async def redis(self) -> Store:
        port = _free_port()
        (folder := self._folder / f"redis-{port}").mkdir()
        flags = {"bind": http.HOST, "port": port, "dir": folder, "save": "", "appendonly": "yes"}
        command = [redis_program(), *(str(word) for name in flags for word in (f"--{name}", flags[name]))]
        server = await self._start(command, port, self._cores.client, ready=None)
        client = self.enter_context(Redis(host=http.HOST, port=port))
        self._stores.append(store := Store(server.pid, f"redis://{http.HOST}:{port}", client))
        return store

    async def hantei(self, store: Store, *flags: str, commit: str | None = None) -> Server:
        """With `commit`, as it was then."""
        source = ["env", f"PYTHONPATH={self._check_out(commit)}"] if commit else []
        return await self._hantei(source, "serve", "--redis", store.url, *flags)

    async def worker(self, store: Store) -> Server:
        return await self._hantei([], "worker", "--redis", store.url)

    def stop(self, server: Server) -> None:
        os.kill(server.pid, signal.SIGKILL)

    async def uvicorn(self, rival: Literal["bare", "stock"], *arguments: str) -> Server:
        port = _free_port()
        command = [sys.executable, "-m", f"{__package__}.rivals.{rival}", str(port), *arguments]
        return await self._start(command, port, self._cores.server, ready=None)

    async def boardgame_io(self, store: Store | None) -> Server:
        """Without a store, in memory."""
        port = _free_port()
        command = ["node", str(HERE / "rivals" / "boardgame.js"), str(port), *([store.url] if store else [])]
        return await self._start(command, port, self._cores.server, ready="/games")

    async def settle(self, fsync: Fsync = "everysec") -> None:
        """Let any rewriting of a Redis's log end, so that it does not run in the next contestant's turn."""
        for store in self._stores:
            while store.client.info("persistence")["aof_rewrite_in_progress"]:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            store.client.config_set("appendfsync", fsync)

    async def _hantei(self, prefix: list[str], *arguments: str) -> Server:
        port = _free_port()
        command = [*prefix, sys.executable, "-m", "hantei", *arguments, "--port", str(port)]
        return await self._start(command, port, self._cores.server, ready="/readyz")

    def _check_out(self, commit: str) -> Path:
        archive = subprocess.run(["git", "archive", commit, "service"], cwd=HERE.parent, capture_output=True)
        if archive.returncode:
            raise Failed(f"the commit {commit} is not in this clone's history")
        subprocess.run(["tar", "--extract", "--directory", self._folder], input=archive.stdout, check=True)
        return self._folder / "service"

    async def _start(self, command: list[str], port: int, core: int, ready: str | None) -> Server:
        """`ready` is a path that must answer 200; without one, the port must be open."""
        log, began = self._folder / f"{port}.log", time.perf_counter()
        process = self._spawn(command, core, log)
        while not await _answers(port, ready):
            if process.poll() is not None or time.perf_counter() - began > PATIENCE:
                raise Failed(f"{' '.join(command)} did not start:\n{log.read_text(errors='replace')}")
            await asyncio.sleep(0.01)
        return Server(process.pid, port, time.perf_counter() - began)

    def _spawn(self, command: list[str], core: int, log: Path) -> subprocess.Popen[bytes]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HANTEI_")}
        with log.open("wb") as output:
            process = subprocess.Popen(
                ["taskset", "--cpu-list", str(core), *command],
                stdout=output,
                stderr=output,
                cwd=HERE.parent,
                env=inherited | {"NODE_ENV": "production"},
            )
        self.callback(process.wait)
        self.callback(process.kill)
        return process


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((http.HOST, 0))
        return int(probe.getsockname()[1])


async def _answers(port: int, path: str | None) -> bool:
    try:
        async with http.connections(port, 1) as (connection,):
            if path:
                await connection.ask(http.get(path))
    except (OSError, Failed):
        return False
    return True
