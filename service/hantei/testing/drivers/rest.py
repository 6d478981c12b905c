"""A scenario's table, on a server, over REST."""

from typing import Any

from hantei.testing.drivers import Denied, Json
from hantei.testing.drivers.api import ApiDriver


class RestDriver(ApiDriver):
    def query(self, seat: str, name: str, body: Json) -> Any:
        return self._send(
            "POST", f"/queries/{name}", None if name in self.ruleset.queries else seat, json=body
        )

    def upload(self, body: Json) -> Any:
        assert self.ruleset.shelf
        return self._send("POST", f"/{self.ruleset.shelf.name}", json=body)

    def actions(self, seat: str) -> Any:
        return self._send("GET", "/actions", seat)["actions"]

    def _create(self, body: Json) -> Any:
        return self._send("POST", "/sessions", json=body)

    def _add_seat(self, body: Json) -> Any:
        return self._send("POST", "/seats", "gm", json=body)

    def _command(self, seat: str, name: str, body: Json) -> Any:
        return self._send("POST", f"/commands/{name}", seat, json=body)

    def _view(self, seat: str) -> Any:
        return self._send("GET", "", seat)["view"]

    def _events(self, seat: str, after: str) -> Any:
        return self._send("GET", "/events", seat, params={"after": after})

    def _send(self, method: str, path: str, seat: str | None = None, **sent: Any) -> Any:
        """The path is the session's if a seat sends, and otherwise the ruleset's."""
        base = f"/api/v1/{self.ruleset.id}" + (f"/sessions/{self.id}" if seat else "")
        response = self.http.request(method, base + path, headers=self._headers(seat), **sent)
        if response.headers.get("content-type") == "application/problem+json":
            raise Denied(response.json())
        return response.raise_for_status().json()
