"""Which webhooks have deliveries queued, and when the next is due: sorted sets that every worker polls.

A delivery is queued first and scheduled after. Scheduling only ever brings a webhook's time forward, and a
worker puts it back only if that has not happened since it claimed the webhook. So none is overlooked.
"""

import asyncio
import random
from collections.abc import Callable
from typing import Final, NamedTuple

from hantei.store import keys
from hantei.store.alarms import CLAIM, LEASE_MS
from hantei.store.connection.client import RedisClient, Script
from hantei.store.shards import shard_beside, shard_numbers

RELEASE: Final = Script(__package__, "release.lua")


class Claim(NamedTuple):
    shard: str
    owner: str
    webhook: str
    lease_ends: float


class Schedule:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self.shards = [keys.due_webhooks(shard) for shard in shard_numbers(redis)]
        self.on_wake: Callable[[str, str], object] | None = None
        """Tells this process's worker, if it has one, not to wait for its next poll."""

    async def wake(self, owner: str, webhook: str, now: int) -> None:
        if self.on_wake:
            self.on_wake(owner, webhook)
        await self.no_later_than(owner, webhook, now)

    async def no_later_than(self, owner: str, webhook: str, at: int) -> None:
        shard = await shard_beside(self._redis, self.shards, keys.backend(owner).webhooks)
        await self._redis.call("ZADD", shard, "LT", at, f"{webhook}/{owner}")

    async def claim(self, shard: str, now: int, count: int) -> list[Claim]:
        lease_ends = now + LEASE_MS + random.randrange(1024) / 1024  # The fraction tells claimants apart.
        members = await self._redis.run(CLAIM, [shard], now, lease_ends, count)
        named = (member.decode().partition("/") for member in members)
        return [Claim(shard, owner, webhook, lease_ends) for webhook, _, owner in named]

    async def release(self, claim: Claim, next_due: int | None) -> None:
        member = f"{claim.webhook}/{claim.owner}"
        await self._redis.run(RELEASE, [claim.shard], member, claim.lease_ends, next_due or "")

    async def restore(self, owner: str) -> None:
        """Schedule a backend's queued deliveries again, in case the index has lost them."""

        async def restore_one(webhook: str) -> None:
            queue = keys.webhook(owner, webhook).queue
            if first := await self._redis.call("ZRANGE", queue, 0, 0, "WITHSCORES"):
                await self.no_later_than(owner, webhook, int(float(first[1])))

        webhooks = await self._redis.call("HKEYS", keys.backend(owner).webhooks)
        await asyncio.gather(*(restore_one(each.decode()) for each in webhooks))
