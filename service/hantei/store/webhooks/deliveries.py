"""What one webhook is owed. A delivery stays queued until it succeeds or its last try has failed."""

import asyncio
from collections.abc import Sequence
from enum import StrEnum
from typing import Final, NamedTuple

import msgspec

from hantei.store import keys
from hantei.store.connection.client import RedisClient, Script
from hantei.store.webhooks.endpoints import Endpoint, read_endpoint

CLAIM: Final = Script(__package__, "claim_deliveries.lua")
SETTLE: Final = Script(__package__, "settle.lua")
RESEND: Final = Script(__package__, "resend.lua")
FAILURES: Final = Script(__package__, "read_failures.lua")

RESENT_AT_ONCE: Final = 500


class DeliveryError(StrEnum):
    """Why a notice was not delivered."""

    BAD_STATUS = "BAD_STATUS"
    BAD_ANSWER = "BAD_ANSWER"
    TIMEOUT = "TIMEOUT"
    UNREACHABLE = "UNREACHABLE"
    UNKNOWN_HOST = "UNKNOWN_HOST"
    TLS_FAILED = "TLS_FAILED"
    ADDRESS_NOT_ALLOWED = "ADDRESS_NOT_ALLOWED"
    DISABLED = "DISABLED"
    BACKLOG_FULL = "BACKLOG_FULL"


class Tried(msgspec.Struct, frozen=True):
    """How a delivery's latest try went."""

    at: int
    tries: int
    status: int | None = None
    error: DeliveryError | None = None


class Delivery(NamedTuple):
    id: str
    """The notice's."""
    notice: bytes
    tried: Tried | None


class Claimed(NamedTuple):
    endpoint: Endpoint | None
    """None once it is deleted."""
    deliveries: list[Delivery]
    next_due: int | None


class Backlog(NamedTuple):
    pending: int
    overdue: int
    failed: int


class Deliveries:
    def __init__(self, redis: RedisClient, owner: str, webhook: str) -> None:
        self._redis, self._webhook = redis, webhook
        self._webhooks, self._keys = keys.backend(owner).webhooks, keys.webhook(owner, webhook)

    async def claim(self, now: int, lease_ends: int, count: int) -> Claimed:
        """Those that are due. Any that is not settled by the end of the lease is due again."""
        stored, next_due, found = await self._redis.run(
            CLAIM, [self._webhooks, *self._keys[:2]], self._webhook, now, lease_ends, count
        )
        deliveries = [Delivery(id_.decode(), notice, _read_tried(tried)) for id_, notice, tried in found]
        return Claimed(read_endpoint(stored) if stored else None, deliveries, int(float(next_due)) or None)

    async def settle(
        self, delivery: str, lease_ends: int, tried: Tried, again_at: int | None, max_failed: int
    ) -> None:
        """After an error it is tried again, or with no time for that, kept among the failed."""
        outcome = "delivered" if tried.error is None else "again" if again_at else "failed"
        encoded, at = msgspec.json.encode(tried), again_at or tried.at
        await self._redis.run(SETTLE, self._keys, delivery, lease_ends, outcome, at, encoded, max_failed)

    async def resend(self, notices: Sequence[str] | None, now: int) -> int:
        """Queue failed deliveries afresh: those named, or else all. Returns how many."""
        if notices is None:
            notices = await self._redis.call("ZRANGE", self._keys.failed, 0, -1)
        resent = 0
        for first in range(0, len(notices), RESENT_AT_ONCE):
            some = notices[first : first + RESENT_AT_ONCE]
            resent += await self._redis.run(RESEND, self._keys, now, *some, replicated=True)
        return resent

    async def failures(self, after: tuple[int, str], count: int) -> list[tuple[bytes, Tried]]:
        """Notices and their last tries, ordered by time and then by id, from after such a pair."""
        found = await self._redis.run(FAILURES, self._keys[1:], *after, count)
        failures = []
        for at, notice, stored in found:
            tried = _read_tried(stored) or Tried(int(float(at)), 0, error=DeliveryError.BACKLOG_FULL)
            failures.append((notice, tried))
        return failures

    async def latest_try(self) -> Tried | None:
        return _read_tried(await self._redis.call("HGET", self._keys.deliveries, "latest"))

    async def backlog(self, overdue_before: int) -> Backlog:
        counts = await asyncio.gather(
            self._redis.call("ZCARD", self._keys.queue),
            self._redis.call("ZCOUNT", self._keys.queue, "-inf", overdue_before),
            self._redis.call("ZCARD", self._keys.failed),
        )
        return Backlog(*counts)


def _read_tried(stored: bytes | None) -> Tried | None:
    return msgspec.json.decode(stored, type=Tried) if stored else None
