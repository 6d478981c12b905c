"""Notices and clocks through a killed worker, a lost node, and a backup."""

from standardwebhooks import Webhook

from hantei.store import keys
from tests.support.backends import BACKEND_KEYS, Backend, take
from tests.support.probes import metric
from tests.support.receiver import HANG
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.stores import hantei_command
from tests.support.table import ok
from tests.support.topologies import Cluster


def test_what_a_killed_worker_was_sending_is_sent_again_under_its_id(tmp_path, new_receiver):
    receiver = new_receiver(HANG)
    with Redis(tmp_path / "redis") as redis:
        flags = ("--redis", redis.url, "--api-keys", BACKEND_KEYS, "--webhook-timeout", 600)
        with Hantei(tmp_path, *flags, games="cho-han") as worker:
            backend = Backend(worker)
            webhook = backend.add(receiver.url)
            table = backend.close_one()
            receiver.wait_for(table, "session.closed")
            worker.kill()
            # The dead worker's leases run out.
            store, queue = redis.client(), keys.webhook(backend.name, webhook["id"]).queue
            for key in (queue, keys.due_webhooks(0)):
                store.zadd(key, dict.fromkeys(store.zrange(key, 0, -1), 1))
            receiver.answer = 204
            worker.start()
            first, second = receiver.wait_for(table, "session.closed", 2)
            assert (first.id, first.body) == (second.id, second.body)
            backend.wait_for(webhook, pending=0, failed=0)


def test_in_a_cluster_clocks_go_on_while_a_backends_log_is_lost_and_its_notices_follow(tmp_path, receiver):
    with (
        Cluster(tmp_path) as cluster,
        Hantei(tmp_path, "--redis", cluster.url, "--api-keys", BACKEND_KEYS, games="cho-han") as server,
    ):
        backend = Backend(server)
        backend.add(receiver.url)
        _, home = cluster.holder_of(keys.backend(backend.name).notices)
        tables = (backend.open(demo=True) for _ in range(50))
        table = next(each for each in tables if cluster.holder_of(keys.session(each.id).state)[1] is not home)

        home.do("ACL", "SETUSER", "default", "-hvals")  # Every append begins with it.
        table.play("gm", "shake-cup")
        ok(table.request("gm", "PUT", "/clock", json={"seconds": 1}))
        wait_until(lambda: not table.get("gm")["waitingFor"], "the timeouts")
        assert receiver.of(table, "seat.awaited") == []
        home.do("ACL", "SETUSER", "default", "+hvals")
        awaited = receiver.wait_for(table, "seat.awaited", 2)
        assert {each.data["seat"] for each in awaited} == {"seat-1", "seat-2"}


def test_a_backup_carries_clocks_webhooks_and_all_that_is_undelivered(tmp_path, new_receiver):
    receiver, file = new_receiver(script=[410]), tmp_path / "backup.gz"
    with Redis(tmp_path / "old") as old, Redis(tmp_path / "new") as new:
        flags = ("--api-keys", BACKEND_KEYS)
        with (
            Hantei(tmp_path, "--redis", old.url, *flags, "--no-background", games="cho-han") as front,
            Hantei(tmp_path, "--redis", old.url, *flags, games="cho-han") as worker,
        ):
            backend = Backend(front)
            webhook = backend.add(receiver.url, types=["session.closed", "session.deleted"])
            with backend.stream() as stream:
                queued = backend.close_one()
                _, cursor = take(stream, 1)
            backend.wait_for(webhook, failed=1)
            failed = backend.close_one()
            backend.wait_for(webhook, failed=2)
            worker.stop()
            ok(backend.post(webhook, "/enable"))
            ok(backend.post(webhook, "/resend", notices=[receiver.received.pop().id]))
            in_outbox, deleted = backend.close_one(), backend.open()
            ok(deleted.request("gm", "DELETE"))
            clocked = backend.open(demo=True, clock={"seconds": 1})
            clocked.play("gm", "shake-cup")
            wait_until(lambda: clocked.get("gm")["clock"]["countdowns"][0]["secondsLeft"] == 0)
            wait_until(lambda: metric(front, "hantei_alarms_overdue") >= 3, "the metric of alarms")
            wait_until(
                lambda: metric(front, "hantei_webhook_deliveries", "overdue") == 1, "that of deliveries"
            )
            assert hantei_command("backup", file, "--redis", old.url).exit_code == 0

        for _ in range(2):
            assert hantei_command("restore", file, "--redis", new.url).exit_code == 0
        assert new.client().zcard(keys.alarms(0)) == 3
        assert new.client().zcard(keys.due_webhooks(0)) == 1
        with Hantei(tmp_path, "--redis", new.url, *flags, games="cho-han") as server:
            backend.server = clocked.server = server
            wait_until(lambda: not clocked.get("gm")["waitingFor"], "the timeouts")
            types = [
                each["type"] for each in clocked.events("gm") if each["type"] in ("GraceGiven", "TimedOut")
            ]
            assert (types[0], types.count("TimedOut")) == ("GraceGiven", 2)

            wait_until(lambda: len(receiver.received) >= 3, "the deliveries")
            backend.wait_for(webhook, pending=0, failed=1)
            sent = [Webhook(webhook["secret"]).verify(each.body, each.headers) for each in receiver.received]
            assert sorted(each["data"]["session"] for each in sent) == sorted(
                [queued.id, in_outbox.id, deleted.id]
            )
            (failure,) = backend.get(webhook, "/failures")["failures"]
            assert failure["notice"]["data"]["session"] == failed.id
            with backend.stream(after=cursor) as stream:
                streamed = [each["data"]["session"] for each in take(stream, 3)[0]]
            assert (streamed[0], streamed.count(failed.id)) == (failed.id, 1)
