"""Each backend's log of notices, from which its webhooks and its stream are fed."""

import asyncio
import time
from collections.abc import Sequence
from typing import Final

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.connection.client import RedisClient

CACHE_SECONDS: Final = 0.5
"""A process may go on believing for this long that a backend wants no notices."""


class NoticeLog:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._wanted: dict[str, tuple[float, bool]] = {}
        """By backend, until when an answer holds, and the answer."""

    async def subscribe(self, owner: str) -> None:
        """From when this returns, every process writes the backend's notices."""
        await self._redis.call("SET", keys.subscribed(owner), "", replicated=True)
        await asyncio.sleep(CACHE_SECONDS)

    async def are_wanted_by(self, owner: str) -> bool:
        """In doubt they are, so that none is lost while the backend's node is down."""
        asked = time.monotonic()
        until, wanted = self._wanted.get(owner, (0, True))
        if asked >= until:
            try:
                wanted, until = bool(await self._redis.call("EXISTS", keys.subscribed(owner))), asked
            except Refused:
                wanted, until = True, time.monotonic() + 10 * self._redis.topology.timeout
            self._wanted[owner] = until + CACHE_SECONDS, wanted
        return wanted

    async def append(self, owner: str, notices: Sequence[tuple[str, bytes]]) -> None:
        """Each is an id and the notice as JSON. After a crash, one may be appended again."""
        key = keys.notices(owner)
        await asyncio.gather(
            *(
                self._redis.call("XADD", key, "*", "id", id_, "notice", body, replicated=True)
                for id_, body in notices
            )
        )
