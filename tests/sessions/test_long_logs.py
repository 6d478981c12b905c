"""A log of many megabytes is paged, exported, imported and forked in pieces, and comes out whole."""

import json

import pytest

from tests.support.live import graphql_socket
from tests.support.table import Table, bearer, ok
from tests.support.transports import RestStream

ROLLS = 140
MB = 2**20


@pytest.fixture(scope="module")
def long(hantei):
    table = Table.open(hantei, "cho-han", demo=True, seed=1)
    for number in range(ROLLS):
        table.play("seat-1", "roll", {"command": f'x5 200D6 "{number}" \\ 賽'})
    table.play("seat-2", "roll", {"command": "S2D6"})
    return table


def pages(table, seat):
    after = "0"
    while True:
        response = table.request(seat, "GET", "/events", params={"after": after, "limit": 1000})
        yield response
        after = response.json()["cursor"]
        if not response.json()["hasMore"]:
            return


def log_of(table, seat):
    return [event for page in pages(table, seat) for event in page.json()["events"]]


def facts(events):
    return [{name: event[name] for name in event.keys() - {"cursor", "revision"}} for event in events]


def test_a_page_ends_at_a_megabyte_and_the_next_goes_on(long):
    sizes = [len(page.content) for page in pages(long, "gm")]
    assert len(sizes) > 2
    assert max(sizes) < MB + 1000
    comments = [event["chatComment"] for event in log_of(long, "gm") if "chatComment" in event]
    assert comments == [f'"{number}" \\ 賽' for number in range(ROLLS)]


@pytest.mark.parametrize("seat", ["gm", "seat-2"])
def test_an_export_is_sent_in_pieces_and_is_the_same_through_graphql(long, hantei, replica, seat):
    export = long.request(seat, "GET", "/export")
    assert export.headers["transfer-encoding"] == "chunked"
    assert export.json()["whole"] == (seat == "gm")
    known = {"If-None-Match": export.headers["etag"]}
    statuses = [long.request(each, "HEAD", "/export", headers=known).status_code for each in (seat, "seat-1")]
    assert statuses == [304, 200]
    assert seat == "gm" or export.json()["events"] == log_of(long, seat)
    query = {"query": f'{{ choHanExport(session: "{long.id}") {{ document again: document whole }} }}'}
    for server in (hantei, replica):
        answer = ok(server.http.post("/graphql", json=query, headers=bearer(long.tokens[seat])))
        assert answer["data"]["choHanExport"] == {
            "document": export.text,
            "again": export.text,
            "whole": seat == "gm",
        }


def test_a_transcript_is_sent_in_pieces_and_a_secret_roll_does_not_show_in_it(long, hantei):
    sent = long.request("seat-2", "GET", "/transcript", params={"format": "html"})
    assert sent.headers["transfer-encoding"] == "chunked"
    assert sent.headers["content-disposition"].startswith("attachment;")
    assert (sent.text.count("\\ 賽"), "(secret)" in sent.text) == (ROLLS, False)
    assert sent.text.endswith("</html>\n")
    known = {"If-None-Match": sent.headers["etag"]}
    others = [{}, {"audience": "mine"}, {"language": "ja"}, {"format": "text"}]
    answers = [
        long.request("seat-2", "HEAD", "/transcript", params={"format": "html"} | each, headers=known)
        for each in others
    ]
    assert [each.status_code for each in answers] == [304, 200, 200, 200]
    query = {"query": f'{{ choHanTranscript(session: "{long.id}", format: HTML) {{ document }} }}'}
    answer = ok(hantei.http.post("/graphql", json=query, headers=bearer(long.tokens["gm"])))
    assert answer["data"]["choHanTranscript"]["document"] == sent.text


def test_an_export_has_an_etag_for_each_seat_and_revision(hantei):
    table = Table.open(hantei, "cho-han", demo=True)
    known = {"If-None-Match": table.request("gm", "HEAD", "/export").headers["etag"]}
    assert table.request("gm", "GET", "/export", headers=known).status_code == 304
    assert table.request("seat-1", "GET", "/export", headers=known).status_code == 200
    table.play("gm", "shake-cup")
    assert table.request("gm", "GET", "/export", headers=known).status_code == 200


def test_a_socket_takes_a_small_export_and_sends_a_large_one_to_http(long, hantei):
    with graphql_socket(hantei, bearer(long.tokens["gm"]), max_size=None) as socket:
        early = socket.ask(f'{{ choHanExport(session: "{long.id}", revision: 2) {{ document }} }}')
        whole = socket.ask(f'{{ choHanExport(session: "{long.id}") {{ document }} }}')
    assert json.loads(early["data"]["choHanExport"]["document"])["revision"] == 2
    assert whole["errors"][0]["extensions"]["code"] == "EXPORT_NEEDS_HTTP"


def imported(table):
    export = table.request("gm", "GET", "/export").content
    return Table(
        table.server, "cho-han", ok(table.server.http.post("/api/v1/cho-han/imports", content=export))
    )


def forked(table):
    return Table(table.server, "cho-han", ok(table.request("gm", "POST", "/forks")))


@pytest.mark.parametrize("copied", [imported, forked])
def test_a_copy_keeps_each_events_actor_time_and_audience(long, copied):
    copy = copied(long)
    copy.play("seat-1", "note", {"text": "Between the two."})
    second = copied(copy)
    assert second.play("gm", "shake-cup", key="once")["revision"] == 1
    assert second.play("gm", "shake-cup", key="once")["events"][0]["type"] == "CupShaken"
    for seat in ("gm", "seat-2"):
        *inherited, first_copy, note, second_copy, shaken = log = log_of(second, seat)
        assert facts(inherited) == facts(log_of(long, seat))
        assert (first_copy["original"], note["actor"], second_copy["original"]) == (
            long.id,
            "seat-1",
            copy.id,
        )
        assert {event["revision"] for event in log[:-1]} == {0}
        assert second.events(seat, after=inherited[-1]["cursor"]) == [first_copy, note, second_copy, shaken]


def test_an_altered_inherited_log_is_refused(hantei):
    table = Table.open(hantei, "cho-han", demo=True, seed=1)
    table.play("seat-1", "note", {"text": "I owe you ten."})
    export = forked(table).request("gm", "GET", "/export").text
    response = hantei.http.post(
        "/api/v1/cho-han/imports", content=export.replace("owe you ten", "owe you two")
    )
    assert (response.status_code, response.json()["code"]) == (422, "BAD_EXPORT")
    assert "the inherited log was altered" in response.json()["detail"]


def test_a_frame_ends_at_a_quarter_of_a_megabyte(long):
    with RestStream(long, "gm") as stream:
        assert stream.catch_up() == log_of(long, "gm")
    sizes = [
        len(json.dumps(each["events"], separators=(",", ":"), ensure_ascii=False)) for each in stream.frames
    ]
    assert MB / 8 < max(sizes) < MB / 4 + 1000
