"""Clocks run on, whatever else is going on or has failed."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from hantei.background.worker import Worker
from hantei.sessions.service import Service
from hantei.settings import Settings
from hantei.store import keys
from tests.support.backends import BACKEND_KEYS, Backend
from tests.support.mishaps import full, hung, killed
from tests.support.receiver import Receiver
from tests.support.servers import PATIENCE, Hantei, Redis, wait_until
from tests.support.table import Table, ok
from tests.support.topologies import Cluster


def timeouts(table):
    return [event["seat"] for event in table.events("gm") if event["type"] == "TimedOut"]


def test_a_dead_or_hung_cluster_node_stops_only_its_own_sessions_clocks(tmp_path):
    """The node also holds the backend's webhooks, whose notices must wait for it without the clocks."""
    with (
        Cluster(tmp_path, durable=True) as cluster,
        Hantei(
            tmp_path,
            "--redis",
            cluster.url,
            "--api-keys",
            BACKEND_KEYS,
            "--redis-timeout",
            1,
            games="cho-han",
        ) as server,
        Receiver() as receiver,
    ):
        backend = Backend(server)
        backend.add(receiver.url)
        _, failing = cluster.holder_of(keys.backend(backend.name).webhooks)
        tables = (backend.open(demo=True) for _ in count())

        def table_on(*nodes):
            return next(each for each in tables if cluster.holder_of(keys.session(each.id).state)[1] in nodes)

        others = [node for node in cluster.nodes if node is not failing]
        notified = []
        for mishap in (hung, killed):
            own, elsewhere = table_on(failing), [table_on(node) for node in others]
            own.play("gm", "shake-cup")
            ok(own.request("gm", "PUT", "/clock", json={"seconds": 1}))
            with mishap(failing):
                for table in elsewhere:
                    ok(table.request("gm", "PUT", "/clock", json={"seconds": 1}))
                    table.play("gm", "shake-cup")
                wait_until(lambda them=elsewhere: all(len(timeouts(each)) == 2 for each in them), "timeouts")
            wait_until(lambda own=own: own.request("gm", "GET").is_success, "the node")
            wait_until(lambda own=own: timeouts(own) == ["seat-1", "seat-2"], "the node's own timeouts")
            notified += [own, *elsewhere]
        for table in notified:
            seats = {each.data["seat"] for each in receiver.wait_for(table, "seat.awaited", 2)}
            assert seats == {"seat-1", "seat-2"}


@pytest.fixture
def undisturbed(tmp_path):
    """The shared server's worker also has whatever bots and clocks other tests have left running."""
    with (
        Redis(tmp_path / "redis") as redis,
        Hantei(tmp_path, "--redis", redis.url, games="cho-han") as server,
    ):
        yield server


def test_a_flood_of_chat_does_not_put_a_timeout_off(undisturbed):
    table = Table.open(undisturbed, "cho-han", demo=True, clock={"seconds": 1})
    table.play("gm", "shake-cup")
    until, told = time.monotonic() + PATIENCE / 3, set()

    def chat(_):
        while "TimedOut" not in told and time.monotonic() < until:
            table.play("seat-1", "note", {"text": "Wait for me."})

    with ThreadPoolExecutor(16) as pool:
        chatting = pool.map(chat, range(16))
        while "TimedOut" not in told and time.monotonic() < until:
            if len(table.get("gm")["waitingFor"]) < 2:
                told.add("TimedOut")
            time.sleep(0.1)
        list(chatting)
    assert told


def test_a_token_is_revoked_on_a_full_redis_though_a_bot_is_awaited(tmp_path):
    with (
        Redis(tmp_path / "redis") as redis,
        Hantei(tmp_path, "--redis", redis.url, "--no-background", games="cho-han") as server,
    ):
        table = Table.open(server, "cho-han", demo=True)
        ok(table.request("gm", "PUT", "/seats/seat-2/bot", json={"level": "EASY"}))
        table.play("gm", "shake-cup")
        with full(redis):
            ok(table.request("gm", "DELETE", "/seats/seat-1/token"))
        assert table.request("seat-1", "GET").status_code == 401


@pytest.mark.parametrize("turns", range(0, 12, 3))
def test_a_worker_that_is_stopped_leaves_no_alarm_under_its_lease(turns):
    """Such an alarm would ring 5 seconds late, and so every deployment would be taken for an outage."""

    async def stop_at_once():
        service = Service(Settings(memory=True))
        await service.time.synchronise()
        for number in range(10):
            await service.alarms.set(f"gone-{number}", -1, 0)
        shard, claim, claiming = keys.alarms(0), service.alarms.claim, asyncio.Event()
        service.alarms.claim = lambda *asked: claiming.set() or claim(*asked)
        worker = asyncio.create_task(Worker(service, {}).run())
        await claiming.wait()
        for _ in range(turns):
            await asyncio.sleep(0)
        worker.cancel()
        await asyncio.wait([worker])
        leased = await service.redis.call("ZCOUNT", shard, service.time.now() + 1000, "+inf")
        await service.redis.close()
        return leased

    assert asyncio.run(stop_at_once()) == 0
