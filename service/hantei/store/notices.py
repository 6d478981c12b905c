"""Each backend's log of notices, which its stream reads. Appending also queues them for its webhooks."""

import asyncio
import time
from collections.abc import Sequence
from typing import Final, NamedTuple

from hantei.kernel import Refused
from hantei.settings import Settings
from hantei.store import keys
from hantei.store.connection.batching import Argument
from hantei.store.connection.client import RedisClient, Script
from hantei.store.redis_time import RedisTime
from hantei.store.refusals import CURSOR_EXPIRED
from hantei.store.webhooks.endpoints import Endpoints
from hantei.store.webhooks.schedule import Schedule

APPEND: Final = Script(__package__, "append_notices.lua")
READ: Final = Script(__package__, "read_notices.lua")
SUBSCRIBE: Final = Script(__package__, "subscribe.lua")

CACHE_SECONDS: Final = 0.5
"""A process may go on believing for this long that a backend wants no notices."""
SUBSCRIPTION_MS: Final = 7 * 24 * 3600 * 1000
"""A backend with no webhook stays subscribed for this long after its stream was last open."""
SEEN_MS: Final = 300_000
"""A notice that is appended again within this long is dropped."""
CLOCK_SKEW_MS: Final = 60_000
APPENDED_AT_ONCE: Final = 100


class Encoded(NamedTuple):
    id: str
    type: str
    json: bytes


class Logged(NamedTuple):
    cursor: str
    json: bytes


class Position(NamedTuple):
    """A cursor, which is the id of an entry in a Redis stream."""

    milliseconds: int
    sequence: int

    @classmethod
    def of(cls, cursor: str) -> "Position":
        return cls(*map(int, cursor.split("-")))


class NoticeLog:
    def __init__(self, redis: RedisClient, time: RedisTime, settings: Settings, schedule: Schedule) -> None:
        self._redis, self._time, self._settings, self._schedule = redis, time, settings, schedule
        self._endpoints = Endpoints(redis)
        self._wanted: dict[str, tuple[float, bool]] = {}
        """By backend, until when an answer holds, and the answer."""

    async def subscribe(self, owner: str) -> None:
        """For a stream that is open. From when this returns, every process writes the backend's notices."""
        where, now = keys.backend(owner), self._time.now()
        since = await self._redis.run(
            SUBSCRIBE, [where.subscribed, where.webhooks], now, now + SUBSCRIPTION_MS, replicated=True
        )
        if now - int(since) < 4000 * CACHE_SECONDS:
            await self.until_all_know()

    @staticmethod
    async def until_all_know() -> None:
        """Wait until no process can still believe that a backend which has just subscribed has not."""
        await asyncio.sleep(CACHE_SECONDS)

    async def are_wanted_by(self, owner: str) -> bool:
        """In doubt they are, so that none is lost while the backend's node is down."""
        asked = time.monotonic()
        until, wanted = self._wanted.get(owner, (0, True))
        if asked >= until:
            try:
                wanted, until = bool(await self._redis.call("EXISTS", keys.backend(owner).subscribed)), asked
            except Refused:
                wanted, until = True, time.monotonic() + 10 * self._redis.topology.timeout
            self._wanted[owner] = until + CACHE_SECONDS, wanted
        return wanted

    async def append(self, owner: str, notices: Sequence[Encoded]) -> None:
        """Only once it has returned are the deliveries sure to be scheduled. Until then, call it again."""
        endpoints, settings = await self._endpoints.of(owner), self._settings
        takers = [each for each in endpoints if any(each.takes(notice.type) for notice in notices)]
        queues = [key for each in takers for key in keys.webhook(owner, each.id)]
        for first in range(0, len(notices), APPENDED_AT_ONCE):
            arguments: list[Argument] = [each.id for each in takers]
            for notice in notices[first : first + APPENDED_AT_ONCE]:
                arguments += notice.id, notice.json, "".join("01"[each.takes(notice.type)] for each in takers)
            await self._redis.run(
                APPEND,
                [*keys.backend(owner), *queues],
                self._time.now(),
                SEEN_MS,
                settings.max_notice_seconds * 1000,
                settings.max_notices,
                settings.max_failed_deliveries,
                keys.channel(keys.notices_topic(owner)),
                *arguments,
                replicated=True,
            )
        await asyncio.gather(*(self._schedule.wake(owner, each.id, self._time.now()) for each in takers))

    async def read(self, owner: str, after: str | None, count: int) -> tuple[str, list[Logged]]:
        """The cursor to go on from, and the notices after `after`; with None, the oldest that are kept."""
        horizon, logged = await read_log(self._redis, owner, after, count)
        latest_possible = Position(self._time.now() + CLOCK_SKEW_MS, 0)
        if horizon is None or (after and not Position.of(horizon) <= Position.of(after) < latest_possible):
            raise CURSOR_EXPIRED()
        return logged[-1].cursor if logged else after or horizon, logged


async def read_log(
    redis: RedisClient, owner: str, after: str | None, count: int
) -> tuple[str | None, list[Logged]]:
    """The cursor after which the log is whole, or None if the backend is not subscribed; and some entries."""
    where = keys.backend(owner)
    horizon, entries = await redis.run(READ, [where.subscribed, where.notices], after or "", count)
    return horizon.decode() or None, [Logged(cursor.decode(), fields[1]) for cursor, fields in entries]
