"""GraphQL documents that clients have registered by their SHA-256."""

import time
from contextlib import suppress

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.connection.client import RedisClient, Script

PERSIST = Script(__package__, "persist.lua")


class PersistedQueries:
    def __init__(self, redis: RedisClient, limit: int) -> None:
        self._redis = redis
        self._limit = limit

    async def put(self, sha256: str, query: str) -> None:
        with suppress(Refused):  # The query can be answered all the same, and its client will send it again.
            await self._redis.run(PERSIST, keys.PERSISTED_QUERIES, sha256, query, time.time(), self._limit)

    async def get(self, sha256: str) -> str | None:
        """None also while Redis is away: the client then sends the document, which may not need Redis."""
        query: bytes | None = None
        with suppress(Refused):
            query = await self._redis.call("HGET", keys.PERSISTED_QUERIES[0], sha256)
        return query.decode() if query else None
