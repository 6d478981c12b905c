"""A seat's stream over each transport, behind one interface."""

import json
import socket
import time
from contextlib import ExitStack

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.rulesets import ALL_RULESETS
from tests.support.selections import document
from tests.support.servers import PATIENCE
from tests.support.table import bearer

FRAME = """{
    revision cursor events { type text cursor revision ... on Noted { narration } }
    view { table { status me { id } } }
}"""
COMPLETE, CUT = "complete", "cut"
"""How a stream ends without a refusal: as the server meant it to, or by losing its connection."""
SMALL_BUFFER = (socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
"""Left to itself, the kernel would take in megabytes on behalf of a reader that has stopped."""


def cursors(events):
    return [event["cursor"] for event in events]


def narrations(events):
    return [event["narration"] for event in events if "narration" in event]


def open_socket(server, **options):
    connection = socket.create_connection(("127.0.0.1", server.port))
    connection.setsockopt(*SMALL_BUFFER)
    options = {"subprotocols": ["graphql-transport-ws"], "ping_interval": None, "max_size": None} | options
    url = f"ws://127.0.0.1:{server.port}/graphql"
    return connect(url, sock=connection, open_timeout=PATIENCE, close_timeout=0.1, max_queue=4, **options)


def receive(websocket):
    return json.loads(websocket.recv(PATIENCE))


def greet(websocket, payload):
    websocket.send(json.dumps({"type": "connection_init", "payload": payload}))
    assert receive(websocket) == {"type": "connection_ack"}


def server_sent_events(response):
    """Each event's fields. A comment is the field with no name."""
    deadline, fields = time.monotonic() + PATIENCE, {}
    for line in response.iter_lines():
        assert time.monotonic() < deadline, "gave up waiting for an event"
        if line:
            name, _, value = line.partition(":")
            fields[name] = value.removeprefix(" ")
        else:
            yield fields
            fields = {}


class Stream(ExitStack):
    """Opened as a seat, or with `headers` or a `ticket` alone. It keeps all that it reads."""

    def __init__(self, table, seat=None, *, via=None, headers=None, selection=FRAME, **arguments):
        super().__init__()
        self.table, self.server, self.arguments = table, via or table.server, arguments
        self.headers = (bearer(table.tokens[seat]) if seat else {}) | (headers or {})
        ruleset = ALL_RULESETS[table.ruleset]
        self.field = f"{ruleset.prefix}Events"
        query = document(self.field, ruleset, selection)
        self.request = {"query": query, "variables": {"session": table.id, **arguments}}
        self.frames, self.ending, self.refusal = [], None, None
        self.heartbeats = 0

    def __enter__(self):
        self._incoming = self._open()
        self.callback(self._incoming.close)
        self.read()
        return self

    @property
    def events(self):
        return [event for frame in self.frames for event in frame["events"]]

    @property
    def cursor(self):
        return self.frames[-1]["cursor"]

    def read(self):
        """The next frame, or None once the stream has ended."""
        try:
            self.frames.append(next(self._incoming))
        except (StopIteration, ConnectionClosed, httpx.ReadError, httpx.RemoteProtocolError):
            self.ending = self.ending or CUT
            return None
        return self.frames[-1]

    def read_to(self, cursor):
        """Every event so far, once the stream has reached this cursor."""
        while not self.frames or self.cursor != cursor:
            assert self.read(), f"the stream ended: {self.refusal or self.ending}"
        return self.events

    def catch_up(self):
        return self.read_to(self.table.get("gm")["cursor"])

    def next_notes(self, count):
        """The texts of the next so many notes."""
        heard = []
        while len(heard) < count:
            assert self.read(), f"the stream ended: {self.refusal or self.ending}"
            heard += narrations(self.frames[-1]["events"])
        return heard

    def read_to_the_end(self):
        while self.read():
            pass
        return self.ending

    def _heard_heartbeat(self):
        self.heartbeats += 1
        assert self.heartbeats < 1000, "gave up waiting for a frame"

    def _refused(self, refusal):
        self.ending, self.refusal = refusal["code"], refusal

    def _fetch(self, method, path, accept="text/event-stream", **more):
        transport = httpx.HTTPTransport(verify=False, socket_options=[SMALL_BUFFER])
        client = self.enter_context(httpx.Client(transport=transport, timeout=PATIENCE, trust_env=False))
        headers = self.headers | {"Accept": accept}
        self.response = self.enter_context(
            client.stream(method, self.server.url + path, headers=headers, **more)
        )
        return self.response


class RestStream(Stream):
    def _open(self):
        response = self._fetch("GET", f"{self.table.path}/stream", params=self.arguments)
        if not response.is_success:
            self._refused(json.loads(response.read()))
            return
        for message in server_sent_events(response):
            match message:
                case {"event": "end"}:
                    self.ending = COMPLETE
                case {"event": "error", "data": problem}:
                    self._refused(json.loads(problem))
                case {"id": event_id, "data": data}:
                    frame = json.loads(data)
                    assert event_id == frame["cursor"]
                    yield frame


class GraphQLEventStream(Stream):
    def _open(self):
        for message in server_sent_events(self._fetch("POST", "/graphql", json=self.request)):
            match message:
                case {"event": "complete"}:
                    self.ending = self.ending or COMPLETE
                case {"event": "next", "data": data} if "errors" in (result := json.loads(data)):
                    assert list(result) == ["errors"]
                    self._refused(result["errors"][0]["extensions"])
                case {"event": "next"}:
                    yield result["data"][self.field]


class WebSocketStream(Stream):
    def _open(self):
        self.socket = self.enter_context(open_socket(self.server))
        self.response = self.socket.response
        greet(self.socket, self.headers)
        self.socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": self.request}))
        while (message := receive(self.socket))["type"] == "next":
            assert list(message["payload"]) == ["data"]
            yield message["payload"]["data"][self.field]
        if message["type"] == "error":
            self._refused(message["payload"][0]["extensions"])
        else:
            self.ending = message["type"]


class MultipartStream(Stream):
    def _open(self):
        accept = 'multipart/mixed;subscriptionSpec="1.0", application/json'
        pending = b""
        for chunk in self._fetch("POST", "/graphql", accept, json=self.request).iter_bytes():
            *parts, pending = (pending + chunk).split(b"\r\n--graphql")
            for part in filter(None, parts):
                match json.loads(part.removeprefix(b"\r\ncontent-type: application/json\r\n\r\n")):
                    case {"payload": {"errors": [error]}} | {"payload": None, "errors": [error]}:
                        self._refused(error["extensions"])
                    case {"payload": {"data": data}}:
                        yield data[self.field]
                    case heartbeat:
                        assert heartbeat == {}
                        self._heard_heartbeat()
        if pending == b"--\r\n":
            self.ending = self.ending or COMPLETE


class LegacyWebSocketStream(Stream):
    def _open(self):
        self.socket = self.enter_context(open_socket(self.server, subprotocols=["graphql-ws"]))
        greet(self.socket, self.headers)
        self.socket.send(json.dumps({"type": "start", "id": "1", "payload": self.request}))
        while (message := receive(self.socket))["type"] in ("data", "ka"):
            if message["type"] == "ka":
                self._heard_heartbeat()
            else:
                yield message["payload"]["data"][self.field]
        if message["type"] == "error":
            self._refused(message["payload"]["extensions"])
        else:
            self.ending = message["type"]


def listening(table, via=None):
    """The GM's stream, from now on."""
    return RestStream(table, "gm", via=via, after=table.get("gm", via=via)["cursor"])


TRANSPORTS = {"rest-sse": RestStream, "graphql-sse": GraphQLEventStream, "graphql-ws": WebSocketStream}
"""Those that every test of streams runs on. The other two share their code, and have a few tests."""
