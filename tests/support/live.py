"""Streams as their clients hold them: a graphql-transport-ws socket, and server-sent events."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.servers import PATIENCE


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(PATIENCE))

    def start(self, operation_id, query):
        """Start an operation, and return the first message that comes back."""
        self.send(type="subscribe", id=str(operation_id), payload={"query": query})
        return self.receive()

    def ask(self, query):
        """The result of a query or mutation, or the errors that it is refused with."""
        first = self.start("only", query)
        if first["type"] == "error":
            return {"errors": first["payload"]}
        assert self.receive()["type"] == "complete"
        return first["payload"]


@contextmanager
def graphql_socket(server, credentials=None, *, headers=None, query="", **options):
    with connect(
        server.url.replace("http", "ws", 1) + "/graphql" + query,
        subprotocols=["graphql-transport-ws"],
        additional_headers=headers,
        proxy=None,
        open_timeout=PATIENCE,
        **options,
    ) as connection:
        socket = Socket(connection)
        socket.send(type="connection_init", payload=credentials or {})
        assert socket.receive() == {"type": "connection_ack"}
        yield socket


def frames(response):
    """The data of each server-sent event."""
    return (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data: {"))
