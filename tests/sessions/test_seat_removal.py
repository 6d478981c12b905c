import pytest

from tests.support.joins import invite, join, seat_guest, verified_copy
from tests.support.live import frames
from tests.support.rulesets import ALL_RULESETS
from tests.support.table import BACKEND_KEY, Table, bearer, long_key, ok, refused

OURS = {"X-API-Key": BACKEND_KEY}


def remove(table, seat, **more):
    return table.request("gm", "DELETE", f"/seats/{seat}", **more)


def ids(table):
    return [seat["id"] for seat in table.get("gm", "/seats")["seats"]]


def test_only_an_empty_seat_is_removed(table):
    assert refused(remove(table, "seat-1")) == (409, "SEAT_NOT_EMPTY")
    assert refused(remove(table, "gm")) == (409, "SEAT_IS_THE_GMS")
    assert refused(remove(table, "seat-9")) == (404, "UNKNOWN_SEAT")


def test_a_removed_seat_loses_all_but_its_place_in_the_log_and_its_id_is_not_reused(hantei):
    table, user = Table.open(hantei, "cho-han", OURS, demo=True), long_key()
    seat = table.add_seat("Aki", externalId=user)
    code = invite(table, seat=seat)["code"]
    table.play(seat, "note", {"text": "Goodbye."})
    table.play(seat, "roll", {"command": "S1D6"})
    (secret,) = [each for each in table.events(seat) if each not in table.events("gm")][-1:]
    for _ in range(2):
        assert remove(table, seat, key="once").status_code == 204
    assert refused(table.request(seat, "GET")) == (401, "BAD_TOKEN")
    assert refused(join(hantei, code)) == (409, "INVITATION_REVOKED")
    assert table.get("gm")["view"]["table"]["secretRolls"] == []
    assert (
        ok(hantei.http.get("/api/v1/sessions", params={"externalId": user}, headers=OURS))["sessions"] == []
    )
    assert table.add_seat("Next") == "seat-4"
    texts = [event["text"] for event in table.events("seat-4")]
    assert {"Aki: Goodbye.", "Aki's seat was removed."} <= set(texts)
    assert secret["text"] not in texts


@pytest.mark.parametrize("by", ["token", "backend", "a backend's ticket for a seat with no token"])
def test_a_removed_seats_stream_ends(hantei, replica, by):
    table = Table.open(hantei, "cho-han", OURS)
    seat = table.add_seat("Aki")
    params, headers = (
        {"view": "none"},
        bearer(table.tokens[seat]) if by == "token" else OURS | {"X-Seat": seat},
    )
    if "ticket" in by:
        ok(table.request("gm", "DELETE", f"/seats/{seat}/token"))
        params["ticket"] = ok(hantei.http.post(f"{table.path}/stream-tickets", headers=headers))["ticket"]
        headers = {}
    with replica.http.stream("GET", f"{table.path}/stream", params=params, headers=headers) as response:
        stream = frames(response)
        next(stream)
        ok(remove(table, seat))
        assert next(stream).get("code") == ("BAD_TOKEN" if by == "token" else "UNKNOWN_SEAT")
        assert list(stream) == []


def test_an_undo_leaves_a_removed_seats_character_with_its_holder_and_its_move_withdrawn(table):
    table.play_example("seat-1", "place-bet")
    table.play("gm", "assign-character", {"character": "character-1", "seat": "seat-2"})
    ok(remove(table, "seat-1"))
    assert table.play("gm", "undo")["events"][-1]["type"] == "CharacterAssigned"
    gambler = table.get("seat-2")["view"]["gamblers"][0]
    assert (gambler["seat"], gambler["bet"]) == ("seat-2", None)
    assert ids(table) == ["gm", "seat-2"]


@pytest.mark.parametrize("ruleset", [each for each in ALL_RULESETS if each != "cho-han"])
def test_a_character_that_an_undo_brings_back_goes_to_the_gm_and_the_export_verifies(
    hantei, ruleset, tmp_path
):
    table = Table.open(hantei, ruleset)
    seat = seat_guest(table, invite(table)["code"])
    seat_guest(table, invite(table, seat=seat_guest(table, invite(table)["code"]))["code"])
    example = table.allowed("gm", "add-character")[0]["example"]
    added = table.play("gm", "add-character", example | {"seat": seat})["events"]
    character = next(event["character"] for event in added if "character" in event)
    table.play("gm", "remove-character", {"character": character})
    ok(remove(table, seat))
    returned = table.play("gm", "undo")["events"][-1]
    assert (returned["type"], returned["character"], returned["seat"]) == (
        "CharacterAssigned",
        character,
        "gm",
    )
    ok(remove(table, table.add_seat("Last")))
    copy = verified_copy(table, tmp_path)
    assert (ids(copy), copy.add_seat("Next")) == (["gm", "seat-2"], "seat-4")


def test_a_state_and_a_fork_keep_the_gaps(hantei):
    table = Table.open(hantei, "cho-han", seed=1)
    for seat in [table.add_seat(name) for name in "ABC"][::2]:
        ok(remove(table, seat))
    fork = Table(hantei, "cho-han", ok(table.request("gm", "POST", "/forks")))
    for copy in (fork, Table.open(hantei, "cho-han", state=table.get("gm", "/state"))):
        assert (ids(copy), copy.add_seat("Next")) == (["gm", "seat-2"], "seat-4")
