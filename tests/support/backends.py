"""A backend on a running server, with its webhooks and its stream of notices."""

from contextlib import contextmanager

from tests.support.live import frames
from tests.support.servers import wait_until
from tests.support.table import Table, ok

NAMES = [f"backend{number}" for number in range(80)]
BACKEND_KEYS = ",".join(f"{name}:key-of-{name}-0123456789" for name in NAMES)


class Backend:
    def __init__(self, server, name=NAMES[0]):
        self.server, self.name = server, name
        self.headers = {"X-API-Key": f"key-of-{name}-0123456789"}

    def request(self, method, path="", key=None, **more):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return self.server.http.request(method, "/api/v1/webhooks" + path, headers=headers, **more)

    def add(self, url, **body):
        return ok(self.request("POST", json={"url": url, **body}))

    def get(self, webhook, path="", **params):
        return ok(self.request("GET", f"/{webhook['id']}{path}", params=params))

    def post(self, webhook, path, key=None, **body):
        return self.request("POST", f"/{webhook['id']}{path}", key, json=body)

    def wait_for(self, webhook, **state):
        wait_until(lambda: state.items() <= self.get(webhook).items(), state)

    def open(self, ruleset="cho-han", **body):
        return Table.open(self.server, ruleset, self.headers, **body)

    def close_one(self):
        """A session whose only notice is `session.closed`."""
        table = self.open()
        ok(table.request("gm", "POST", "/close"))
        return table

    def request_stream(self, headers=None, **params):
        return self.server.http.stream(
            "GET", "/api/v1/notices/stream", headers=self.headers | (headers or {}), params=params
        )

    @contextmanager
    def stream(self, headers=None, **params):
        with self.request_stream(headers, **params) as response:
            assert response.status_code == 200, response.read()
            yield frames(response)


def take(stream, count):
    """At least so many notices, and the cursor after them."""
    notices = []
    for frame in stream:
        notices += frame["notices"]
        if len(notices) >= count:
            return notices, frame["cursor"]
    raise AssertionError(f"the stream ended after {notices}")
