"""A change happens once whatever the network does, and the caller is told only what is known."""

import json
from email.utils import formatdate
from itertools import pairwise

import pytest

from hantei_client import OutcomeUnknown, Refused, UnexpectedResponse, Unreachable
from tests.official_clients.proxy import answered, cut_short, dropped, hung, hung_halfway, problem
from tests.support.table import BACKEND_KEY

NOTE = ("note", {"text": "Once."})
LOST = answered(502, "<h1>Bad Gateway</h1>", forwarded=True)
GATEWAY_JSON = {"type": "about:blank", "status": 502, "code": "BAD_GATEWAY", "detail": "No upstream."}


def notes(table):
    return [event["text"] for event in table.events("gm") if event["type"] == "Noted"]


def test_a_command_is_played_once_through_every_way_of_losing_its_answer(connect, proxy, table):
    faults = [
        dropped,
        hung,
        cut_short,
        hung_halfway,
        LOST,
        answered(502, GATEWAY_JSON, forwarded=True),
        answered(200, "<h1>Sign in to the Wi-Fi</h1>"),
        answered(503, problem(503, "STORE_UNAVAILABLE")),
    ]
    proxy.faults.extend(faults)
    client = connect(retries=30, retry_delay=0.0001, timeout=0.3)
    answer = client.game(table.ruleset).seat(table.id, table.tokens["gm"]).play(*NOTE)
    assert (answer["revision"], answer["replayed"], notes(table)) == (1, True, ["SD: Once."])
    assert len(proxy.keys()) > len(faults)
    assert len(set(proxy.keys())) == 1


def test_each_call_has_a_key_of_its_own_unless_it_is_given_one(gm):
    assert [gm.play(*NOTE)["revision"] for _ in range(2)] == [1, 2]
    assert [gm.play(*NOTE, key="tap-1")["revision"] for _ in range(2)] == [3, 3]


def test_a_lost_creation_gives_the_same_session_and_tokens(connect, proxy, hantei):
    proxy.faults.append(dropped)
    game = connect().game("lost-worlds")
    created = game.create_session({"demo": True})
    assert created["replayed"]
    assert game.seat(created["id"], created["seats"][0]["token"]).session()["me"]["name"] == "Kaya"


def test_an_unknown_outcome_can_be_stored_and_sent_again_by_any_client(gm, proxy, table, drivers):
    proxy.faults.extend([answered(502, GATEWAY_JSON, forwarded=True)] * 3)
    with pytest.raises(OutcomeUnknown) as unknown:
        gm.play(*NOTE)
    stored = json.dumps(unknown.value.attempt)
    assert len(proxy.seen) == 3
    assert table.tokens["gm"] not in stored

    other = drivers("node")(proxy.url).game(table.ruleset).seat(table.id, table.tokens["gm"])
    assert [seat.resend(json.loads(stored))["replayed"] for seat in (gm, other)] == [True, True]
    assert notes(table) == ["SD: Once."]


def test_a_backend_resends_as_the_seat_that_it_acted_as_but_never_a_tokens_attempt(connect, proxy):
    backend = connect(api_key=BACKEND_KEY, retries=0)
    game = backend.game("lost-worlds")
    created = game.create_session({"demo": True})
    proxy.faults.extend([LOST, LOST])
    with pytest.raises(OutcomeUnknown) as acting:
        game.act_as(created["id"], "seat-2").play(*NOTE)
    with pytest.raises(OutcomeUnknown) as seated:
        game.seat(created["id"], created["token"]).play(*NOTE)
    answer = backend.resend(acting.value.attempt)
    assert (answer["replayed"], answer["events"][0]["actor"]) == (True, "seat-2")
    with pytest.raises(ValueError, match="Resend it from that seat"):
        backend.resend(seated.value.attempt)
    game.act_as(created["id"], "gm").delete_session()


def test_only_a_refusal_that_looked_the_key_up_settles_a_lost_try(gm, proxy):
    busy = answered(429, problem(429, "TOO_OFTEN"))
    for faults, error in [
        ([busy, busy, busy], Refused),
        ([LOST, busy, busy], OutcomeUnknown),
        ([answered(401, problem(401, "BAD_TOKEN"))], Refused),
        ([LOST, answered(401, problem(401, "BAD_TOKEN"))], OutcomeUnknown),
        ([LOST, answered(409, problem(409, "NOT_NOW"))], Refused),
        ([answered(500, problem(500, "INTERNAL_ERROR"))], OutcomeUnknown),
        ([answered(503, problem(503, "STORE_UNAVAILABLE"))] * 3, OutcomeUnknown),
        ([answered(413, {"message": "Too large."})], UnexpectedResponse),
        ([LOST, answered(403, "Forbidden")], OutcomeUnknown),
        ([answered(307, headers={"Location": f"{proxy.url}/elsewhere"})], UnexpectedResponse),
    ]:
        proxy.seen.clear()
        proxy.faults.extend(faults)
        with pytest.raises(error):
            gm.play(*NOTE)
        assert len(proxy.seen) == len(faults)


def test_a_read_is_retried_and_never_has_an_unknown_outcome(gm, proxy):
    proxy.faults.extend([dropped, LOST])
    assert gm.session()["revision"] == 0
    for fault, error in [(cut_short, Unreachable), (answered(502, GATEWAY_JSON), UnexpectedResponse)]:
        proxy.faults.extend([fault] * 3)
        with pytest.raises(error):
            gm.dry_run(*NOTE)
    assert set(proxy.keys()) == {None}


def test_retries_wait_ever_longer_and_as_long_as_they_are_asked_to(connect, proxy):
    proxy.faults.extend(
        [answered(502)] * 3 + [answered(429, problem(429, "TOO_OFTEN"), {"Retry-After": "1"})]
    )
    connect(retry_delay=0.02).rulesets()
    waits = [later.at - earlier.at for earlier, later in pairwise(proxy.seen)]
    assert all(wait >= least for wait, least in zip(waits, [0.01, 0.02, 0.04, 1.08], strict=True))


def test_a_wait_of_over_a_minute_is_left_to_the_caller(gm, proxy):
    for wait in ("61", formatdate(2**32, usegmt=True)):
        proxy.faults.append(answered(429, problem(429, "TOO_OFTEN"), {"Retry-After": wait}))
        with pytest.raises(Refused) as refused:
            gm.play(*NOTE)
        assert (refused.value.code, refused.value.retryable) == ("TOO_OFTEN", True)


def test_what_cannot_be_sent_fails_at_once_and_shows_no_secret(connect, proxy, table):
    backend = connect(api_key=BACKEND_KEY).game(table.ruleset)
    with pytest.raises(ValueError, match="Authorization") as error:
        backend.seat(table.id, f"{table.tokens['gm']}。").play(*NOTE)
    assert table.tokens["gm"] not in str(error.value)
    with pytest.raises(ValueError, match="needs its token"):
        backend.seat(table.id, None)
    with pytest.raises(ValueError, match="Name the seat"):
        backend.act_as(table.id, None)
    with pytest.raises(ValueError, match="not an id"):
        backend.act_as(table.id, "gm").revoke_token("..")
    with pytest.raises(ValueError, match="http://"):
        connect("localhost:8000")
    assert proxy.seen == []

    assert backend.seat(table.id, f"{table.tokens['gm']}\n").session()["me"]["id"] == "gm"
    assert "X-API-Key" not in proxy.seen[0].headers
