"""graphql-transport-ws, message by message."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Opcode
from websockets.sync.client import ClientConnection

from tests.support.live import graphql_socket
from tests.support.servers import wait_until
from tests.support.table import Table, bearer
from tests.support.transports import greet, open_socket, receive

INIT = {"type": "connection_init"}


def subscribe(operation_id, query, **more):
    return json.dumps({"type": "subscribe", "id": operation_id, "payload": {"query": query, **more}})


def events_of(table):
    return f'subscription {{ choHanEvents(session: "{table.id}") {{ revision }} }}'


def close_code(websocket):
    try:
        for _ in range(100):
            receive(websocket)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


@pytest.fixture
def socket(server, table):
    with open_socket(server) as websocket:
        greet(websocket, bearer(table.tokens["gm"]))
        yield websocket


@pytest.mark.parametrize("place", ["payload", "lower case", "payload.headers", "handshake"])
def test_the_token_is_found_wherever_clients_put_it(hantei, table, place):
    header = bearer(table.tokens["gm"])
    payload = {
        "payload": header,
        "lower case": {"authorization": header["Authorization"], "retries": 3},
        "payload.headers": {"headers": header},
        "handshake": None,
    }[place]
    with open_socket(hantei, additional_headers=None if payload else header) as websocket:
        greet(websocket, payload)
        websocket.send(subscribe("1", events_of(table)))
        assert receive(websocket)["type"] == "next"


def test_queries_and_mutations_share_the_socket_with_a_subscription(socket, table):
    socket.send(subscribe("events", events_of(table)))
    revision = receive(socket)["payload"]["data"]["choHanEvents"]["revision"]
    socket.send(subscribe("shake", f'mutation {{ choHanShakeCup(session: "{table.id}") {{ revision }} }}'))
    messages = {(each["id"], each["type"]): each.get("payload") for each in map(receive, [socket] * 3)}
    assert messages == {
        ("shake", "next"): {"data": {"choHanShakeCup": {"revision": revision + 1}}},
        ("shake", "complete"): None,
        ("events", "next"): {"data": {"choHanEvents": {"revision": revision + 1}}},
    }
    socket.send(subscribe("shake", f'{{ choHanSession(id: "{table.id}") {{ revision }} }}'))
    assert receive(socket)["payload"] == {"data": {"choHanSession": {"revision": revision + 1}}}


@pytest.mark.parametrize(
    ("query", "more", "code"),
    [
        ("subscription {", {}, "INVALID_GRAPHQL"),
        ("subscription { nothing }", {}, "INVALID_GRAPHQL"),
        ("subscription ($id: ID!) { choHanEvents(session: $id) { cursor } }", {}, "INVALID_GRAPHQL"),
        ("{ __typename }", {"operationName": "Other"}, "INVALID_GRAPHQL"),
        ("{ __typename }", {"variables": [1]}, "INVALID_INPUT"),
        (7, {}, "INVALID_INPUT"),
        ('subscription { choHanEvents(session: "nowhere") { cursor } }', {}, "UNKNOWN_SESSION"),
    ],
)
def test_a_bad_operation_fails_alone(socket, table, query, more, code):
    socket.send(subscribe("1", query, **more))
    message = receive(socket)
    assert (message["type"], message["payload"][0]["extensions"]["code"]) == ("error", code)
    socket.send(subscribe("1", events_of(table)))
    assert receive(socket)["type"] == "next"


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("", 4400),
        ("{", 4400),
        ("null", 4400),
        ("[]", 4400),
        ('"subscribe"', 4400),
        ("{}", 4400),
        ('{"type": "start"}', 4400),
        ('{"type": "\\ud800"}', 4400),
        pytest.param(json.dumps({"type": "長" * 200}), 4400, id="a type too long to quote"),
        pytest.param("[" * 10_000, 4400, id="deep"),
        (b'{"type": "ping"}', 4400),
        ('{"type": "subscribe"}', 4400),
        ('{"type": "subscribe", "id": "1"}', 4400),
        ('{"type": "subscribe", "id": "1", "payload": "{ __typename }"}', 4400),
        ('{"type": "subscribe", "id": [], "payload": {"query": "{ __typename }"}}', 4400),
        ('{"type": "complete", "id": {}}', 4400),
        (json.dumps(INIT), 4429),
    ],
)
def test_a_malformed_message_closes_the_socket_with_the_protocols_code(brisk, message, code):
    with open_socket(brisk) as websocket:
        greet(websocket, {})
        websocket.send(message)
        assert close_code(websocket) == code
    assert "Traceback" not in brisk.whole_log(websocket.response.headers["x-request-id"])


def test_subscribing_before_the_greeting_is_unauthorised(hantei, table):
    with open_socket(hantei) as websocket:
        websocket.send(subscribe("1", events_of(table)))
        assert close_code(websocket) == 4401


def test_an_id_in_use_closes_the_socket(socket, table):
    for _ in range(2):
        socket.send(subscribe("x" * 200, events_of(table)))
    assert close_code(socket) == 4409


def test_another_subprotocol_is_turned_away(hantei):
    with open_socket(hantei, subprotocols=["mqtt"]) as websocket:
        assert close_code(websocket) == 4406


def test_a_subscription_past_the_limit_fails_until_there_is_room(strict, table):
    with open_socket(strict) as websocket:
        greet(websocket, bearer(table.tokens["gm"]))

        def outcome(operation_id):
            websocket.send(subscribe(operation_id, events_of(table)))
            return receive(websocket)["type"]

        assert [outcome(each) for each in "abcd"] == ["next", "next", "next", "error"]
        websocket.send(json.dumps({"type": "complete", "id": "a"}))
        assert outcome("d") == "next"


def test_one_socket_follows_several_sessions_by_ticket(server, hantei):
    with open_socket(server) as websocket:
        greet(websocket, None)
        for table in [Table.open(hantei, "cho-han", demo=True) for _ in range(2)]:
            ticket = table.request("gm", "POST", "/stream-tickets").json()["ticket"]
            query = f'subscription {{ choHanEvents(session: "{table.id}", ticket: "{ticket}") {{ cursor }} }}'
            websocket.send(subscribe(table.id, query))
            message = receive(websocket)
            assert (message["id"], message["type"]) == (table.id, "next")


def test_a_quiet_socket_is_pinged_and_a_ping_is_answered(brisk):
    opcodes = []

    class Watched(ClientConnection):
        def process_event(self, event):
            opcodes.append(getattr(event, "opcode", None))
            super().process_event(event)

    with open_socket(brisk, create_connection=Watched) as websocket:
        greet(websocket, None)
        wait_until(lambda: opcodes.count(Opcode.PING) >= 2, "pings")
        websocket.send(json.dumps({"type": "ping"}))
        assert receive(websocket) == {"type": "pong"}


def test_a_page_on_an_unlisted_origin_cannot_connect(hantei, strict):
    for server, origin in [
        (hantei, "https://any.example"),
        (strict, "https://vtt.example"),
        (strict, "https://table.example"),
        (strict, strict.url),
    ]:
        with open_socket(server, origin=origin) as websocket:
            greet(websocket, None)
    with pytest.raises(InvalidStatus, match="403"), open_socket(strict, origin="https://any.example"):
        pass


def test_a_socket_opens_with_the_encodings_that_a_browser_accepts(table):
    browser = {"Accept-Encoding": "gzip, deflate, br, zstd"}
    with graphql_socket(table.server, headers=browser) as socket:
        socket.send(type="ping")
        assert socket.receive() == {"type": "pong"}
