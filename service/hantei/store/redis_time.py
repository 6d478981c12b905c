"""One time for every process, Redis's, so that a deadline means the same whichever replica reads it."""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Final

from hantei.kernel import Refused
from hantei.store.connection.client import RedisClient

SECONDS_BETWEEN_READINGS: Final = 10
_EPOCH: Final = datetime.fromtimestamp(0, UTC)


class RedisTime:
    """Redis is asked now and then, not for each command. Until it answers, this machine is believed."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._offset = time.time() - time.monotonic()

    def now(self) -> int:
        """In milliseconds since 1970."""
        return int((time.monotonic() + self._offset) * 1000)

    async def synchronise(self) -> None:
        """A Cluster's time is that of the first of its primaries that answers."""
        with suppress(Refused):
            for server in sorted(await self._redis.primaries()):
                with suppress(Refused):
                    asked = time.monotonic()
                    seconds, microseconds = await self._redis.call_server(server, "TIME")
                    told = int(seconds) + int(microseconds) / 1e6
                    # It was read between the question and the answer, so a slow answer moves nothing.
                    self._offset = min(max(self._offset, told - time.monotonic()), told - asked)
                    return

    async def keep_synchronised(self) -> None:
        while True:
            await self.synchronise()
            await asyncio.sleep(SECONDS_BETWEEN_READINGS)


def rfc3339(milliseconds: int) -> str:
    """
    >>> rfc3339(1_500)
    '1970-01-01T00:00:01.500Z'
    """
    return (_EPOCH + timedelta(milliseconds=milliseconds)).isoformat(timespec="milliseconds")[:-6] + "Z"


def from_rfc3339(text: str) -> int:
    return (datetime.fromisoformat(text) - _EPOCH) // timedelta(milliseconds=1)
