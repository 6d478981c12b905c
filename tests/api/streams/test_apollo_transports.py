"""Multipart HTTP and the legacy WebSocket subprotocol keep the promises that the other transports do."""

import json

import pytest

from tests.api.streams import test_endings, test_resources, test_tickets
from tests.api.streams.test_websocket import close_code, events_of
from tests.support.probes import limit_in
from tests.support.table import bearer
from tests.support.transports import LegacyWebSocketStream, MultipartStream, greet, open_socket, receive


@pytest.fixture(params=[MultipartStream, LegacyWebSocketStream])
def transport(request):
    return request.param


@pytest.fixture
def server(hantei):
    return hantei


@pytest.fixture
def probed(brisk):
    return brisk


test_refusals = test_endings.test_a_stream_that_cannot_open_has_a_refusal_and_no_frame
test_deletion = test_endings.test_deleting_the_session_ends_its_streams_in_their_language
test_closing = test_endings.test_closing_the_session_completes_its_streams_after_a_last_view
test_ticket = test_tickets.test_a_ticket_opens_its_seats_stream_on_any_replica
test_nothing_is_left_behind = test_resources.test_nothing_is_left_behind
test_slow_reader = test_resources.test_a_slow_reader_is_dropped_and_resumes_with_nothing_lost


def test_a_quiet_stream_has_heartbeats_between_its_frames(transport, brisk, table):
    with transport(table, "gm", via=brisk) as stream:
        for _ in range(200):
            table.play("gm", "note", {"text": "tick"})
            assert stream.next_notes(1) == ["tick"]
            if stream.heartbeats >= 2:
                break
        assert stream.heartbeats >= 2


def test_multipart_is_not_compressed(table):
    with MultipartStream(table, "gm", headers={"Accept-Encoding": "gzip"}) as stream:
        assert "content-encoding" not in stream.response.headers
        assert stream.response.headers["content-type"].startswith('multipart/mixed;boundary="graphql"')


def legacy_socket(server):
    return open_socket(server, subprotocols=["graphql-ws"])


def start(websocket, operation_id, query):
    websocket.send(json.dumps({"type": "start", "id": operation_id, "payload": {"query": query}}))
    return answer(websocket)


def answer(websocket):
    while (message := receive(websocket))["type"] == "ka":
        pass
    return message


def test_a_legacy_socket_has_room_for_so_many_operations(strict, table):
    strict.wait_until_idle()
    with legacy_socket(strict) as websocket:
        greet(websocket, bearer(table.tokens["gm"]))
        answers = [start(websocket, each, events_of(table)) for each in "abcda"]
        assert [each["type"] for each in answers] == ["data", "data", "data", "error", "data"]
        assert limit_in({"errors": [answers[3]["payload"]]}) == "max-subscriptions"
        assert strict.probe()["followers"] == 3
        websocket.send(json.dumps({"type": "stop", "id": "a"}))
        for _ in range(2):
            assert start(websocket, "d", "{ __typename }")["payload"] == {"data": {"__typename": "Query"}}
            assert answer(websocket) == {"type": "complete", "id": "d"}
        assert strict.probe()["followers"] == 2


@pytest.mark.parametrize(
    "message",
    [
        "{",
        "[]",
        "{}",
        '{"type": "start", "id": "1"}',
        '{"type": "start", "id": "1", "payload": "{ __typename }"}',
        '{"type": "start", "id": [], "payload": {"query": "{ __typename }"}}',
    ],
)
def test_a_malformed_legacy_message_closes_the_socket(brisk, message):
    with legacy_socket(brisk) as websocket:
        greet(websocket, None)
        websocket.send(message)
        assert close_code(websocket) == 4400
    assert "Traceback" not in brisk.whole_log(websocket.response.headers["x-request-id"])


def test_starting_before_the_greeting_is_unauthorised(hantei, table):
    with legacy_socket(hantei) as websocket:
        websocket.send(json.dumps({"type": "start", "id": "1", "payload": {"query": events_of(table)}}))
        assert close_code(websocket) == 4401


def test_a_client_that_offers_both_subprotocols_gets_the_newer(hantei):
    with open_socket(hantei, subprotocols=["graphql-ws", "graphql-transport-ws"]) as websocket:
        assert websocket.subprotocol == "graphql-transport-ws"
