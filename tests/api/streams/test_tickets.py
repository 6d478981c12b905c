"""A ticket stands in for a token in a URL: briefly, for one seat, and for streams alone."""

import json

import pytest

from tests.support.table import Table, bearer, ok, refused
from tests.support.transports import narrations, server_sent_events


def ticket_for(table, seat):
    return ok(table.request(seat, "POST", "/stream-tickets"))["ticket"]


@pytest.fixture
def wait_seconds(brisk):
    yield lambda seconds: brisk.probe(clock_ahead=seconds)
    brisk.probe(clock_ahead=0)


def test_a_ticket_opens_its_seats_stream_on_any_replica(follow, table):
    ticket = ticket_for(table, "seat-2")
    assert table.tokens["seat-2"] not in ticket
    with follow(table, ticket=ticket) as stream:
        table.play("gm", "note", {"text": "hello"})
        assert narrations(stream.catch_up()) == ["hello"]
        assert stream.frames[-1]["view"]["table"]["me"]["id"] == "seat-2"


def test_a_graphql_subscription_needs_nothing_but_a_url(server, table):
    minting = f'mutation {{ choHanCreateStreamTicket(session: "{table.id}") {{ ticket expiresIn }} }}'
    minted = server.http.post("/graphql", json={"query": minting}, headers=bearer(table.tokens["seat-1"]))
    issued = ok(minted)["data"]["choHanCreateStreamTicket"]
    assert issued["expiresIn"] == 120
    query = f'subscription {{ choHanEvents(session: "{table.id}") {{ view {{ table {{ me {{ id }} }} }} }} }}'
    params = {"query": query, "ticket": issued["ticket"]}
    with server.http.stream("GET", "/graphql", params=params, headers={"Accept": "text/event-stream"}) as got:
        result = json.loads(next(server_sent_events(got))["data"])
    assert result["data"]["choHanEvents"]["view"]["table"]["me"] == {"id": "seat-1"}


def test_an_expired_ticket_opens_nothing_but_its_streams_go_on(transport, table, brisk, wait_seconds):
    ticket = ticket_for(table, "seat-1")
    with transport(table, via=brisk, ticket=ticket) as early:
        wait_seconds(121)
        with transport(table, via=brisk, ticket=ticket) as late:
            assert (late.read_to_the_end(), late.frames) == ("BAD_TICKET", [])
        table.play("gm", "note", {"text": "still here"})
        assert narrations(early.catch_up()) == ["still here"]


@pytest.mark.parametrize("method", ["POST", "DELETE"])
def test_a_ticket_and_its_streams_die_with_the_token(follow, table, method):
    ticket = ticket_for(table, "seat-1")
    with follow(table, ticket=ticket) as stream:
        ok(table.request("gm", method, "/seats/seat-1/token"))
        assert (stream.read_to_the_end(), len(stream.frames)) == ("BAD_TICKET", 1)
    with follow(table, ticket=ticket) as stream:
        assert (stream.read_to_the_end(), stream.frames) == ("BAD_TICKET", [])


def test_a_ticket_is_for_one_seat_of_one_session_until_one_time(transport, table, hantei):
    seat, expiry, signature = ticket_for(table, "seat-1").split(".")
    for ticket in (
        f"seat-2.{expiry}.{signature}",
        f"{seat}.{int(expiry) + 1}.{signature}",
        f"{seat}.{expiry}",
        "チケット",
        table.tokens["seat-1"],
        ticket_for(Table.open(hantei, "cho-han", demo=True), "seat-1"),
    ):
        with transport(table, ticket=ticket) as stream:
            assert (stream.read_to_the_end(), stream.frames) == ("BAD_TICKET", [])


def test_a_ticket_is_good_for_nothing_but_streams(server, table):
    ticket = ticket_for(table, "gm")
    for method, path in [("GET", ""), ("GET", "/export"), ("POST", "/stream-tickets"), ("DELETE", "")]:
        url = table.path + path
        assert refused(server.http.request(method, url, params={"ticket": ticket})) == (401, "TOKEN_REQUIRED")
        assert refused(server.http.request(method, url, headers=bearer(ticket))) == (401, "BAD_TOKEN")
    for operation in (
        f'{{ choHanSession(id: "{table.id}") {{ revision }} }}',
        f'mutation {{ choHanShakeCup(session: "{table.id}") {{ refusal {{ code }} }} }}',
    ):
        answer = server.http.post(
            "/graphql",
            params={"ticket": ticket},
            json={"query": operation},
            headers={"Accept": "text/event-stream"},
        )
        assert '"code":"TOKEN_REQUIRED"' in answer.text


def test_a_ticket_is_not_written_to_the_log(follow, server, table):
    ticket = ticket_for(table, "gm")
    with follow(table, ticket=ticket) as stream:
        ok(table.request("gm", "POST", "/close"))
        stream.read_to_the_end()
    assert ticket not in server.whole_log(stream.response.headers["x-request-id"])
