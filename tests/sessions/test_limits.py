"""A full session still shuts people out, and no one seat can fill it for the others."""

import pytest

from tests.support.mishaps import full
from tests.support.servers import Hantei, Redis
from tests.support.table import API_KEYS, BACKEND_KEY, Table, long_key, ok, refused

NOTE = {"text": "…"}
LONG_SECRET = {"command": "x5 S200D6 " + "秘" * 150, "secret": True}


@pytest.fixture(scope="module")
def small(redis_server, tmp_path_factory):
    limits = ("--max-revisions", 30, "--max-journal-bytes", 200_000, "--max-snapshot-bytes", 3000)
    with Hantei(tmp_path_factory.mktemp("small"), "--redis", redis_server.url, *limits) as server:
        yield server


def until_refused(send):
    """How many went through, and the refusal of the next."""
    for sent in range(200):
        if not (response := send()).is_success:
            return sent, refused(response)
    raise AssertionError("nothing was refused")


def test_tokens_change_and_the_session_closes_at_the_last_revision(small):
    table = Table.open(small, "cho-han", demo=True)
    assert until_refused(lambda: table.send("gm", "note", NOTE)) == (30, (413, "SESSION_FULL"))
    for seat, sender, method in (("seat-1", "gm", "DELETE"), ("seat-2", "gm", "POST"), ("gm", "gm", "POST")):
        answer = ok(table.request(sender, method, f"/seats/{seat}/token", key=long_key()))
        assert refused(table.request(seat, "GET")) == (401, "BAD_TOKEN")
        table.tokens[seat] = answer and answer.get("token")
    ok(table.request("gm", "POST", "/close"))


def test_rotating_a_token_uses_up_nobodys_revisions(small):
    table = Table.open(small, "cho-han", demo=True)
    for _ in range(35):
        table.tokens["seat-1"] = ok(table.request("seat-1", "POST", "/seats/seat-1/token", key=long_key()))[
            "token"
        ]
    assert table.play("gm", "shake-cup")["revision"] == 36


def test_the_last_tenth_of_the_revisions_is_kept_for_the_game(small):
    table = Table.open(small, "cho-han", demo=True)
    assert until_refused(lambda: table.send("seat-1", "note", NOTE)) == (27, (413, "SEAT_OVER_SHARE"))
    table.play("gm", "shake-cup")
    assert refused(table.send("seat-1", "note", NOTE)) == (413, "SEAT_OVER_SHARE")
    table.play_example("seat-1", "place-bet")
    assert table.play("seat-2", "note", NOTE)["revision"] == 30


def test_the_last_tenth_of_the_journal_is_kept_for_the_game(small):
    table = Table.open(small, "cho-han", demo=True)
    _, refusal = until_refused(lambda: table.send("seat-1", "roll", {"command": "200D6"}))
    assert refusal == (413, "SEAT_OVER_SHARE")
    table.play("gm", "shake-cup")
    table.play_example("seat-1", "place-bet")
    ok(table.request("gm", "POST", "/close"))
    assert len(table.request("gm", "GET", "/export").content) < 200_000


def test_a_state_that_is_over_a_lowered_limit_can_shrink_but_not_grow(hantei, small):
    table = Table.open(hantei, "magic-circle", demo=True, seed=1)
    table.play("gm", "extend-script", {"dice": [1] * 3000})
    assert refused(table.send("gm", "extend-script", {"dice": [1]}, via=small)) == (413, "SESSION_FULL")
    table.play("seat-1", "note", NOTE, via=small)
    table.play("gm", "extend-script", {"replace": True}, via=small)


def test_secret_rolls_take_none_of_the_games_room(small):
    table = Table.open(small, "cho-han", demo=True)
    for _ in range(2):
        table.play("seat-1", "roll", LONG_SECRET)
    assert sum(len(roll["text"]) for roll in table.get("seat-1")["view"]["table"]["secretRolls"]) > 3000
    table.play("gm", "shake-cup")


def test_a_crowded_tables_secret_rolls_are_limited_seat_by_seat(hantei):
    table = Table.open(hantei, "cho-han", demo=True)
    for number in range(60):
        table.add_seat(f"Guest {number}")
    _, refusal = until_refused(lambda: table.send("seat-1", "roll", LONG_SECRET))
    assert refusal == (413, "SECRET_ROLLS_FULL")
    table.play("seat-1", "roll", {"command": "2D6"})
    table.play("seat-2", "roll", LONG_SECRET)
    table.play_example("seat-1", "reveal-roll")
    table.play("seat-1", "roll", LONG_SECRET)


@pytest.mark.parametrize("headers", [{}, {"X-API-Key": BACKEND_KEY}])
def test_a_token_is_revoked_though_redis_is_full(tmp_path, headers):
    with (
        Redis(tmp_path) as redis,
        Hantei(tmp_path, "--redis", redis.url, "--api-keys", API_KEYS, "--open") as server,
    ):
        table = Table.open(server, "cho-han", headers, demo=True)
        with full(redis):
            assert refused(table.send("gm", "note", NOTE)) == (503, "STORE_FULL")
            ok(table.request("gm", "DELETE", "/seats/seat-1/token"))
            assert refused(table.request("seat-1", "GET")) == (401, "BAD_TOKEN")
