"""Keeps backends' indexes in step with the sessions, which expire without telling anyone."""

import asyncio
import time
from contextlib import suppress
from typing import Final

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.connection.client import RedisClient
from hantei.store.owners import Change, OwnerIndex

CATCH_UP_SECONDS: Final = 0.5
LOCK_POLL_SECONDS: Final = 3
LOCK_SECONDS: Final = 60
"""How long a process that dies in a sweep holds up the next. Sweeps that overlap do no harm."""
MIN_PAUSE_SECONDS: Final = 10
PAUSE_FACTOR: Final = 50
"""The pause after a sweep is this many times its length, so a large store is swept less often."""


class Sweeper:
    def __init__(self, redis: RedisClient, owners: OwnerIndex) -> None:
        self._redis = redis
        self._owners = owners

    async def keep_catching_up(self) -> None:
        """Retries this process's deferred index writes, until it is cancelled."""
        while True:
            await asyncio.sleep(CATCH_UP_SECONDS)
            await self._owners.catch_up()

    async def keep_sweeping(self) -> None:
        """Takes turns with the other processes to sweep, until it is cancelled."""
        while True:
            with suppress(Refused):
                if await self._redis.call("SET", keys.SWEEP_LOCK, "", "NX", "EX", LOCK_SECONDS):
                    started = time.monotonic()
                    with suppress(Refused):
                        await self.sweep()
                    pause = max(MIN_PAUSE_SECONDS, round(PAUSE_FACTOR * (time.monotonic() - started)))
                    await self._redis.call("SET", keys.SWEEP_LOCK, "", "EX", pause)
            await asyncio.sleep(LOCK_POLL_SECONDS)

    async def sweep(self) -> None:
        """Takes over deferred writes, and removes the sessions that have gone from every index."""
        async for markers in self._redis.scan_keys(keys.unindexed("*", "*")):
            for marker in markers:
                self._owners.defer(keys.index_of(marker), keys.session_of(marker))
        async for indexes in self._redis.scan_keys(keys.joined("*", "*")):
            await asyncio.gather(*map(self._prune_user, indexes))
        async for indexes in self._redis.scan_keys(keys.owned("*")):
            for index in indexes:
                await self._prune_owner(index)

    async def _prune_user(self, index: str) -> None:
        with suppress(Refused):
            async for sessions in self._redis.scan("SSCAN", index):
                await self._owners.prune(index, [session.decode() for session in sessions])

    async def _prune_owner(self, index: str) -> None:
        with suppress(Refused):
            async for flat in self._redis.scan("ZSCAN", index):
                changes = map(Change.read, flat[1::2], flat[::2])
                await self._owners.prune(index, [c.session for c in changes if not c.may_be_a_creation])
