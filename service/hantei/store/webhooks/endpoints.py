"""A backend's endpoints. Each is changed whole, and only if it is still as it was read."""

from typing import Final, NamedTuple

import msgspec

from hantei.store import keys
from hantei.store.connection.client import RedisClient, Script
from hantei.store.refusals import DATA_CORRUPT, TOO_MANY_WEBHOOKS

PUT: Final = Script(__package__, "put_endpoint.lua")


class Endpoint(msgspec.Struct, rename="camel", frozen=True):
    id: str
    url: str
    types: list[str] | None
    """None for all, including those that later releases add."""
    created_at: int
    secret: str
    guarded: bool
    """Whether a public server took it. Its address is then checked even by a worker that listens nowhere."""
    enabled: bool = True
    old_secret: str = ""
    old_secret_until: int = 0

    def takes(self, notice_type: str) -> bool:
        return self.types is None or notice_type in self.types

    def secrets(self, now: int) -> list[str]:
        return [self.secret, self.old_secret] if now < self.old_secret_until else [self.secret]

    def __repr__(self) -> str:
        return f"Endpoint({self.id})"


class Receipt(NamedTuple):
    """What is kept of a request along with its change, for a retry to find."""

    attempt: str = ""
    record: bytes = b""
    seconds: int = 0


NO_RECEIPT: Final = Receipt()


def read_endpoint(stored: bytes) -> Endpoint:
    try:
        return msgspec.json.decode(stored, type=Endpoint)
    except ValueError:
        raise DATA_CORRUPT() from None


class Endpoints:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def of(self, owner: str) -> list[Endpoint]:
        """Oldest first."""
        stored = await self._redis.call("HVALS", keys.backend(owner).webhooks)
        return sorted(map(read_endpoint, stored), key=lambda each: (each.created_at, each.id))

    async def stored(self, owner: str, webhook: str) -> bytes | None:
        found: bytes | None = await self._redis.call("HGET", keys.backend(owner).webhooks, webhook)
        return found

    async def recorded(self, owner: str, attempt: str) -> bytes | None:
        found: bytes | None = await self._redis.call("GET", keys.backend_attempt(owner, attempt))
        return found

    async def put(
        self,
        owner: str,
        webhook: str,
        expected: bytes | None,
        new: Endpoint | None,
        receipt: Receipt = NO_RECEIPT,
        limit: int = 0,
    ) -> bytes | None:
        """Add, replace or delete. Returns the record that the attempt has, or None after a lost race."""
        where = keys.backend(owner)
        outcome: bytes | int = await self._redis.run(
            PUT,
            [
                where.subscribed,
                where.webhooks,
                keys.backend_attempt(owner, receipt.attempt),
                *keys.webhook(owner, webhook),
            ],
            webhook,
            expected or "",
            msgspec.json.encode(new) if new else "",
            new.created_at if new else 0,
            limit,
            receipt.record,
            receipt.seconds,
            replicated=True,
        )
        if outcome == -1:
            raise TOO_MANY_WEBHOOKS(limit=limit)
        return outcome if isinstance(outcome, bytes) else None
