from tests.support.table import Table, bearer, long_key, ok, refused


def test_only_a_seats_own_token_opens_it(table, hantei):
    stranger = Table.open(hantei, "cho-han").tokens["gm"]
    assert refused(hantei.http.get(table.path)) == (401, "TOKEN_REQUIRED")
    assert refused(hantei.http.get(table.path, headers={"Authorization": "Bearer"})) == (
        401,
        "TOKEN_REQUIRED",
    )
    for wrong in ("seat-1", table.id, stranger):
        assert refused(hantei.http.get(table.path, headers=bearer(wrong))) == (401, "BAD_TOKEN")


def test_a_player_cannot_act_for_another_or_as_the_gm(table):
    others = table.allowed("seat-2", "place-bet")[0]["example"]
    assert refused(table.send("seat-1", "place-bet", others)) == (403, "NOT_YOUR_CHARACTER")
    assert refused(table.send("seat-1", "cancel-step", {"step": others["step"]})) == (403, "ROLE_NOT_ALLOWED")
    assert refused(table.request("seat-1", "POST", "/seats", json={"name": "Me"})) == (
        403,
        "ROLE_NOT_ALLOWED",
    )
    for method in ("POST", "DELETE"):
        assert refused(table.request("seat-1", method, "/seats/seat-2/token")) == (403, "ROLE_NOT_ALLOWED")


def test_a_spectator_reads_what_is_public_and_does_nothing(table):
    table.play_example("seat-1", "place-bet")
    watcher = table.add_seat("Watcher", role="spectator")
    assert [gambler["bet"] for gambler in table.get(watcher)["view"]["gamblers"]] == [None, None]
    assert "BetSealed" in [event["type"] for event in table.events(watcher)]
    assert table.get(watcher, "/actions")["actions"] == []
    assert refused(table.send(watcher, "note", {"text": "psst"})) == (403, "ROLE_NOT_ALLOWED")


def test_a_player_can_hold_several_characters(table):
    table.play("gm", "assign-character", {"character": "character-2", "seat": "seat-1"})
    assert [each["character"] for each in table.allowed("seat-1", "place-bet")] == [
        "character-1",
        "character-2",
    ]


def test_rotation_keeps_a_sealed_move_and_shows_in_views(table):
    table.play_example("seat-1", "place-bet")
    new = ok(table.request("seat-1", "POST", "/seats/seat-1/token"))["token"]
    assert refused(table.request("seat-1", "GET")) == (401, "BAD_TOKEN")
    table.tokens["seat-1"] = new
    assert table.get("seat-1")["view"]["gamblers"][0]["bet"] == {"call": "CHO", "stake": 1}
    assert [seat["custody"] for seat in table.get("seat-2")["view"]["table"]["seats"]] == [
        "ISSUED",
        "ROTATED",
        "ISSUED",
    ]


def test_a_reissue_is_public_and_withdraws_the_sealed_move_even_through_an_undo(table):
    table.play_example("seat-1", "place-bet")
    table.play("gm", "note", {"text": "The bet is in the game that undo would restore."})
    table.tokens["seat-1"] = ok(table.request("gm", "POST", "/seats/seat-1/token"))["token"]
    assert table.events("seat-2")[-1]["type"] == "TokenReissued"
    assert table.get("seat-1")["view"]["gamblers"][0]["bet"] is None
    table.play("gm", "undo")
    assert table.get("seat-1")["view"]["gamblers"][0]["bet"] is None
    assert [wait["seat"] for wait in table.get("gm")["waitingFor"]] == ["seat-1", "seat-2"]


def test_a_revoked_seat_is_shut_until_it_is_reissued(table):
    assert table.request("gm", "DELETE", "/seats/seat-1/token").status_code == 204
    assert refused(table.request("seat-1", "GET")) == (401, "BAD_TOKEN")
    table.tokens["seat-1"] = ok(table.request("gm", "POST", "/seats/seat-1/token"))["token"]
    assert table.get("seat-1")["me"]["id"] == "seat-1"


def test_a_leaked_token_can_be_replaced_after_the_session_has_closed(table):
    ok(table.request("gm", "POST", "/close"))
    ok(table.request("gm", "DELETE", "/seats/seat-2/token"))
    assert refused(table.request("seat-2", "GET", "/export")) == (401, "BAD_TOKEN")
    table.tokens["seat-1"] = ok(table.request("gm", "POST", "/seats/seat-1/token"))["token"]
    assert table.get("seat-1", "/export")["whole"]


def test_the_gm_cannot_lock_everyone_out(table):
    assert refused(table.request("gm", "DELETE", "/seats/gm/token")) == (409, "WOULD_LOCK_OUT")
    assert refused(table.request("gm", "POST", "/seats/seat-9/token")) == (404, "UNKNOWN_SEAT")


def test_the_gm_cancels_a_step_without_seeing_what_was_sealed(table):
    table.play_example("seat-1", "place-bet", call="HAN", stake=7)
    late = table.allowed("seat-2", "place-bet")[0]["example"]
    table.play("gm", "cancel-step", {"step": late["step"]})
    table.play("gm", "shake-cup")
    assert refused(table.send("seat-2", "place-bet", late)) == (409, "STEP_NOT_OPEN")
    assert "HAN" not in table.request("gm", "GET", "/export").text


def test_a_rotation_is_recovered_with_the_old_token_and_a_long_key(table):
    short = table.request("seat-1", "POST", "/seats/seat-1/token", key="1")
    assert refused(short) == (422, "IDEMPOTENCY_KEY_TOO_SHORT")
    key = long_key()
    first, again = (ok(table.request("seat-1", "POST", "/seats/seat-1/token", key=key)) for _ in range(2))
    assert (again["token"], again["replayed"]) == (first["token"], True)
    guess = table.request("seat-1", "POST", "/seats/seat-1/token", key=long_key())
    assert refused(guess) == (401, "BAD_TOKEN")


def test_a_replaced_gm_token_collects_none_of_the_tokens_that_it_issued(table):
    ok(table.request("gm", "POST", "/seats", json={"name": "Late"}, key="add"))
    ok(table.request("gm", "POST", "/seats/seat-1/token", key="reissue"))
    ok(table.request("gm", "POST", "/seats/gm/token"))
    assert refused(table.request("gm", "POST", "/seats", json={"name": "Late"}, key="add")) == (
        401,
        "BAD_TOKEN",
    )
    assert refused(table.request("gm", "POST", "/seats/seat-1/token", key="reissue")) == (401, "BAD_TOKEN")
