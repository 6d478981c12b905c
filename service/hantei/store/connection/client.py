"""The way to Redis: each command goes to the server that holds its key, and a failure becomes a refusal."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, Final

from redis.exceptions import AskError, MovedError, NoScriptError, RedisError

from hantei.settings import Settings
from hantei.store.connection import errors
from hantei.store.connection.batching import Argument, Command
from hantei.store.connection.topology import topology_for
from hantei.store.connection.url import Address

log = logging.getLogger(__name__)

REDIRECTIONS: Final = 4
REMINDER_SECONDS: Final = 30


class Script:
    """A Lua script, kept beside the module that runs it."""

    def __init__(self, package: str, name: str) -> None:
        self.source = (files(package) / name).read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class RedisClient:
    """Whatever is sent must be safe to repeat, for a connection that breaks is replaced and tried again."""

    def __init__(self, settings: Settings) -> None:
        self.topology = topology_for(settings)
        self.replicas = settings.wait_for_replicas
        self._reported: dict[str, float] = {}

    async def call(self, name: str, key: str, *arguments: Argument, replicated: bool = False) -> Any:
        """A command on one key. A `replicated` write is confirmed by as many replicas as the settings ask."""
        return self._checked(await self._deliver(key, (name, key, *arguments), replicated))

    async def run(
        self, script: Script, keys: Sequence[str], *arguments: Argument, replicated: bool = False
    ) -> Any:
        """A script on keys that share a hash tag."""
        rest = (len(keys), *keys, *arguments)
        outcome = await self._deliver(keys[0], ("EVALSHA", script.sha, *rest), replicated)
        if isinstance(outcome, NoScriptError):
            outcome = await self._deliver(keys[0], ("EVAL", script.source, *rest), replicated)
        return self._checked(outcome)

    async def primaries(self) -> list[Address]:
        try:
            return await self.topology.primaries()
        except (RedisError, OSError) as error:
            raise self._refusal(error) from None

    async def call_server(self, server: Address, *command: Argument) -> Any:
        """A command for a server as a whole."""
        return self._checked(await self.topology.connection(server).send(command))

    async def ping(self) -> None:
        await asyncio.gather(*(self.call_server(server, "PING") for server in await self.primaries()))

    async def close(self) -> None:
        await self.topology.close()

    async def _deliver(self, key: str, command: Command, replicated: bool) -> Any:
        topology, replicas = self.topology, self.replicas if replicated else 0
        try:
            server = await topology.primary_for(key)
        except (RedisError, OSError) as error:
            return error
        outcome = await topology.connection(server, replicas).send(command)
        for _ in range(REDIRECTIONS if topology.url.cluster else 0):
            if not isinstance(outcome, AskError):
                break
            server = Address(outcome.host or server.host, outcome.port)
            connection = topology.connection(server, replicas)
            if not isinstance(outcome, MovedError):
                connection.send(("ASKING",))  # The slot is on its way there. The two travel in one batch.
            outcome = await connection.send(command)
        return outcome

    def _checked(self, outcome: Any) -> Any:
        if isinstance(outcome, Exception):
            raise self._refusal(outcome)
        return outcome

    def _refusal(self, error: Exception) -> Exception:
        cause, now = errors.cause_of(error), asyncio.get_running_loop().time()
        if now >= self._reported.get(cause, now):
            self._reported[cause] = now + REMINDER_SECONDS
            log.warning("A call to Redis failed: %s.", cause)
        return errors.reason_for(error)(cause=cause)
