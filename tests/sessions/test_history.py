import pytest

from hantei.registry import RULESETS
from tests.support.table import Table, refused


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_pages_give_each_event_once_in_order(table, limit):
    table.play_example("seat-1", "place-bet")
    table.play_example("seat-2", "place-bet")
    paged, page = [], {"cursor": "0", "hasMore": True}
    while page["hasMore"]:
        page = table.get("seat-1", "/events", params={"after": page["cursor"], "limit": limit})
        assert len(page["events"]) <= limit
        paged += page["events"]
    kinds = "SessionOpened GamblerAdded GamblerAdded CupShaken BetSealed BetSealed BetSettled BetSettled"
    assert [event["type"] for event in paged] == kinds.split()
    assert page["cursor"] == table.get("seat-1")["cursor"] == paged[-1]["cursor"]
    for place, event in enumerate(paged, 1):
        assert table.events("seat-1", after=event["cursor"]) == paged[place:]


def test_history_is_what_the_answers_said(table):
    cursor = table.get("seat-1")["cursor"]
    answered = [
        table.play("seat-1", "note", {"text": f"line {number}"})["events"][0] for number in range(130)
    ]
    assert table.events("seat-1", after=cursor) == answered


def test_a_cursor_from_the_future_is_told_to_resync(table):
    assert table.get("gm", "/events", params={"after": "2.0"}) == {
        "events": [],
        "cursor": "2.0",
        "hasMore": False,
    }
    for ahead in ("2.1", "3.0"):
        assert refused(table.request("gm", "GET", "/events", params={"after": ahead})) == (409, "RESYNC")
    assert table.request("gm", "GET", "/events?after=soon").json()["errors"][0]["field"] == "after"


def test_a_cursor_counts_only_what_the_seat_may_see(hantei):
    table = Table.open(hantei, next(iter(RULESETS)), demo=True)
    cursor = table.get("seat-1")["cursor"]
    table.play("seat-1", "roll", {"command": "S7D6 a private worry"})
    assert "worry" in str(table.events("seat-1", after=cursor))
    for seat in ("gm", "seat-2"):
        (only,) = table.events(seat, after=cursor)
        assert only["cursor"] == table.get(seat)["cursor"]
        assert "worry" not in table.request(seat, "GET", "/export").text


def test_an_etag_changes_only_with_what_the_seat_is_shown(table):
    first = table.request("seat-2", "GET", "/actions")
    unchanged = {"If-None-Match": first.headers["etag"]}
    table.play_example("seat-1", "place-bet")
    assert table.request("seat-2", "GET", "/actions", headers=unchanged).status_code == 304
    table.play_example("seat-2", "place-bet")
    assert table.request("seat-2", "GET", "/actions", headers=unchanged).status_code == 200
