"""Which sessions need attention, and when: sorted sets, by time, that every worker polls.

An index is outside its session's slot, so the commit cannot write it. An alarm is therefore set before the
commit, which then names it as the session's current one. A crash leaves a stale alarm, never a missing one.
"""

import asyncio
import os
from contextlib import nullcontext, suppress
from typing import Final, NamedTuple, Self

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.connection.client import RedisClient, Script
from hantei.store.redis_time import RedisTime
from hantei.store.shards import shard_beside, shard_numbers

CLAIM: Final = Script(__package__, "claim_alarms.lua")
PEEK: Final = Script(__package__, "peek.lua", optional_keys=True)
ATTENDED: Final = Script(__package__, "attended.lua")

LEASE_MS: Final = 5_000
"""A claimed alarm rings again after this long, in case its worker has died."""
FIRST_RING_MS: Final = 60_000
"""An alarm first rings within this long, so that one which a later move has replaced is soon dropped."""
NEVER: Final = 2**31
"""The position of a deletion's alarm, which no entry can have taken."""


class Alarm(NamedTuple):
    session: str
    position: int
    """The place in the journal of the commit that set it."""
    set_at: int
    nonce: str

    def __str__(self) -> str:
        return "/".join(map(str, self))

    @classmethod
    def read(cls, member: bytes) -> Self:
        session, position, set_at, nonce = member.decode().split("/")
        return cls(session, int(position), int(set_at), nonce)


class Pending(NamedTuple):
    """What a session holds for the worker whose alarm has rung."""

    is_current: bool
    """Whether the session names that alarm."""
    journal_length: int
    outbox: bytes
    """Notices that were committed, and are not yet in their backend's log."""
    reminded_until: int
    snapshot: bytes | None
    """Only for the current alarm, and None once the session is deleted."""


class Alarms:
    def __init__(self, redis: RedisClient, time: RedisTime) -> None:
        self._redis, self._time = redis, time
        self.shards = {keys.alarms(shard): asyncio.Event() for shard in shard_numbers(redis)}
        """Each index's key, and an event that tells this process's worker not to wait for its next poll."""

    async def set(self, session: str, position: int, at: int, *, best_effort: bool = False) -> Alarm:
        """With `best_effort`, one that cannot be indexed is left for the sweeper to `restore`."""
        now = self._time.now()
        alarm = Alarm(session, position, now, os.urandom(4).hex())
        with suppress(Refused) if best_effort else nullcontext():
            shard = await self._shard_of(session)
            await self._redis.call("ZADD", shard, min(at, now + FIRST_RING_MS), str(alarm))
        return alarm

    async def hurry(self, session: str) -> None:
        self.shards[await self._shard_of(session)].set()

    async def restore(self, session: str) -> None:
        """Put a session's current alarm back, if it has one that the index has lost."""
        if member := await self._redis.call("HGET", keys.session(session).state, "alarm"):
            await self._redis.call("ZADD", await self._shard_of(session), "NX", self._time.now(), member)

    async def claim(self, shard: str, count: int) -> list[Alarm]:
        now = self._time.now()
        return list(map(Alarm.read, await self._redis.run(CLAIM, [shard], now, now + LEASE_MS, count)))

    async def reset(self, shard: str, alarm: Alarm, at: int | None) -> None:
        """Have a claimed alarm ring again, or with None drop it."""
        if at is None:
            await self._redis.call("ZREM", shard, str(alarm))
        else:
            await self._redis.call("ZADD", shard, "XX", at, str(alarm))
            if at <= self._time.now():
                self.shards[shard].set()

    async def pending(self, alarm: Alarm) -> Pending:
        where = keys.session(alarm.session)
        is_current, length, outbox, reminded, snapshot = await self._redis.run(PEEK, where[:2], str(alarm))
        return Pending(bool(is_current), length, outbox or b"", int(reminded or 0), snapshot or None)

    async def attended(
        self, alarm: Alarm, *, sent: bytes = b"", reminded_until: int = 0, finished: bool = False
    ) -> None:
        """Take what was `sent` out of the outbox; and if `finished`, leave the session with no alarm."""
        state = keys.session(alarm.session).state
        await self._redis.run(ATTENDED, [state], sent, reminded_until, str(alarm) if finished else "")

    async def count_due(self, before: int) -> int:
        counts = (self._redis.call("ZCOUNT", shard, "-inf", before) for shard in self.shards)
        return sum(await asyncio.gather(*counts))

    async def _shard_of(self, session: str) -> str:
        return await shard_beside(self._redis, self.shards, keys.session(session).state)
