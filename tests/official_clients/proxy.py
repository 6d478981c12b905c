"""A loopback HTTP proxy that mistreats the requests it is told to, and passes the others on."""

import http.client
import json
import threading
import time
from collections import deque
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.servers import PATIENCE


class Loopback(ThreadingHTTPServer):
    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Proxy(Loopback):
    def __init__(self, port):
        self.port = port
        self.faults = deque()
        """What happens to the next requests, one each."""
        self.seen = []
        super().__init__(Exchange)

    def keys(self):
        return [each.headers["Idempotency-Key"] for each in self.seen if each.command != "GET"]


class Exchange(BaseHTTPRequestHandler):
    def serve(self):
        self.body, self.at = self.rfile.read(int(self.headers["Content-Length"] or 0)), time.monotonic()
        fault = passed
        if self.command != "OPTIONS":
            self.server.seen.append(self)
            fault = self.server.faults.popleft() if self.server.faults else passed
        upstream = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        with suppress(OSError, http.client.HTTPException), closing(upstream) as self.upstream:
            fault(self)

    do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = serve

    def forward(self):
        self.upstream.request(self.command, self.path, self.body, dict(self.headers))
        return self.upstream.getresponse()

    def begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("transfer-encoding", "connection"):
                self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def passed(exchange):
    response = exchange.forward()
    exchange.begin(response.status, response.getheaders())
    while data := response.read1():
        exchange.wfile.write(data)


def dropped(exchange):
    exchange.forward().read()


def hung(exchange):
    exchange.forward().read()
    exchange.server.closing.wait(PATIENCE)


def cut_short(exchange, then=lambda exchange: None):
    response = exchange.forward()
    exchange.begin(response.status, response.getheaders())
    exchange.wfile.write(response.read()[:-5])
    then(exchange)


def hung_halfway(exchange):
    cut_short(exchange, lambda exchange: exchange.server.closing.wait(PATIENCE))


def answered(status, body="", headers=None, *, forwarded=False):
    """An answer of the proxy's own, given after the server's if `forwarded`."""

    def fault(exchange):
        if forwarded:
            exchange.forward().read()
        readable = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "*"}
        kind = "text/html" if isinstance(body, str) else "application/problem+json"
        exchange.begin(status, (readable | {"Content-Type": kind} | (headers or {})).items())
        exchange.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    return fault


def problem(status, code):
    """As Hantei refuses."""
    retryable = status in (429, 503)
    return {
        "status": status,
        "code": code,
        "detail": code,
        "rule": None,
        "retryable": retryable,
        "errors": [],
    }


def streamed(edit):
    """A stream, of which `edit(exchange, number, frame)` sends each frame. Returning True hangs up."""

    def fault(exchange):
        response = exchange.forward()
        exchange.begin(response.status, response.getheaders())
        frames = (json.loads(line.removeprefix(b"data:")) for line in response if line.startswith(b"data:"))
        for number, frame in enumerate(frames):
            if edit(exchange, number, frame):
                return

    return fault


def message(frame, event=""):
    return (
        f"{f'event: {event}' if event else ':'}\ndata: {json.dumps(frame, ensure_ascii=False)}\n\n".encode()
    )
