"""What streams cost a replica and Redis, and what happens when either end falters."""

import json
from contextlib import ExitStack

import pytest

from hantei.store import keys
from tests.support.servers import wait_until
from tests.support.table import Table, ok
from tests.support.transports import CUT, TRANSPORTS, WebSocketStream, cursors, narrations


def listeners(redis, table):
    ((_, count),) = redis.pubsub_numsub(keys.channel(table.id))
    return count


def connections(redis, server):
    return [client for client in redis.client_list() if client["user"] == server.user]


@pytest.fixture(params=["brisk", "strict"])
def probed(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def deafen(redis):
    """Makes Redis refuse a replica its subscriptions, and gives the way to relent."""
    with ExitStack() as relenting:

        def deafen(server):
            relenting.callback(redis.execute_command, "ACL", "SETUSER", server.user, "+subscribe")
            redis.execute_command("ACL", "SETUSER", server.user, "-subscribe")
            redis.client_kill_filter(_type="pubsub", user=server.user)
            return relenting.close

        yield deafen


def test_redis_connections_do_not_grow_with_subscribers(hantei, strict, redis):
    tables = [Table.open(hantei, "cho-han", demo=True) for _ in range(5)]
    with ExitStack() as stack:
        streams = [stack.enter_context(WebSocketStream(tables[0], "gm", via=strict))]
        wait_until(lambda: listeners(redis, tables[0]))
        with_one = len(connections(redis, strict))
        streams += [
            stack.enter_context(transport(table, seat, via=strict))
            for table in tables
            for seat in table.tokens
            for transport in TRANSPORTS.values()
        ]
        for table in tables:
            table.play("gm", "note", {"text": table.id})
        for stream in streams:
            assert narrations(stream.catch_up()) == [stream.table.id]
        assert len(connections(redis, strict)) == with_one == 2
        wait_until(lambda: [listeners(redis, table) for table in tables] == [1] * 5)


@pytest.mark.parametrize("ending", ["reader leaves", "session closes", "token is revoked"])
def test_nothing_is_left_behind(transport, probed, table, redis, ending):
    probed.wait_until_idle()
    with transport(table, "seat-1", via=probed), transport(table, "seat-1", via=probed) as stream:
        assert probed.probe()["followers"] == 2
        wait_until(lambda: listeners(redis, table))
        if ending != "reader leaves":
            ok(table.request("gm", "POST", "/close" if ending == "session closes" else "/seats/seat-1/token"))
            stream.read_to_the_end()
    probed.wait_until_idle()
    wait_until(lambda: not listeners(redis, table), "the replica to unsubscribe")
    assert "Traceback" not in probed.whole_log()


def test_nothing_is_left_behind_by_a_stream_that_never_began(transport, probed, table, redis):
    with transport(table, "gm", via=probed, after="999.0") as stream:
        assert stream.ending == "RESYNC"
    ok(table.request("gm", "HEAD", "/stream", via=probed))
    probed.wait_until_idle()
    wait_until(lambda: not listeners(redis, table), "the replica to unsubscribe")


def test_unsubscribing_frees_the_session_while_the_socket_stays(probed, table, redis):
    with WebSocketStream(table, "gm", via=probed) as stream:
        wait_until(lambda: listeners(redis, table))
        stream.socket.send(json.dumps({"type": "complete", "id": "1"}))
        wait_until(lambda: not listeners(redis, table), "the replica to unsubscribe")
        assert probed.probe()["followers"] == 0


def test_one_reader_leaving_does_not_disturb_another(transport, strict, table):
    strict.wait_until_idle()
    with ExitStack() as first:
        first.enter_context(transport(table, "seat-1", via=strict))
        with transport(table, "seat-2", via=strict) as second:
            first.close()
            wait_until(lambda: strict.probe()["followers"] == 1)
            table.play("gm", "note", {"text": "still on"})
            assert narrations(second.catch_up()) == ["still on"]


def test_a_slow_reader_is_dropped_and_resumes_with_nothing_lost(transport, strict, table):
    strict.wait_until_idle()
    with transport(table, "seat-1", via=strict) as stalled:

        def dropped_after_more():
            for _ in range(20):
                table.play("gm", "note", {"text": "🎲" * 2000})
            return strict.probe()["followers"] == 0

        wait_until(dropped_after_more, "the reader to be dropped")
        assert stalled.read_to_the_end() == CUT
    head = table.play("gm", "note", {"text": "welcome back"})
    with transport(table, "seat-1", after=stalled.cursor) as resumed:
        events = stalled.events + resumed.catch_up()
    opening = stalled.frames[0]
    live = [event["revision"] for event in events[len(opening["events"]) :]]
    assert live == list(range(opening["revision"] + 1, head["revision"] + 1))
    strict.wait_until_idle()


def test_a_lost_notification_only_delays_an_event(transport, brisk, table, redis, deafen):
    with transport(table, "seat-1", via=brisk) as stream:
        wait_until(lambda: listeners(redis, table))
        deafen(brisk)
        for text in ("unannounced", "and again"):
            table.play("gm", "note", {"text": text})
            assert narrations(stream.catch_up())[-1] == text
        assert listeners(redis, table) == 0
    assert cursors(stream.events) == cursors(table.events("seat-1"))


def test_a_replica_that_listens_again_looks_for_what_it_missed(transport, strict, table, redis, deafen):
    with transport(table, "seat-1", via=strict) as stream:
        wait_until(lambda: listeners(redis, table))
        relent = deafen(strict)
        table.play("gm", "note", {"text": "unannounced"})
        relent()
        assert narrations(stream.catch_up()) == ["unannounced"]
