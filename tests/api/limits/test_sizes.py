"""Each limit on size, at it and just past it."""

import hashlib
import json
import socket

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.support.live import graphql_socket
from tests.support.probes import ask, limit_in, refusal_in
from tests.support.servers import PATIENCE
from tests.support.table import Table, bearer, long_key, refused

BODIES = {
    "/api/v1/dice/roll": b'{"command": "1D6"}',
    "/graphql": b'{"query": "{ __typename }"}',
    "/v2/game_system/DiceBot/roll": b"command=1D6&rest=",
}
JSON = {"Content-Type": "application/json", "Origin": "https://table.example"}


def in_chunks(body):
    return (body[start : start + 999] for start in range(0, len(body), 999))


@pytest.mark.parametrize("sent", [bytes, in_chunks])
@pytest.mark.parametrize("path", BODIES)
def test_a_body(strict, path, sent):
    at, past = (
        strict.http.post(path, content=sent(BODIES[path].ljust(n)), headers=JSON) for n in (20_000, 20_001)
    )
    assert (at.status_code, past.status_code, limit_in(past)) == (200, 413, "max-body-bytes")
    assert past.headers["access-control-allow-origin"] == "*"


@pytest.mark.parametrize("sent", [bytes, in_chunks])
def test_an_import(strict, sent):
    document = Table.open(strict, "cho-han", seed=1).request("gm", "GET", "/export").content
    at, past = (
        strict.http.post("/api/v1/cho-han/imports", content=sent(document.ljust(n))) for n in (50_000, 50_001)
    )
    assert (at.status_code, past.status_code, limit_in(past)) == (201, 413, "max-import-bytes")


def exchange(server, sent):
    """All that the server says before it hangs up."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(sent)
        return line.makefile("rb").read()


def test_a_body_that_is_declared_too_long_is_not_waited_for(strict):
    head = b"POST /api/v1/dice/roll HTTP/1.1\r\nConnection: close\r\nContent-Length: 99999999999\r\n\r\n"
    assert exchange(strict, head).startswith(b"HTTP/1.1 413")


def test_a_head(strict):
    start = b"GET /healthz HTTP/1.1\r\nConnection: close\r\nPadding: "
    at, past = (exchange(strict, start.ljust(n - 4, b"x") + b"\r\n\r\n") for n in (65_536, 65_537))
    assert at.startswith(b"HTTP/1.1 200")
    assert past.startswith(b"HTTP/1.1 413")
    assert json.loads(past.partition(b"\r\n\r\n")[2])["code"] == "HEAD_TOO_LARGE"


def test_a_request_that_never_finishes_is_hung_up_on(strict):
    lines = [socket.create_connection(("127.0.0.1", strict.port), PATIENCE) for _ in range(4)]
    lines[1].sendall(b"GET /healthz HTTP/1.1\r\nHalf")
    lines[2].sendall(b"POST /api/v1/dice/roll HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
    lines[3].sendall(b"GET /healthz HTTP/1.1\r\n\r\nGET /he")
    with graphql_socket(strict) as patient:
        for line in lines:
            with line:
                assert line.makefile("rb").read().count(b"HTTP/1.1") == (line is lines[3])
        assert exchange(strict, b"") == b""
        assert patient.ask("{ __typename }") == {"data": {"__typename": "Query"}}


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize(("depth", "limit"), [(12, None), (13, "max-json-depth")])
def test_json_nesting(strict, depth, limit):
    assert limit_in(strict.http.post("/api/v1/dice/roll", json={"command": nested(depth - 1)})) == limit
    assert limit_in(ask(strict, "{ __typename }", unused=nested(depth - 2))) == limit


def test_brackets_in_a_string_are_not_nesting(strict):
    assert strict.http.post("/api/v1/dice/roll", json={"command": "1D6 " + "[{" * 50}).status_code == 200


def deep(depth):
    return '{ __type(name: "Query") { ' + "ofType { " * (depth - 2) + "name" + " }" * depth


def aliased(count, field="__typename"):
    return " ".join(f"a{number}: {field}" for number in range(count))


def twice(fragment):
    return f"{{ x: rulesets {{ ...F }} y: rulesets {{ ...F }} }} fragment F on Ruleset {{ {fragment} }}"


def of_tokens(count):
    """Five tokens, and a field for each of the rest."""
    return "{ rulesets { " + " ".join((["id", "prefix", "title"] * count)[: count - 5]) + " } }"


SPLIT = "magicCircleBestSplit(input: {difficulty: 5, pool: 3}) { __typename }"


@pytest.mark.parametrize(
    ("limit", "at", "past"),
    [
        ("max-graphql-depth", deep(6), deep(7)),
        ("max-graphql-aliases", f"{{ {aliased(10)} }}", f"{{ {aliased(11)} }}"),
        ("max-graphql-aliases", twice(aliased(4)), twice(aliased(5))),
        ("max-graphql-tokens", of_tokens(300), of_tokens(301)),
        ("max-graphql-cost", f"{{ {aliased(5, SPLIT)} }}", f"{{ {aliased(5, SPLIT)} rulesets {{ id }} }}"),
    ],
    ids=["depth", "aliases", "aliases in fragments", "tokens", "cost"],
)
def test_a_graphql_document(strict, limit, at, past):
    assert list(ask(strict, at).json()) == ["data"]
    response = ask(strict, past)
    assert (response.status_code, limit_in(response), list(response.json())) == (413, limit, ["errors"])
    with graphql_socket(strict) as line:
        assert limit_in(line.ask(past)) == limit


def test_cost_is_each_operations_own(strict):
    query = f"query A {{ {aliased(5, SPLIT)} }} query B {{ {aliased(5, SPLIT)} }}"
    assert len(strict.http.post("/graphql", json={"query": query, "operationName": "B"}).json()["data"]) == 5


@pytest.mark.parametrize(("field", "most"), [("events { cursor }", 2), ("me { id }", 7)])
def test_what_a_session_is_asked_for_again_costs_again(strict, field, most):
    table = Table.open(strict, "cho-han")
    for count, limit in ((most, None), (most + 1, "max-graphql-cost")):
        query = f'{{ choHanSession(id: "{table.id}") {{ {aliased(count, field)} }} }}'
        response = ask(strict, query, bearer(table.tokens["gm"]))
        assert (limit_in(response), "data" in response.json()) == (limit, not limit)


def test_the_oldest_persisted_query_is_forgotten(strict):
    def send(query, *, whole):
        named = {"persistedQuery": {"version": 1, "sha256Hash": hashlib.sha256(query.encode()).hexdigest()}}
        return strict.http.post("/graphql", json={"extensions": named, "query": query if whole else None})

    queries = [f"{{ __typename }} # {long_key()}" for _ in range(3)]
    for query in queries:
        send(query, whole=True)
    assert ["data" in send(query, whole=False).json() for query in queries] == [False, True, True]


def test_a_websocket_message(strict):
    with graphql_socket(strict) as line:
        line.connection.send('{"type": "ping"}'.ljust(2000))
        assert line.receive() == {"type": "pong"}
        line.connection.send('{"type": "ping"}'.ljust(2001))
        with pytest.raises(ConnectionClosedError, match="1009"):
            line.receive()


def test_seats(strict):
    table = Table.open(strict, "cho-han")
    answers = [table.request("gm", "POST", "/seats", json={"name": name}) for name in "ABC"]
    assert [limit_in(each) for each in answers] == [None, None, "max-seats"]
    assert len(table.get("gm", "/seats")["seats"]) == 3


def test_characters(strict):
    table = Table.open(strict, "magic-circle")
    example = table.allowed("gm", "add-character")[0]["example"]
    answers = [table.send("gm", "add-character", example | {"name": name}) for name in "ABC"]
    assert [limit_in(each) for each in answers] == [None, None, "max-characters"]
    assert [each["name"] for each in table.get("gm")["view"]["characters"]] == ["A", "B"]


def test_a_full_session_can_still_be_closed_and_exported(strict):
    table = Table.open(strict, "cho-han")
    answers = [table.send("gm", "note", {"text": "."}) for _ in range(41)]
    assert [limit_in(each) for each in answers] == [None] * 40 + ["max-revisions"]
    assert table.request("gm", "POST", "/close").status_code == 200
    assert table.get("gm", "/export")["whole"] is True


def test_a_sessions_state(strict):
    """A script is kept in the state, at two bytes a die."""
    at, past = (
        strict.http.post("/api/v1/cho-han/sessions", json={"script": {"dice": [1] * dice}})
        for dice in (3000, 4000)
    )
    assert (at.status_code, refused(past), limit_in(past)) == (
        201,
        (413, "SESSION_FULL"),
        "max-snapshot-bytes",
    )


@pytest.mark.parametrize(
    ("text", "code"), [("語" * 2000, None), ("語" * 2001, "INVALID_INPUT")], ids=["at", "past"]
)
def test_a_notes_text(strict, text, code):
    refusal = refusal_in(Table.open(strict, "cho-han").send("gm", "note", {"text": text}).json())
    assert (refusal and refusal["code"]) == code


@pytest.mark.parametrize("field", ["actions", "allowedActions"])
def test_each_action_list_has_a_cost(hantei, field):
    """A session costs 10 and its list 50, so 16 of them are within 1,000 and 17 are not."""
    table = Table.open(hantei, "cho-han", demo=True)

    def asked(count):
        read = f'choHanSession(id: "{table.id}") {{ {field} {{ command }} }}'
        query = "{" + " ".join(f"a{number}: {read}" for number in range(count)) + "}"
        return hantei.http.post("/graphql", json={"query": query}, headers=bearer(table.tokens["gm"]))

    assert len(asked(16).json()["data"]) == 16
    assert limit_in(asked(17)) == "max-graphql-cost"
