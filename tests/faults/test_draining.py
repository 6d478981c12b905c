import json
import socket

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from hantei.registry import RULESETS
from tests.support.servers import PATIENCE, Hantei
from tests.support.table import Table, bearer
from tests.support.transports import listening

GAME = "magic-circle"
SERVICE_RESTART = 1012


def test_sigterm_finishes_requests_and_sends_streams_to_another_replica(server, redis, tmp_path):
    table, body = Table.open(server, GAME), b'{"text": "in flight"}'
    cursor = table.get("gm")["cursor"]
    subscription = f'subscription {{ {RULESETS[GAME].prefix}Events(session: "{table.id}") {{ cursor }} }}'
    head = (
        f"POST {table.path}/commands/note HTTP/1.1\r\nHost: hantei\r\nExpect: 100-continue\r\n"
        f"Authorization: Bearer {table.tokens['gm']}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with (
        Hantei(tmp_path, "--redis", redis.url, "--redis-timeout", PATIENCE) as leaving,
        listening(table, via=leaving) as stream,
        connect(
            f"ws://127.0.0.1:{leaving.port}/graphql",
            subprotocols=["graphql-transport-ws"],
            proxy=None,
            open_timeout=PATIENCE,
        ) as websocket,
        socket.create_connection(("127.0.0.1", leaving.port), PATIENCE) as request,
        request.makefile("rb") as answer,
    ):
        websocket.send(json.dumps({"type": "connection_init", "payload": bearer(table.tokens["gm"])}))
        websocket.recv(PATIENCE)
        websocket.send(json.dumps({"type": "subscribe", "id": "1", "payload": {"query": subscription}}))
        assert json.loads(websocket.recv(PATIENCE))["type"] == "next"
        request.sendall(head.encode())
        assert answer.readline() + answer.readline() == b"HTTP/1.1 100 Continue\r\n\r\n"

        leaving.process.terminate()

        assert (stream.read_to_the_end(), stream.refusal["retryable"]) == ("SHUTTING_DOWN", True)
        with pytest.raises(ConnectionClosed) as closed:
            websocket.recv(PATIENCE)
        assert closed.value.rcvd.code == SERVICE_RESTART
        request.sendall(body)
        assert answer.readline() == b"HTTP/1.1 200 OK\r\n"
        assert leaving.process.wait(PATIENCE) == 0

    assert "Traceback" not in leaving.output
    assert [event["narration"] for event in table.events("gm", after=cursor)] == ["in flight"]
