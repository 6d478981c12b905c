"""A backend's webhook endpoint, on loopback."""

import json
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tests.support.servers import PATIENCE, wait_until

HANG, ENDLESS = "hang", "endless"


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes
    client_port: int

    @property
    def id(self):
        return self.headers["webhook-id"]

    @property
    def type(self):
        return json.loads(self.body)["type"]

    @property
    def data(self):
        return json.loads(self.body)["data"]


class Receiver(ThreadingHTTPServer):
    """It answers with each of `script` in turn and then with `answer`: a status, HANG or ENDLESS."""

    request_queue_size = 128

    def __init__(self, answer=204, script=(), headers=None, certificate=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer, self.script, self.answer_headers = answer, list(script), headers or {}
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)
            self.url = self.url.replace("http", "https")
        self.received, self.connections = [], 0
        self.accepted = []
        """Those of `received` that were answered with a success."""
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def of(self, table, notice_type=None):
        """What has come about a session."""
        about = [each for each in self.received if each.data.get("session") == table.id]
        return [each for each in about if notice_type in (None, each.type)]

    def wait_for(self, table, notice_type, count=1):
        wait_until(lambda: len(self.of(table, notice_type)) >= count, f"{count} of {notice_type}")
        return self.of(table, notice_type)

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        self.server.connections += 1
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        receiver = self.server
        body = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = receiver.script.pop(0) if receiver.script else receiver.answer
        received = Received(self.path, headers, body, self.client_address[1])
        if len(body) < int(self.headers["content-length"]):
            return  # Its sender was killed.
        if answer in range(200, 300):
            receiver.accepted.append(received)
        receiver.received.append(received)
        if answer == HANG:
            receiver.closing.wait(PATIENCE)
            self.close_connection = True
        elif answer == ENDLESS:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            while not receiver.closing.wait(0.001):
                self.wfile.write(b"x" * 16384)
        else:
            self.send_response(answer)
            for name, value in (receiver.answer_headers | {"content-length": "0"}).items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass
