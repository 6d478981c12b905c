"""Sends each command to the server that holds its key, and turns a failure into a refusal."""

import asyncio
import hashlib
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial
from importlib.resources import files
from typing import Any, Final

from redis.exceptions import AskError, MovedError, NoScriptError, RedisError, TryAgainError

from hantei.settings import Settings
from hantei.store.connection import errors
from hantei.store.connection.batching import Argument, Command
from hantei.store.connection.topology import topology_for
from hantei.store.connection.url import Address

log = logging.getLogger(__name__)

MAX_REDIRECTIONS: Final = 4
TRY_AGAIN_SECONDS: Final = 0.02
LOG_INTERVAL_SECONDS: Final = 30
SCAN_COUNT: Final = 500


class Script:
    """A Lua script, kept beside the module that runs it.

    While a Cluster moves a slot, it refuses a script that declares a key which does not exist. A script
    with `optional_keys` is then run with such keys undeclared. The node that the slot is leaving still
    fails any command on them, so the script must either tolerate that or fail before it writes.
    """

    def __init__(self, package: str, name: str, *, optional_keys: bool = False) -> None:
        self.source = (files(package) / name).read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()
        self.optional_keys = optional_keys


class RedisClient:
    """Whatever is sent must be safe to repeat, since a broken connection is replaced and tried again."""

    def __init__(self, settings: Settings) -> None:
        self.topology = topology_for(settings)
        self.replicas = settings.wait_for_replicas
        self._next_logged: dict[str, float] = {}

    async def call(self, name: str, key: str, *arguments: Argument, replicated: bool = False) -> Any:
        """A command on one key. A `replicated` write is confirmed by as many replicas as the settings ask."""
        return self._checked(await self._send(key, (name, key, *arguments), replicated))

    async def run(
        self, script: Script, keys: Sequence[str], *arguments: Argument, replicated: bool = False
    ) -> Any:
        """A script on keys that share a hash tag."""
        outcome = await self._evaluate(script, keys, arguments, replicated)
        if isinstance(outcome, TryAgainError):
            evaluate = self._evaluate_on_existing_keys if script.optional_keys else self._evaluate
            outcome = await self._retry_while_keys_move(
                partial(evaluate, script, keys, arguments, replicated)
            )
        return self._checked(outcome)

    async def call_server(self, server: Address, *command: Argument) -> Any:
        """A command for a server as a whole."""
        return self._checked(await self.topology.connection(server).send(command))

    async def scan_keys(self, pattern: str) -> AsyncIterator[list[str]]:
        """The keys that match, on every primary, a few at a time. One may come twice."""
        for server in await self.primaries():
            cursor = None
            while cursor != b"0":
                scan = ("SCAN", cursor or 0, "MATCH", pattern, "COUNT", SCAN_COUNT)
                cursor, found = await self.call_server(server, *scan)
                if found:
                    yield [key.decode() for key in found]

    async def scan(self, command: str, key: str) -> AsyncIterator[list[bytes]]:
        """What HSCAN, SSCAN or ZSCAN finds in one key, a few items at a time."""
        cursor = None
        while cursor != b"0":
            cursor, items = await self.call(command, key, cursor or 0, "COUNT", SCAN_COUNT)
            if items:
                yield items

    async def primaries(self) -> list[Address]:
        try:
            return await self.topology.primaries()
        except (RedisError, OSError) as error:
            raise self._refusal(error) from None

    async def ping(self) -> None:
        """Raises unless every primary answers."""
        await asyncio.gather(*(self.call_server(server, "PING") for server in await self.primaries()))

    async def close(self) -> None:
        await self.topology.close()

    async def _evaluate(
        self, script: Script, keys: Sequence[str], arguments: Command, replicated: bool
    ) -> Any:
        rest = (len(keys), *keys, *arguments)
        outcome = await self._send(keys[0], ("EVALSHA", script.sha, *rest), replicated)
        if isinstance(outcome, NoScriptError):
            outcome = await self._send(keys[0], ("EVAL", script.source, *rest), replicated)
        return outcome

    async def _evaluate_on_existing_keys(
        self, script: Script, keys: Sequence[str], arguments: Command, replicated: bool
    ) -> Any:
        """Redis still checks that the keys which exist are on one node, so no script sees half of them."""
        declared = [key for key in keys if await self.call("EXISTS", key)] or keys[:1]
        source = b"local KEYS = cjson.decode(ARGV[#ARGV]) " + script.source
        command = ("EVAL", source, len(declared), *declared, *arguments, json.dumps(keys))
        return await self._send(keys[0], command, replicated)

    async def _retry_while_keys_move(self, evaluate: Callable[[], Awaitable[Any]]) -> Any:
        clock = asyncio.get_running_loop().time
        deadline = clock() + self.topology.timeout / 2
        while isinstance(outcome := await evaluate(), TryAgainError) and clock() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(TRY_AGAIN_SECONDS)
        return outcome

    async def _send(self, key: str, command: Command, replicated: bool) -> Any:
        """The reply or the error, after following a Cluster's redirections."""
        topology, replicas = self.topology, self.replicas if replicated else 0
        try:
            server = await topology.primary_for(key)
        except (RedisError, OSError) as error:
            return error
        outcome = await topology.connection(server, replicas).send(command)
        for _ in range(MAX_REDIRECTIONS if topology.url.cluster else 0):
            if not isinstance(outcome, AskError):
                break
            server = Address(outcome.host or server.host, outcome.port)
            connection = topology.connection(server, replicas)
            if not isinstance(outcome, MovedError):
                connection.send(("ASKING",))  # It goes in the same batch as the command, just before it.
            outcome = await connection.send(command)
        return outcome

    def _checked(self, outcome: Any) -> Any:
        if isinstance(outcome, Exception):
            raise self._refusal(outcome)
        return outcome

    def _refusal(self, error: Exception) -> Exception:
        cause, now = errors.cause_of(error), asyncio.get_running_loop().time()
        if now >= self._next_logged.get(cause, now):
            self._next_logged[cause] = now + LOG_INTERVAL_SECONDS
            log.warning("A call to Redis failed: %s.", cause)
        return errors.reason_for(error)(cause=cause)
