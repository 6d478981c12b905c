"""Each backend's index of its sessions. It lies outside the commit, so readers skip what is stale."""

import hashlib
import time
from typing import NamedTuple

from hantei.store import keys
from hantei.store.connection.client import RedisClient


class Change(NamedTuple):
    at: int
    """Microseconds since 1970."""
    session: str

    @property
    def age(self) -> int:
        return time.time_ns() // 1000 - self.at


class OwnerIndex:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def touch(self, owner: str, session: str) -> None:
        await self._redis.call("ZADD", keys.owned(owner), "GT", time.time_ns() // 1000, session)

    async def join(self, owner: str, user: str, session: str) -> None:
        await self._redis.call("SADD", _joined(owner, user), session, replicated=True)

    async def forget(self, owner: str, session: str, users: list[str]) -> None:
        await self._redis.call("ZREM", keys.owned(owner), session)
        for user in users:
            await self._redis.call("SREM", _joined(owner, user), session)

    async def changes(self, owner: str, user: str | None, after: Change, count: int) -> list[Change]:
        """The sessions that changed next after `after`, oldest change first."""
        if user is None:
            # A little more than is asked for, since the range begins with any that tie with `after`.
            window = (after.at, "+inf", "WITHSCORES", "LIMIT", 0, count + 32)
            flat = await self._redis.call("ZRANGEBYSCORE", keys.owned(owner), *window)
            sessions, times = flat[::2], flat[1::2]
        else:
            sessions = list(await self._redis.call("SMEMBERS", _joined(owner, user)))
            times = await self._redis.call("ZMSCORE", keys.owned(owner), *sessions) if sessions else []
        found = zip(sessions, times, strict=True)
        changes = (Change(int(float(at)), session.decode()) for session, at in found if at)
        return sorted(change for change in changes if change > after)[:count]


def _joined(owner: str, user: str) -> str:
    return keys.joined(owner, hashlib.sha256(user.encode()).hexdigest()[:32])
