"""How many streams a client and a process may have, and what becomes of one that is not read."""

import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.live import graphql_socket
from tests.support.probes import limit_in, metric, new_client
from tests.support.servers import PATIENCE, wait_until
from tests.support.table import BACKEND_KEY, Table, bearer, refused


@pytest.fixture
def table(strict):
    wait_until(lambda: metric(strict, "hantei_streams") == 0, "earlier streams to end")
    return Table.open(strict, "cho-han")


def subscription(table, selection="cursor"):
    return f'subscription {{ choHanEvents(session: "{table.id}") {{ {selection} }} }}'


def follow(stack, table, headers):
    headers = headers | bearer(table.tokens["gm"])
    response = stack.enter_context(table.server.http.stream("GET", f"{table.path}/stream", headers=headers))
    if not response.is_success:
        response.read()
    return response


def test_subscriptions_on_one_socket(strict, table):
    with graphql_socket(strict, bearer(table.tokens["gm"])) as line:
        answers = [line.start(number, subscription(table)) for number in range(3)]
        assert [each["type"] for each in answers] == ["next", "next", "error"]
        assert limit_in({"errors": answers[2]["payload"]}) == "max-subscriptions"
        line.send(type="complete", id="0")
        wait_until(lambda: metric(strict, "hantei_streams") == 2)
        assert line.start(3, subscription(table))["type"] == "next"


def test_streams_of_one_client(strict, table):
    client = new_client()
    with ExitStack() as stack:
        line = stack.enter_context(graphql_socket(strict, bearer(table.tokens["gm"]), headers=client))
        assert line.start(1, subscription(table))["type"] == "next"
        third = follow(stack, table, client)
        assert third.status_code == 200

        assert refused(follow(stack, table, client)) == (429, "TOO_MANY_STREAMS")
        assert line.start(2, subscription(table))["payload"][0]["extensions"]["code"] == "TOO_MANY_STREAMS"
        with pytest.raises(InvalidStatus, match="429"), graphql_socket(strict, headers=client):
            pass
        assert follow(stack, table, new_client()).status_code == 200

        third.close()
        wait_until(lambda: metric(strict, "hantei_streams") == 3)
        assert follow(stack, table, client).status_code == 200


def test_streams_of_the_process(table):
    with ExitStack() as stack:
        answers = [follow(stack, table, {"X-API-Key": BACKEND_KEY}) for _ in range(6)]
        assert [each.status_code for each in answers] == [200] * 5 + [503]
        assert (limit_in(answers[5]), answers[5].headers["retry-after"]) == ("max-streams", "1")
        assert table.play("gm", "note", {"text": "Play goes on."})["revision"] == 1


@pytest.fixture(scope="module")
def long_story(guarded):
    """A table with more history, at 6 MB, than the sockets between us can hold."""
    table = Table.open(guarded, "cho-han", {"X-API-Key": BACKEND_KEY})
    for _ in range(400):
        table.play("gm", "note", {"text": "🎲" * 2000})
    return table


def narrow_line(server):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", server.port))
    return line


def assert_cut_off(server, line):
    """The server lets go of the socket itself, though nothing more is read from it."""
    wait_until(lambda: metric(server, "hantei_streams") == 0, "the stream to be dropped")
    assert "ASGI" not in server.whole_log()

    def is_cut():
        with suppress(ConnectionError):
            line.send(b"\x8a\x80\0\0\0\0")  # A WebSocket's pong, which a closed socket answers by a reset.
            return False
        return True

    wait_until(is_cut, "the connection to be cut")


def test_an_event_stream_that_is_not_read_loses_its_connection(long_story):
    server, token = long_story.server, long_story.tokens["gm"]
    with narrow_line(server) as line:
        line.sendall(
            f"GET {long_story.path}/stream HTTP/1.1\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
        )
        assert line.recv(12) == b"HTTP/1.1 200"
        assert_cut_off(server, line)


def test_a_websocket_that_is_not_read_loses_its_connection(long_story):
    server = long_story.server
    options = {"max_size": None, "max_queue": 1, "close_timeout": 0, "ping_interval": None}
    with (
        narrow_line(server) as line,
        graphql_socket(server, bearer(long_story.tokens["gm"]), sock=line, **options) as reader,
    ):
        for number in range(8):
            query = subscription(long_story, "events { text }")
            reader.send(type="subscribe", id=str(number), payload={"query": query})
        assert_cut_off(server, line)
