"""The indexes behind a backend's list: one of all its sessions, and one for each of its users.

An index is written outside the commit, and in a Cluster lies on another node than the session. So it can
name a session that has gone, until a reader or `sweeper.py` removes it. And it can be down while the
session is up: the write is then deferred, with a marker beside the session in case this process dies first.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final, NamedTuple, Self

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.connection.client import RedisClient

CATCH_UP_SECONDS: Final = 0.5
CREATION_MICROSECONDS: Final = 60_000_000
"""An indexed session that does not exist may, for this long, be one that is about to be committed."""
TIES: Final = 32
"""How many changes may share one microsecond without disturbing the paging."""


class Change(NamedTuple):
    at: int
    """Microseconds since 1970."""
    session: str

    @classmethod
    def read(cls, score: bytes, member: bytes) -> Self:
        return cls(int(float(score)), member.decode())


END_OF_TIME: Final = Change(10**18 - 1, "")


class Span(NamedTuple):
    """The changes between two others, and from which end they are read."""

    after: Change = Change(0, "")
    before: Change = END_OF_TIME
    newest_first: bool = False

    @property
    def start(self) -> Change:
        return self.before if self.newest_first else self.after


class OwnerIndex:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._deferred: dict[str, set[str]] = {}
        """By index key, the sessions that have yet to be added to it."""

    @asynccontextmanager
    async def changing(
        self, owner: str, session: str, new_users: Iterable[str] = (), *, best_effort: bool = False
    ) -> AsyncIterator[None]:
        """Goes around a commit, and raises only before it, or with `best_effort` never.

        The indexes are written before, in case we die, and after, so that a poll in between misses nothing.
        """
        indexes = [*(keys.user_index(owner, user) for user in new_users), keys.owned(owner)]
        for index in indexes:
            if not await self._try_to_add(index, session):
                if not best_effort:
                    await self._mark(index, session)
                self.defer(index, session)
        yield
        for index in indexes:
            if not await self._try_to_add(index, session):
                with suppress(Refused):
                    await self._mark(index, session)
                self.defer(index, session)

    async def changes(self, owner: str, user: str | None, span: Span, count: int) -> list[Change]:
        """The first sessions whose last change is in a span."""
        owned = keys.owned(owner)
        if user is None:
            await self._catch_up(owned)
            if span.newest_first:
                read = ("ZREVRANGEBYSCORE", owned, span.before.at, span.after.at)
            else:
                read = ("ZRANGEBYSCORE", owned, span.after.at, span.before.at)
            flat = await self._redis.call(*read, "WITHSCORES", "LIMIT", 0, count + TIES)
            sessions, times = flat[::2], flat[1::2]
        else:
            joined = keys.user_index(owner, user)
            await self._catch_up(joined)
            await self._catch_up(owned)
            sessions = list(await self._redis.call("SMEMBERS", joined))
            times = await self._redis.call("ZMSCORE", owned, *sessions) if sessions else []
        found = zip(sessions, times, strict=True)
        changes = (Change.read(at, session) for session, at in found if at)
        within = (change for change in changes if span.after < change < span.before)
        return sorted(within, reverse=span.newest_first)[:count]

    async def forget(self, owner: str, session: str, users: Iterable[str]) -> None:
        """Removes a session that was just deleted. What fails is left to the sweeper."""
        indexes = {keys.owned(owner), *(keys.user_index(owner, user) for user in users)}
        await asyncio.gather(*(self._remove(index, [session]) for index in indexes - self._deferred.keys()))

    async def prune(self, owner: str, user: str | None, changes: Sequence[Change]) -> None:
        """Of what `changes` gave, removes the sessions that no longer exist."""
        if user is not None:
            await self.prune_user(keys.user_index(owner, user), [change.session for change in changes])
        await self.prune_owner(keys.owned(owner), changes)

    async def prune_user(self, index: str, sessions: Sequence[str]) -> None:
        await self._prune(index, sessions)

    async def prune_owner(self, index: str, changes: Iterable[Change]) -> None:
        settled = _now() - CREATION_MICROSECONDS
        await self._prune(index, [change.session for change in changes if change.at < settled])

    def defer(self, index: str, session: str) -> None:
        self._deferred.setdefault(index, set()).add(session)

    async def keep_catching_up(self) -> None:
        """Retries the deferred writes, until it is cancelled."""
        while True:
            await asyncio.sleep(CATCH_UP_SECONDS)
            await asyncio.gather(*map(self._catch_up, list(self._deferred)))

    async def _prune(self, index: str, sessions: Sequence[str]) -> None:
        if gone := await self._missing(sessions):
            await self._remove(index, gone)
            for session in gone - await self._missing(list(gone)):  # Restored or created again meanwhile.
                self.defer(index, session)

    async def _catch_up(self, index: str) -> None:
        if index not in self._deferred or not await self._add(index, next(iter(self._deferred[index]))):
            return
        sessions = self._deferred.pop(index, set())
        await asyncio.gather(*(self._add_deferred(index, session) for session in sessions))

    async def _add_deferred(self, index: str, session: str) -> None:
        if await self._add(index, session):
            with suppress(Refused):
                await self._redis.call("DEL", keys.unindexed(session, index))
            # Again, since another process may have set the marker for a later change in between.
            if await self._add(index, session):
                if not _is_owners(index):  # A user's list is polled by the times in the owner's index.
                    self.defer(keys.owned(keys.parts(index)[0]), session)
                return
        self.defer(index, session)

    async def _try_to_add(self, index: str, session: str) -> bool:
        """An index that has failed is left to `_catch_up`, or a hung node would time out every command."""
        return index not in self._deferred and await self._add(index, session)

    async def _add(self, index: str, session: str) -> bool:
        try:
            if _is_owners(index):
                await self._redis.call("ZADD", index, "GT", _now(), session)
            else:
                await self._redis.call("SADD", index, session, replicated=True)
        except Refused:
            return False
        return True

    async def _mark(self, index: str, session: str) -> None:
        await self._redis.call("SET", keys.unindexed(session, index), "")

    async def _remove(self, index: str, sessions: Collection[str]) -> None:
        with suppress(Refused):
            await self._redis.call("ZREM" if _is_owners(index) else "SREM", index, *sessions)

    async def _missing(self, sessions: Sequence[str]) -> set[str]:
        """Those that certainly do not exist. One whose node is down is not among them."""
        lookups = (self._redis.call("HEXISTS", keys.session(each).state, "snapshot") for each in sessions)
        found = await asyncio.gather(*lookups, return_exceptions=True)
        return {session for session, exists in zip(sessions, found, strict=True) if exists == 0}


def _is_owners(index: str) -> bool:
    return index.startswith(keys.owned(""))


def _now() -> int:
    return time.time_ns() // 1000
