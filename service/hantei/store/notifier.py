"""Subscribes to the changes of any number of sessions, on one connection. It may miss some."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoPermissionError, RedisError

from hantei.store import keys
from hantei.store.connection.topology import Topology

RECONNECT_SECONDS: Final = 0.25
FORBIDDEN_SECONDS: Final = 10
"""How long to wait after an ACL has refused a subscription."""
HEARTBEAT_SECONDS: Final = 3


class Notifier:
    def __init__(self, topology: Topology) -> None:
        self._topology = topology
        self._watched: dict[bytes, Callable[[], None]] = {}
        self._changed = asyncio.Event()
        self._listener: asyncio.Task[None] | None = None

    def watch(self, session: str, wake: Callable[[], None]) -> None:
        """Call `wake` on each change, and whenever listening (re)starts, as some may have been missed."""
        self._watched[keys.channel(session).encode()] = wake
        self._changed.set()
        self._listener = self._listener or asyncio.create_task(self._stay_connected())

    def unwatch(self, session: str) -> None:
        del self._watched[keys.channel(session).encode()]
        self._changed.set()

    async def close(self) -> None:
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])

    async def _stay_connected(self) -> None:
        while True:
            with suppress(RedisError, OSError):
                await self._listen_until_disconnected()
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _listen_until_disconnected(self) -> None:
        # Any primary will do: a Cluster passes what is published to every node.
        async with asyncio.timeout(self._topology.timeout):
            connection = await self._topology.connect(random.choice(await self._topology.primaries()))
        jobs = [asyncio.create_task(job(connection)) for job in (self._update_subscriptions, self._listen)]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for job in jobs:
                job.cancel()
            endings = await asyncio.gather(*jobs, return_exceptions=True)
            await connection.disconnect(nowait=True)
        if any(isinstance(ending, NoPermissionError) for ending in endings):
            await asyncio.sleep(FORBIDDEN_SECONDS)

    async def _update_subscriptions(self, connection: AbstractConnection) -> None:
        subscribed: set[bytes] = set()
        while True:
            self._changed.clear()
            wanted = set(self._watched)
            if added := wanted - subscribed:
                await connection.send_command("SUBSCRIBE", *added)
            if dropped := subscribed - wanted:
                await connection.send_command("UNSUBSCRIBE", *dropped)
            if not (added or dropped):
                await connection.send_command("PING")
            subscribed = wanted
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._changed.wait()

    async def _listen(self, connection: AbstractConnection) -> None:
        """A server that hangs or vanishes closes nothing, so silence past a heartbeat ends this too."""
        while True:
            async with asyncio.timeout(HEARTBEAT_SECONDS + self._topology.timeout):
                message = await connection.read_response()
            match message:
                case [b"message" | b"subscribe", channel, _] if channel in self._watched:
                    self._watched[channel]()
