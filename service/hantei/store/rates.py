"""How often each client may do something, counted in Redis so that every replica keeps the same count."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, Self

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.connection.client import RedisClient, Script

TOKEN_BUCKET: Final = Script(__package__, "token_bucket.lua")
PERIODS: Final = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}

PREFETCH_DIVISOR: Final = 200
"""A process takes a bucket's size divided by this at a time, so that few requests wait for Redis."""
MAX_CACHED_CLIENTS: Final = 10_000
RETRY_SECONDS: Final = 5


@dataclass(frozen=True, slots=True)
class Rate:
    count: int
    period: str

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """`600/minute`; or `off`, which is None."""
        if text.strip().lower() == "off":
            return None
        written = re.fullmatch(r"([1-9][0-9]{0,8}) ?/ ?([a-z]+)", text.strip().lower())
        if not written or written[2] not in PERIODS:
            raise ValueError("write `off`, or a count and one of second, minute, hour and day: `600/minute`")
        return cls(int(written[1]), written[2])

    def __mul__(self, factor: int) -> "Rate":
        return Rate(self.count * factor, self.period)

    def __str__(self) -> str:
        return f"{self.count}/{self.period}"


@dataclass(slots=True)
class LocalCredit:
    """What this process has drawn for a client and not yet spent; below zero, what the client owes."""

    balance: int = 0
    refilling: asyncio.Lock = field(default_factory=asyncio.Lock)


class RateLimiter:
    """One rate, as a token bucket for each client.

    While Redis cannot count, everything is let through; or if the rate is `strict`, nothing is.
    """

    def __init__(self, redis: RedisClient, name: str, rate: Rate, *, strict: bool = False) -> None:
        self.rate = rate
        self._strict = strict
        self._redis = redis
        self._name = name
        self._credit_of = lru_cache(MAX_CACHED_CLIENTS)(lambda client: LocalCredit())
        self._next_try = 0.0

    async def spend(self, client: str, amount: int = 1) -> int:
        """Returns 0 if the client could afford it, or else the seconds until it can."""
        credit, amount = self._credit_of(client), min(amount, self.rate.count)
        if self._next_try and time.monotonic() < self._next_try:
            return 0
        if credit.balance < amount:
            async with credit.refilling:
                drawn, wait = await self._draw(client, amount - credit.balance)
                if wait:
                    return wait
                credit.balance = max(credit.balance + drawn, amount)
        credit.balance -= amount
        return 0

    def owe(self, client: str, amount: int) -> None:
        if not self._next_try:
            self._credit_of(client).balance -= amount

    async def _draw(self, client: str, least: int) -> tuple[int, int]:
        if least <= 0:
            return 0, 0
        if self._next_try:
            if time.monotonic() < self._next_try:
                return least, 0
            # This request alone waits to learn whether Redis is back.
            self._next_try = time.monotonic() + RETRY_SECONDS
        size, period = self.rate.count, PERIODS[self.rate.period]
        least = min(least, size)  # Otherwise even a full bucket would not be enough.
        try:
            drawn, wait = await self._redis.run(
                TOKEN_BUCKET,
                [keys.bucket(self._name, client)],
                size,
                period,
                least,
                max(least, size // PREFETCH_DIVISOR),
            )
        except Refused:
            if self._strict:
                raise
            self._next_try = time.monotonic() + RETRY_SECONDS
            return least, 0
        self._next_try = 0
        return drawn, wait
