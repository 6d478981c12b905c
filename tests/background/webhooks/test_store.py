"""The log, the queues and the schedule, on each kind of store, with a clock that the test sets."""

import asyncio
from types import SimpleNamespace

import pytest

from hantei.kernel import Refused
from hantei.settings import Settings
from hantei.store import keys, notices
from hantei.store.connection.client import RedisClient
from hantei.store.notices import Encoded, NoticeLog
from hantei.store.webhooks.deliveries import Deliveries, DeliveryError, Tried
from hantei.store.webhooks.endpoints import Endpoint, Endpoints
from hantei.store.webhooks.schedule import Schedule
from tests.support.servers import PATIENCE, Redis
from tests.support.stores import sweep

OWNER, START = "a/b:c", 4_000_000_000_000


class Store:
    def __init__(self, settings):
        self.now, self.redis = START, RedisClient(settings)
        self.schedule, self.deliveries = Schedule(self.redis), Deliveries(self.redis, OWNER, "wh_1")
        self.log = NoticeLog(self.redis, SimpleNamespace(now=lambda: self.now), settings, self.schedule)

    async def append(self, *ids):
        await self.log.append(OWNER, [Encoded(each, "seat.joined", each.encode()) for each in ids])

    async def read(self, after=None):
        cursor, logged = await self.log.read(OWNER, after, 1000)
        return cursor, "".join(each.json.decode() for each in logged)

    async def claim(self, lease=1000):
        claimed = await self.deliveries.claim(self.now, self.now + lease, 1000)
        return "".join(each.id for each in claimed.deliveries)

    async def due_webhooks(self):
        return await self.schedule.claim(self.schedule.shards[0], self.now, 10)

    async def failed(self, after=(0, "")):
        return [(notice.decode(), tried.error) for notice, tried in await self.deliveries.failures(after, 10)]


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("notices")) as redis:
        yield redis


@pytest.fixture(params=["redis", "memory"])
def run(request, own_redis):
    own_redis.client().flushall()
    where = {"redis": own_redis.url} if request.param == "redis" else {"memory": True}

    async def with_store(job, limits):
        store = Store(Settings(**where, **limits, redis_timeout=PATIENCE))
        try:
            await Endpoints(store.redis).put(
                OWNER, "wh_1", None, Endpoint("wh_1", "", None, START, "", False)
            )
            await job(store)
        finally:
            await store.redis.close()

    return lambda job, **limits: asyncio.run(with_store(job, limits))


def test_a_notice_that_the_outbox_repeats_is_dropped_for_a_while(run):
    async def job(store):
        await store.append("a", "b")
        assert await store.claim() == "ab"
        await store.deliveries.settle("a", START + 1000, Tried(START, 1, 200), None, 10)
        await store.append("a", "b", "c")
        assert ((await store.read())[1], await store.claim()) == ("abc", "c")
        store.now += notices.SEEN_MS + 1
        await store.append("d")
        assert await store.redis.call("ZCARD", keys.backend(OWNER).seen) == 1

    run(job)


def test_the_log_is_cut_by_length_and_age_and_only_a_cursor_that_missed_something_is_refused(run):
    async def job(store):
        cursors = {}
        for each in "abcde":
            await store.append(each)
            cursors[each], _ = await store.read()
        assert [(await store.read(after))[1] for after in (None, cursors["b"])] == ["cde", "cde"]
        with pytest.raises(Refused, match="not all kept"):
            await store.read(cursors["a"])
        store.now += 600_001
        await store.append("f")
        cursors["f"], found = await store.read(cursors["e"])
        assert found == "f"
        with pytest.raises(Refused, match="not all kept"):
            await store.read(cursors["d"])

        assert 0 < await store.redis.call("TTL", keys.backend(OWNER).notices) <= 600
        await store.redis.call("DEL", keys.backend(OWNER).notices)
        for expected in ("", "g"):
            assert (await store.read(cursors["f"]))[1] == expected
            with pytest.raises(Refused, match="not all kept"):
                await store.read(cursors["e"])
            await store.append("g")

    run(job, max_notices=3, max_notice_seconds=600)


def test_a_full_queue_overflows_into_the_failures_of_which_the_newest_are_kept(run):
    async def job(store):
        await store.append(*"abcde")
        assert await store.failed() == [("d", "BACKLOG_FULL"), ("e", "BACKLOG_FULL")]
        assert await store.failed((START, "d")) == [("e", "BACKLOG_FULL")]
        assert await store.claim() == "ab"
        await store.deliveries.settle(
            "a", START + 1000, Tried(START + 1, 1, 500, DeliveryError.BAD_STATUS), None, 2
        )
        assert await store.failed() == [("e", "BACKLOG_FULL"), ("a", "BAD_STATUS")]
        fields = await store.redis.call("HKEYS", keys.webhook(OWNER, "wh_1").deliveries)
        assert sorted(fields) == [b"a", b"a:tried", b"b", b"e", b"latest"]
        assert (await store.deliveries.resend(None, START), await store.claim()) == (2, "ae")

    run(job, max_notices=2, max_failed_deliveries=2)


def test_a_lease_that_ends_passes_on_and_its_late_failure_does_not_count(run):
    async def job(store):
        await store.append("a")
        assert (await store.claim(), await store.claim()) == ("a", "")
        store.now += 1000
        assert await store.claim() == "a"
        await store.deliveries.settle(
            "a", START + 1000, Tried(START, 1, error=DeliveryError.TIMEOUT), None, 9
        )
        assert await store.deliveries.backlog(0) == (1, 0, 0)

    run(job)


def test_a_notice_that_comes_while_a_webhook_is_claimed_is_not_overlooked(run):
    async def job(store):
        await store.append("a")
        (claim,) = await store.due_webhooks()
        assert (claim.owner, claim.webhook, await store.due_webhooks()) == (OWNER, "wh_1", [])
        await store.append("b")
        await store.schedule.release(claim, None)
        (claim,) = await store.due_webhooks()
        await store.schedule.release(claim, None)
        assert await store.redis.call("ZCARD", claim.shard) == 0

    run(job)


@pytest.mark.parametrize("run", ["redis"], indirect=True)
def test_the_sweeper_puts_back_what_the_schedule_has_lost(run, own_redis):
    run(lambda store: store.append("a"))
    redis = own_redis.client()
    redis.delete(keys.due_webhooks(0))
    sweep(own_redis.url)
    assert redis.zrange(keys.due_webhooks(0), 0, -1, withscores=True) == [(b"wh_1/a/b:c", START)]
