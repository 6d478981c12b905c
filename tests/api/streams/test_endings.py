"""A stream that cannot open, or cannot go on, says why."""

import json

import pytest

from hantei.store import keys
from tests.support.table import Table, bearer, ok
from tests.support.transports import COMPLETE, RestStream, cursors


def rewrite_snapshot(redis, table, **changes):
    """Store what another process might have, and announce it."""
    state = keys.session(table.id).state
    snapshot = json.loads(redis.hget(state, "snapshot")) | changes
    redis.hset(state, mapping={"snapshot": json.dumps(snapshot), "link": "another"})
    redis.publish(keys.channel(table.id), 0)


def test_a_stream_that_cannot_open_has_a_refusal_and_no_frame(follow, table):
    head = table.get("gm")["revision"] + 1
    for code, stream in [
        ("TOKEN_REQUIRED", follow(table)),
        ("BAD_TOKEN", follow(table, headers=bearer("not-a-token"))),
        ("INVALID_INPUT", follow(table, "gm", after="yesterday")),
        ("RESYNC", follow(table, "gm", after=f"{head}.1")),
        ("RESYNC", follow(table, "gm", after=f"{head + 1}.0")),
    ]:
        with stream:
            assert (stream.read_to_the_end(), stream.frames) == (code, [])


@pytest.mark.parametrize(("by", "method"), [("gm", "DELETE"), ("gm", "POST"), ("seat-1", "POST")])
def test_revoking_reissuing_or_rotating_a_token_ends_its_streams_and_no_others(follow, table, by, method):
    with follow(table, "seat-1") as old, follow(table, "seat-2") as other:
        ok(table.request(by, method, "/seats/seat-1/token"))
        table.play("gm", "note", {"text": "behind your back"})
        assert old.read_to_the_end() == "BAD_TOKEN"
        assert len(old.frames) == 1
        assert not old.refusal["retryable"]
        assert cursors(other.catch_up()) == cursors(table.events("seat-2"))


def test_deleting_the_session_ends_its_streams_in_their_language(follow, table):
    with follow(table, "seat-1", headers={"Accept-Language": "ja"}) as stream:
        ok(table.request("gm", "DELETE"))
        assert stream.read_to_the_end() == "UNKNOWN_SESSION"
        assert stream.refusal["detail"].startswith("このセッションはありません")


def test_expiry_which_nobody_announces_ends_a_stream(transport, hantei, brisk, redis):
    table = Table.open(hantei, "cho-han", demo=True, ttlSeconds=3600)
    with transport(table, "seat-1", via=brisk) as stream:
        assert stream.frames
        for key in keys.session(table.id):
            redis.pexpire(key, 1)
        assert stream.read_to_the_end() == "UNKNOWN_SESSION"


def test_closing_the_session_completes_its_streams_after_a_last_view(follow, table):
    with follow(table, "seat-1") as live:
        ok(table.request("gm", "POST", "/close"))
        assert live.read_to_the_end() == COMPLETE
    with follow(table, "seat-1") as later:
        assert later.read_to_the_end() == COMPLETE
    for stream in (live, later):
        assert cursors(stream.events) == cursors(table.events("seat-1"))
        assert stream.frames[-1]["view"]["table"]["status"] == "CLOSED"


def test_an_event_source_that_has_seen_the_close_is_told_not_to_come_back(table):
    before = table.get("gm")["cursor"]
    after = ok(table.request("gm", "POST", "/close"))["cursor"]
    assert table.request("gm", "GET", "/stream", headers={"Last-Event-ID": after}).status_code == 204
    with RestStream(table, "gm", headers={"Last-Event-ID": before}) as stream:
        assert (stream.read_to_the_end(), stream.cursor) == (COMPLETE, after)


@pytest.mark.parametrize("commands_since", [0, 1, 2])
def test_a_stream_whose_latest_events_redis_has_lost_is_told_to_resync(follow, table, redis, commands_since):
    """As after a failover, on a journal that is now shorter, as long, or longer."""

    def save():
        return {key: redis.dump(key) for key in keys.session(table.id) if redis.exists(key)}

    def restore(saved):
        with redis.pipeline() as atomically:
            for key, value in saved.items():
                atomically.restore(key, 0, value, replace=True)
            atomically.publish(keys.channel(table.id), 0).execute()

    fork = save()
    for _ in range(commands_since):
        table.play("gm", "note", {"text": "on the new primary"})
    survivor = save()
    restore(fork)
    table.play("gm", "note", {"text": "lost"})
    with follow(table, "seat-1") as stream:
        restore(survivor)
        assert (stream.read_to_the_end(), len(stream.frames)) == ("RESYNC", 1)


def test_a_session_that_a_later_release_has_written_sends_its_readers_elsewhere(follow, table, redis):
    with follow(table, "seat-1") as stream:
        rewrite_snapshot(redis, table, format=999)
        assert stream.read_to_the_end() == "FORMAT_TOO_NEW"
        assert stream.refusal["retryable"]


def test_a_session_that_cannot_be_read_ends_its_streams(follow, table, redis):
    with follow(table, "seat-1") as stream:
        rewrite_snapshot(redis, table, game="mangled")
        assert stream.read_to_the_end() == "DATA_CORRUPT"
