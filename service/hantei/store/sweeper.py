"""A periodic scan of Redis, which mends the indexes.

Sessions expire without notice, so it removes them from backends' lists. And a failover can lose an alarm
or a webhook's place in the schedule, while what it stood for survives on another node, so it puts those back.
"""

import asyncio
import random
import time
from contextlib import suppress
from typing import Final

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.alarms import Alarms
from hantei.store.connection.client import RedisClient, Script
from hantei.store.owners import Change, OwnerIndex
from hantei.store.webhooks.schedule import Schedule

ADD_UNDO_LIST: Final = Script(__package__, "add_undo_list.lua")

USERS_AT_ONCE: Final = 16
"""Few enough that their lookups do not hold up requests on the event loop."""
MIN_PAUSE_SECONDS: Final = 10
PAUSE_FACTOR: Final = 100
"""The pause after a sweep is this many times its length, so a large store is swept less often."""


class Sweeper:
    """Every process has one. Sweeps that overlap do no harm."""

    def __init__(self, redis: RedisClient, owners: OwnerIndex, alarms: Alarms) -> None:
        self._redis = redis
        self._alarms = alarms
        self._owners = owners

    async def keep_sweeping(self) -> None:
        pause = random.uniform(0, MIN_PAUSE_SECONDS)  # Processes that start together sweep apart.
        while True:
            await asyncio.sleep(pause)
            started = time.monotonic()
            with suppress(Refused):
                await self.sweep()
            pause = max(MIN_PAUSE_SECONDS, PAUSE_FACTOR * (time.monotonic() - started))

    async def sweep(self) -> None:
        async for markers in self._redis.scan_keys(keys.unindexed("*", "*")):
            for marker in markers:  # The process that deferred the write may have died.
                self._owners.defer(keys.index_of(marker), keys.session_of(marker))
        async for indexes in self._redis.scan_keys(keys.joined("*", "*")):
            for first in range(0, len(indexes), USERS_AT_ONCE):
                await asyncio.gather(*map(self._prune_user, indexes[first : first + USERS_AT_ONCE]))
        async for indexes in self._redis.scan_keys(keys.owned("*")):
            for index in indexes:
                await self._prune_owner(index)
        async for states in self._redis.scan_keys(keys.session("*").state):
            await asyncio.gather(*(self._mend_session(keys.session_of(state)) for state in states))
        async for backends in self._redis.scan_keys(keys.backend("*").webhooks):
            for webhooks in backends:
                with suppress(Refused):
                    await Schedule(self._redis).restore(keys.backend_of(webhooks))

    async def _mend_session(self, session: str) -> None:
        with suppress(Refused):
            await self._alarms.restore(session)
        if self._redis.topology.url.cluster:
            await self._add_undo_list(session)

    async def _prune_user(self, index: str) -> None:
        with suppress(Refused):
            async for sessions in self._redis.scan("SSCAN", index):
                await self._owners.prune_user(index, [session.decode() for session in sessions])

    async def _prune_owner(self, index: str) -> None:
        with suppress(Refused):
            async for flat in self._redis.scan("ZSCAN", index):
                await self._owners.prune_owner(index, map(Change.read, flat[1::2], flat[::2]))

    async def _add_undo_list(self, session: str) -> None:
        """Format 1 kept no key for an empty undo list, and none can be created while its slot moves."""
        where = keys.session(session)
        with suppress(Refused):
            if not await self._redis.call("EXISTS", where.undo):
                await self._redis.run(ADD_UNDO_LIST, [where.state, where.undo])
