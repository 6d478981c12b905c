"""Which notices a backend is sent, and what they hold."""

import json
from datetime import datetime, timedelta

from standardwebhooks import Webhook

from hantei.store import keys
from tests.support.joins import invite, join
from tests.support.servers import wait_until
from tests.support.table import ok


def finish(backend, webhook, receiver, table):
    """Deleting comes last in the outbox, so once that has arrived and nothing is pending, all has."""
    ok(table.request("gm", "DELETE"))
    receiver.wait_for(table, "session.deleted")
    backend.wait_for(webhook, pending=0)


def test_one_notice_for_each_wait_however_much_chat_follows(backend, receiver):
    webhook = backend.add(receiver.url)
    table = backend.open(demo=True, clock={"seconds": 3600})
    ok(table.request("gm", "PUT", "/seats/seat-1/label", json={"externalId": "user-1"}))
    revision = table.play("gm", "shake-cup")["revision"]
    waits = table.get("gm")["waitingFor"]
    for _ in range(5):
        table.play("seat-1", "note", {"text": "Let me think."})
    table.play_example("seat-2", "place-bet")
    finish(backend, webhook, receiver, table)

    awaited = sorted(
        (each.data for each in receiver.of(table, "seat.awaited")), key=lambda data: data["seat"]
    )
    assert awaited == [
        {"ruleset": "cho-han", "session": table.id, "revision": revision, "externalId": user}
        | {name: wait[name] for name in ("seat", "step", "kind", "character", "optional", "deadline")}
        for wait, user in zip(waits, ["user-1", None], strict=True)
    ]


def test_a_join_at_a_new_seat_or_an_old_one_gives_one_notice(backend, receiver):
    webhook = backend.add(receiver.url)
    table = backend.open(demo=True)
    ok(join(backend.server, invite(table)["code"], headers=backend.headers, externalId="aki"))
    ok(join(backend.server, invite(table, seat="seat-1")["code"]))
    finish(backend, webhook, receiver, table)
    joined = [(each.data["seat"], each.data["externalId"]) for each in receiver.of(table, "seat.joined")]
    assert sorted(joined) == [("seat-1", None), ("seat-3", "aki")]


def test_a_duel_gives_every_type_signed_and_with_no_secret(backend, receiver):
    webhook = backend.add(receiver.url)
    table = backend.open("lost-worlds", demo=True)
    seat = table.add_seat("Watcher", role="SPECTATOR", externalId="user-9")
    sealed = []
    while actions := [each for each in table.allowed("seat-1") if each["step"]]:
        table.play("seat-1", actions[0]["command"], actions[0]["example"])
        sealed += actions[0]["example"]
    ok(table.request("gm", "PUT", "/clock", json={"seconds": 2, "onTimeout": "FORFEIT"}))
    (decided,) = receiver.wait_for(table, "session.decided")
    table.play("gm", "note", {"text": "Well fought."})
    ok(table.request("gm", "POST", "/close"))
    finish(backend, webhook, receiver, table)

    types = [each.type for each in receiver.of(table)]
    assert "seat.awaited" in types
    for once in ("seat.reminded", "session.decided", "session.closed", "session.deleted"):
        assert types.count(once) == 1, once
    assert decided.data["outcome"] == {"winners": ["character-1"], "losers": ["character-2"]}
    joined = {each.data["seat"]: each.data["externalId"] for each in receiver.of(table, "seat.joined")}
    assert joined[seat] == "user-9"
    assert len({each.id for each in receiver.received}) == len(receiver.received)

    (reminded,) = receiver.of(table, "seat.reminded")
    at, deadline = json.loads(reminded.body)["timestamp"], reminded.data["deadline"]
    assert reminded.data["seat"] == "seat-2"
    assert datetime.fromisoformat(deadline) - datetime.fromisoformat(at) == timedelta(seconds=0.4)

    public = {"ruleset", "session", "revision", "seat", "externalId", "outcome"}
    public |= {"step", "kind", "character", "optional", "deadline"}
    assert set(sealed) - public, "the seat did seal something"
    for each in receiver.received:
        body = Webhook(webhook["secret"]).verify(each.body, each.headers)
        assert list(body) == ["type", "timestamp", "data"]
        assert set(body["data"]) <= public
        assert not [token for token in table.tokens.values() if token.encode() in each.body]


def test_a_webhook_gets_only_its_types_and_only_its_backends(new_backend, new_receiver):
    backend, stranger = new_backend(), new_backend()
    closings, others = new_receiver(), new_receiver()
    webhook = backend.add(closings.url, types=["session.closed", "session.deleted"])
    stranger.add(others.url)
    table = backend.open(demo=True)
    table.play("gm", "shake-cup")
    ok(table.request("gm", "POST", "/close"))
    finish(backend, webhook, closings, table)
    assert sorted(each.type for each in closings.received) == ["session.closed", "session.deleted"]
    assert others.received == []


def test_a_backend_that_is_not_subscribed_pays_nothing(backend, receiver, store):
    redis = store.client()

    def leaves_no_trace():
        table = backend.close_one()
        fields = redis.hmget(keys.session(table.id).state, "alarm", "outbox")
        return fields == [None, None] and not redis.exists(*keys.backend(backend.name))

    assert leaves_no_trace()
    webhook = backend.add(receiver.url)
    assert redis.ttl(keys.backend(backend.name).subscribed) == -1
    ok(backend.request("DELETE", f"/{webhook['id']}"))
    wait_until(leaves_no_trace)
