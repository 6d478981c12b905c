"""The webhook endpoint, which turns each wait into one push."""

import sqlite3
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

from hantei_client.types import Notice

LARGEST_BODY = 65_536


class Pushes:
    """`push(user, text)` stands for APNs or FCM. It takes one delivery at a time."""

    def __init__(self, secret: str, database: sqlite3.Connection, push: Callable[[str, str], object]) -> None:
        self._webhook, self._database, self._push = Webhook(secret), database, push
        database.execute("CREATE TABLE IF NOT EXISTS seen_notices (id TEXT PRIMARY KEY)")

    def receive(self, body: bytes, headers: Mapping[str, str]) -> HTTPStatus:
        try:
            notice: Notice = self._webhook.verify(body, dict(headers))
        except (WebhookVerificationError, ValueError):  # The latter is for a signature that is malformed.
            return HTTPStatus.UNAUTHORIZED
        if notice["type"] == "seat.awaited" and (user := notice["data"]["externalId"]):
            # If the push raises, the id is rolled back, and Hantei delivers the notice again.
            with self._database as transaction:
                insert = "INSERT OR IGNORE INTO seen_notices VALUES (?)"
                if transaction.execute(insert, [headers["webhook-id"]]).rowcount:
                    self._push(user, f"Your move: {notice['data']['kind']}.")
        return HTTPStatus.NO_CONTENT


class Endpoint(HTTPServer):
    """In your app, this is one route of its web framework."""

    pushes: Pushes

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hantei"


class Handler(BaseHTTPRequestHandler):
    server: Endpoint

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > LARGEST_BODY:
            self.send_error(HTTPStatus.BAD_REQUEST, f"Send a Content-Length of up to {LARGEST_BODY}.")
            return
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.send_response_only(self.server.pushes.receive(self.rfile.read(int(length)), headers))
        self.end_headers()
