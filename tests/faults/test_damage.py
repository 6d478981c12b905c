"""A session that cannot be read harms no other, and is left as it is."""

import json

import pytest

from hantei.store import keys
from tests.support.table import OTHER_BACKEND_KEY, Table, long_key, ok, refused

GAME = "magic-circle"
BACKEND = {"X-API-Key": OTHER_BACKEND_KEY}
CORRUPT, TOO_NEW = (500, "DATA_CORRUPT"), (503, "FORMAT_TOO_NEW")


def changed(**fields):
    return lambda snapshot: json.dumps(json.loads(snapshot) | fields)


def stored(client, table):
    return [client.dump(key) for key in keys.session(table.id)]


def assert_unharmed(server, neighbour):
    neighbour.play("gm", "note", {"text": "fine"})
    listed = ok(server.http.get("/api/v1/sessions", headers=BACKEND, params={"limit": 200}))["sessions"]
    assert listed[-1]["id"] == neighbour.id


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        pytest.param(lambda snapshot: snapshot[:-9], CORRUPT, id="cut short"),
        pytest.param(lambda snapshot: b"", CORRUPT, id="empty"),
        pytest.param(lambda snapshot: b"[]", CORRUPT, id="a list"),
        pytest.param(lambda snapshot: snapshot.replace(b'"GM"', b'"\xff"'), CORRUPT, id="not UTF-8"),
        pytest.param(
            lambda snapshot: snapshot.replace(GAME.encode(), b"\xff"), CORRUPT, id="nor its ruleset"
        ),
        pytest.param(changed(game=7), CORRUPT, id="misshapen"),
        pytest.param(changed(format=999), TOO_NEW, id="newer"),
        pytest.param(changed(format=999, table=None, game=7), TOO_NEW, id="newer and unlike ours"),
    ],
)
def test_an_unreadable_snapshot_is_never_overwritten(server, redis, spoil, refusal):
    creation = BACKEND | {"Idempotency-Key": long_key()}
    table, neighbour = Table.open(server, GAME, creation), Table.open(server, GAME, BACKEND)
    state = keys.session(table.id).state
    with redis.client() as client:
        sound = client.hget(state, "snapshot")
        client.hset(state, "snapshot", spoil(sound))
        before = stored(client, table)
        for response in (
            table.request("gm", "GET"),
            table.request("gm", "GET", "/stream"),
            table.send("gm", "note", {"text": "over it"}),
            table.request("gm", "POST", "/seats", json={"name": "Ann"}),
            table.request("gm", "POST", "/close"),
            table.request("gm", "DELETE"),
            server.http.post(f"/api/v1/{GAME}/sessions", json={}, headers=creation),
        ):
            assert refused(response) == refusal
        assert_unharmed(server, neighbour)
        assert stored(client, table) == before
        client.hset(state, "snapshot", sound)
    assert table.play("gm", "note", {"text": "mended"})["revision"] == 1


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda client, its: client.delete(its.journal), id="journal evicted"),
        pytest.param(lambda client, its: client.rpop(its.journal), id="entry lost"),
        pytest.param(lambda client, its: client.set(its.undo, "text"), id="undo of another type"),
        pytest.param(lambda client, its: client.set(its.state, "text"), id="state of another type"),
    ],
)
def test_a_session_that_has_lost_a_part_takes_no_command(server, redis, damage):
    table, neighbour = Table.open(server, GAME, BACKEND), Table.open(server, GAME, BACKEND)
    table.play("gm", "note", {"text": "first"})
    with redis.client() as client:
        damage(client, keys.session(table.id))
        before = stored(client, table)
        assert refused(table.send("gm", "note", {"text": "second"})) == CORRUPT
        assert_unharmed(server, neighbour)
        assert stored(client, table) == before
        client.delete(*keys.session(table.id))


def test_a_corrupt_entry_spoils_only_the_history_that_holds_it(server, redis):
    table = Table.open(server, GAME)
    cursor = table.play("gm", "note", {"text": "first"})["cursor"]
    with redis.client() as client:
        client.lset(keys.session(table.id).journal, 1, "{")
    table.play("gm", "note", {"text": "second"})
    assert refused(table.request("gm", "GET", "/events")) == CORRUPT
    assert [event["narration"] for event in table.events("gm", after=cursor)] == ["second"]
