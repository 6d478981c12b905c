import pytest

from tests.support.table import BACKEND_KEY, OTHER_BACKEND_KEY, Table, long_key, ok, refused

OURS, THEIRS = {"X-API-Key": BACKEND_KEY}, {"X-API-Key": OTHER_BACKEND_KEY}


@pytest.fixture
def user():
    return f"ユーザー/{long_key()}"


def owned(hantei, user):
    table = Table.open(hantei, "cho-han", OURS, demo=True)
    ok(hantei.http.put(f"{table.path}/seats/seat-1/label", json={"externalId": user}, headers=OURS))
    return table


def listed(hantei, headers=OURS, **params):
    return ok(hantei.http.get("/api/v1/sessions", params=params, headers=headers))


def ids(page):
    return [session["id"] for session in page["sessions"]]


def test_a_backend_acts_as_any_seat_of_its_own_sessions_only(hantei, user, table):
    ours = owned(hantei, user)
    assert ok(hantei.http.get(ours.path, headers=OURS))["me"]["id"] == "gm"
    as_player = OURS | {"X-Seat": "seat-2"}
    said = ok(hantei.http.post(f"{ours.path}/commands/note", json={"text": "hi"}, headers=as_player))
    assert said["events"][0]["actor"] == "seat-2"
    assert refused(hantei.http.get(ours.path, headers=OURS | {"X-Seat": "seat-9"})) == (404, "UNKNOWN_SEAT")
    assert refused(hantei.http.get(ours.path, headers=THEIRS)) == (403, "NOT_YOUR_SESSION")
    assert refused(hantei.http.get(table.path, headers=OURS)) == (403, "NOT_YOUR_SESSION")
    assert refused(hantei.http.get(ours.path, headers={"X-API-Key": "guess"})) == (401, "BAD_API_KEY")
    assert ours.get("seat-1", headers={"X-Seat": "gm"})["me"]["id"] == "seat-1"


def test_a_backend_reissues_any_token_and_deletes(hantei, user):
    table = owned(hantei, user)
    for seat, headers in (("gm", OURS), ("seat-1", OURS | {"X-Seat": "seat-1"})):
        table.tokens[seat] = ok(hantei.http.post(f"{table.path}/seats/{seat}/token", headers=headers))[
            "token"
        ]
        assert table.events(seat)[-1]["type"] == "TokenReissued"
    ok(hantei.http.delete(table.path, headers=OURS))
    assert ids(listed(hantei, externalId=user)) == []


def test_a_label_is_shown_to_the_gm_and_its_own_seat_and_is_never_exported(hantei, user):
    table = owned(hantei, user)
    shown = {seat: table.get(seat, "/seats")["seats"][1]["externalId"] for seat in table.tokens}
    assert shown == {"gm": user, "seat-1": user, "seat-2": None}
    ok(table.request("gm", "POST", "/close"))
    assert user not in table.request("seat-2", "GET", "/export").text


def test_the_list_says_whom_to_notify(hantei, user):
    table = owned(hantei, user)
    table.play("gm", "shake-cup")
    (session,) = listed(hantei, externalId=user)["sessions"]
    assert (session["id"], session["ruleset"], session["revision"]) == (table.id, "cho-han", 2)
    assert [(wait["seat"], wait["externalId"]) for wait in session["waitingFor"]] == [
        ("seat-1", user),
        ("seat-2", None),
    ]
    assert ids(listed(hantei, THEIRS, externalId=user)) == []
    assert refused(hantei.http.get("/api/v1/sessions")) == (401, "API_KEY_REQUIRED")


@pytest.mark.parametrize("by_user", [True, False])
def test_the_list_pages_and_polls_by_change(hantei, user, by_user):
    tables = [owned(hantei, user) for _ in range(5)]
    since = listed(hantei, externalId=user)["sessions"][0]["changedAt"]
    asked = {"changedSince": since, "limit": 3} | ({"externalId": user} if by_user else {})
    first = listed(hantei, **asked)
    second = listed(hantei, **asked, after=first["cursor"])
    assert ids(first) + ids(second) == [table.id for table in tables[1:]]
    assert (first["hasMore"], second["hasMore"]) == (True, False)
    tables[0].play("seat-2", "note", {"text": "news"})
    assert ids(listed(hantei, **asked, after=second["cursor"])) == [tables[0].id]


def test_a_seat_added_with_a_label_is_listed_until_it_loses_it(hantei, user):
    table = Table.open(hantei, "cho-han", OURS)
    seat = table.add_seat("Aki", externalId=user)
    assert ids(listed(hantei, externalId=user)) == [table.id]
    ok(table.request("gm", "PUT", f"/seats/{seat}/label"))
    assert ids(listed(hantei, externalId=user)) == []
