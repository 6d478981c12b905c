"""Backends' webhooks and notices, into a backup and out of one.

A notice moves from its session's outbox to the log and the queues, so those are copied after the sessions,
and one that moves meanwhile is copied twice rather than never. Endpoints are also copied before the
sessions, so that they are there when a restored outbox is sent.
"""

from collections.abc import AsyncIterator
from typing import Final

from hantei.store import keys
from hantei.store.backup import archive
from hantei.store.backup.archive import from_blob, to_blob
from hantei.store.connection.batching import flattened
from hantei.store.connection.client import RedisClient, Script
from hantei.store.notices import read_log
from hantei.store.webhooks.schedule import Schedule

RESTORE_BACKEND: Final = Script(__package__, "restore_backend.lua")
RESTORE_NOTICES: Final = Script(__package__, "restore_notices.lua")
RESTORE_DELIVERIES: Final = Script(__package__, "restore_deliveries.lua")

NOTICES_A_RECORD: Final = 200


class BackendCopier:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._cursors: dict[str, str] = {}
        """By backend, how far its log has been copied."""
        self._webhooks: dict[str, list[str]] = {}

    async def subscriptions(self) -> AsyncIterator[archive.Backend | archive.Notices]:
        """Each backend as it is now, with what its log has gained since the last call."""
        found = {key async for some in self._redis.scan_keys(keys.backend("*").subscribed) for key in some}
        for owner in sorted(map(keys.backend_of, found)):
            where = keys.backend(owner)
            since, until = await self._redis.call("HMGET", where.subscribed, "since", "streamed_until")
            flat = await self._redis.call("HGETALL", where.webhooks)
            horizon, _ = await read_log(self._redis, owner, None, 1)
            if since and horizon:
                webhooks = {
                    id_.decode(): to_blob(each) for id_, each in zip(flat[::2], flat[1::2], strict=True)
                }
                self._webhooks[owner] = list(webhooks)
                yield archive.Backend(owner, int(since), int(until or 0), horizon, webhooks)
                while logged := (
                    await read_log(self._redis, owner, self._cursors.get(owner), NOTICES_A_RECORD)
                )[1]:
                    self._cursors[owner] = logged[-1].cursor
                    yield archive.Notices(owner, {each.cursor: to_blob(each.json) for each in logged})

    async def deliveries(self) -> AsyncIterator[archive.Deliveries]:
        for owner, webhooks in self._webhooks.items():
            for webhook in webhooks:
                where = keys.webhook(owner, webhook)
                async for flat in self._redis.scan("HSCAN", where.deliveries):
                    ids = [name.decode() for name in flat[::2] if name != b"latest" and b":" not in name]
                    if ids and (some := await self._read(where, ids)):
                        yield archive.Deliveries(owner, webhook, some)

    async def _read(self, where: keys.WebhookKeys, ids: list[str]) -> list[archive.Delivery]:
        """One that is caught between the queue and the failures is copied as due at once."""
        notices = await self._redis.call("HMGET", where.deliveries, *ids)
        tries = await self._redis.call("HMGET", where.deliveries, *(f"{each}:tried" for each in ids))
        due = await self._redis.call("ZMSCORE", where.queue, *ids)
        failed = await self._redis.call("ZMSCORE", where.failed, *ids)
        return [
            archive.Delivery(
                id_, to_blob(notice), to_blob(tried or b""), int(float(ended or at or 1)), failed=bool(ended)
            )
            for id_, notice, tried, at, ended in zip(ids, notices, tries, due, failed, strict=True)
            if notice
        ]


async def restore_backend(redis: RedisClient, backend: archive.Backend, *, replace: bool) -> None:
    where = keys.backend(backend.owner)
    await redis.run(
        RESTORE_BACKEND,
        [where.subscribed, where.notices, where.webhooks],
        "HSET" if replace else "HSETNX",
        backend.since,
        backend.streamed_until,
        backend.horizon,
        *flattened((id_, from_blob(each)) for id_, each in backend.webhooks.items()),
    )


async def restore_notices(redis: RedisClient, log: archive.Notices) -> None:
    entries = flattened((cursor, from_blob(each)) for cursor, each in log.notices.items())
    await redis.run(RESTORE_NOTICES, keys.backend(log.owner)[:3], *entries)


async def restore_deliveries(redis: RedisClient, some: archive.Deliveries) -> None:
    flat = flattened(
        (each.id, from_blob(each.notice), from_blob(each.tried), each.at, int(each.failed))
        for each in some.deliveries
    )
    where = [keys.backend(some.owner).webhooks, *keys.webhook(some.owner, some.webhook)]
    await redis.run(RESTORE_DELIVERIES, where, some.webhook, *flat)
    await Schedule(redis).restore(some.owner)
