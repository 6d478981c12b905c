"""The line to Redis. Calls made while others are in flight travel together in the next pipeline."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError, RedisError

from hantei.store.refusals import STORE_UNAVAILABLE

log = logging.getLogger(__name__)

Argument = str | bytes | int | float
Call = tuple[Sequence[Argument], asyncio.Future[Any]]


class Lua:
    """A script from this package."""

    def __init__(self, name: str) -> None:
        self.source = (files(__package__) / name).read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class Link:
    def __init__(self, client: Redis, timeout: float) -> None:
        self.client = client
        self._timeout = timeout
        self._waiting: list[Call] = []
        self._sender: asyncio.Task[None] | None = None
        self._trouble: str | None = None

    async def call(self, *command: Argument) -> Any:
        try:
            return await self._enqueue(command)
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from error

    async def run(self, script: Lua, keys: Sequence[str], *arguments: Argument) -> Any:
        try:
            return await self._enqueue(("EVALSHA", script.sha, len(keys), *keys, *arguments))
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from error

    async def close(self) -> None:
        if self._sender:
            await self._sender
        await self.client.aclose()

    def _enqueue(self, command: Sequence[Argument]) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        self._waiting.append((command, reply))
        if self._sender is None:
            self._sender = loop.create_task(self._send_all())
        return reply

    async def _send_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            for (_, reply), outcome in zip(batch, await self._send(batch), strict=True):
                if reply.done():
                    continue
                if isinstance(outcome, Exception):
                    reply.set_exception(outcome)
                else:
                    reply.set_result(outcome)
        self._sender = None

    async def _send(self, batch: list[Call]) -> list[Any]:
        pipeline = self.client.pipeline(transaction=False)
        for command, _ in batch:
            pipeline.execute_command(*command)
        try:
            async with asyncio.timeout(self._timeout):
                outcomes = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            return [error] * len(batch)
        self._trouble = None
        return outcomes

    def _unavailable(self, error: Exception) -> Exception:
        # The kind of error alone: redis-py quotes commands in its messages, and ours hold secrets.
        if self._trouble != (trouble := type(error).__name__):
            self._trouble = trouble
            log.warning("Redis failed a call: %s", trouble)
        return STORE_UNAVAILABLE()
