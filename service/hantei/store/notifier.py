"""Hears that sessions have changed, on one connection however many are watched. It may miss some."""

import asyncio
import contextlib
from collections.abc import Callable

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from hantei.store import keys

RECONNECT_SECONDS = 0.25


class Notifier:
    def __init__(self, client: Redis) -> None:
        self._client = client
        self._watched: dict[bytes, Callable[[], None]] = {}
        self._changed = asyncio.Event()
        self._listener: asyncio.Task[None] | None = None

    def watch(self, session: str, wake: Callable[[], None]) -> None:
        """Call `wake` on each change, and whenever listening (re)starts, as some may have gone unheard."""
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
            pubsub = self._client.pubsub()
            try:
                await pubsub.connect()  # type: ignore[no-untyped-call]
                async with asyncio.TaskGroup() as group:
                    group.create_task(self._follow_the_watched(pubsub))
                    group.create_task(self._listen(pubsub))
            except* (RedisError, OSError):
                await asyncio.sleep(RECONNECT_SECONDS)
            finally:
                with contextlib.suppress(RedisError, OSError):
                    await pubsub.aclose()

    async def _follow_the_watched(self, pubsub: PubSub) -> None:
        subscribed: set[bytes] = set()
        while True:
            self._changed.clear()
            wanted = set(self._watched)
            if added := wanted - subscribed:
                await pubsub.subscribe(*added)
            if dropped := subscribed - wanted:
                await pubsub.unsubscribe(*dropped)
            subscribed = wanted
            await self._changed.wait()

    async def _listen(self, pubsub: PubSub) -> None:
        while True:
            message = await pubsub.get_message(timeout=None)
            if message and (wake := self._watched.get(message["channel"])):
                wake()
