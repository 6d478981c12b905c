"""What the REST and GraphQL drivers share: the seats' tokens, and a cache of the latest answers."""

from abc import ABC, abstractmethod
from typing import Any

import httpx

from hantei.kernel.ruleset import AnyRuleset
from hantei.testing.drivers import Denied, Json, Stuck


class ApiDriver(ABC):
    def __init__(self, ruleset: AnyRuleset, http: httpx.Client) -> None:
        self.ruleset, self.http = ruleset, http
        self.tokens: dict[str, str] = {}
        self.told: dict[str, Any] = {}
        self.views: dict[str, Any] = {}
        self.latest = "0"

    def open(self, body: Json, uploads: list[Json]) -> dict[str, str]:
        try:
            for upload in uploads:
                self.upload(upload)
            created = self._create(body)
        except Denied:
            self._require_ruleset()
            raise
        self.id: str = created["id"]
        self.tokens = {"gm": created["token"]} | {seat["id"]: seat["token"] for seat in created["seats"]}
        return {seat["name"]: seat["id"] for seat in created["seats"]}

    def add_seat(self, name: str, role: str) -> str:
        seat: dict[str, str] = self._add_seat({"name": name, "role": role})
        self.tokens[seat["id"]] = seat["token"]
        self.views = {}
        return seat["id"]

    def command(self, seat: str, name: str, body: Json) -> None:
        self.views = {}
        result = self._command(seat, name, body)
        self.told, self.views = {seat: result["events"]}, {seat: result["view"]}
        self.latest = f"{result['revision']}.0"

    def view(self, seat: str) -> Any:
        if seat not in self.views:
            self.views[seat] = self._view(seat)
        return self.views[seat]

    def latest_events(self, seat: str) -> Any:
        if seat in self.told:
            return self.told[seat]
        pages = [self._events(seat, self.latest)]
        while pages[-1]["hasMore"]:
            pages.append(self._events(seat, pages[-1]["cursor"]))
        return [event for page in pages for event in page["events"]]

    def _headers(self, seat: str | None) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.tokens[seat]}"} if seat else {}

    def _require_ruleset(self) -> None:
        """A server that lacks it says only that some route or type is unknown."""
        if self.http.get(f"/api/v1/{self.ruleset.id}/rules").status_code == 404:
            raise Stuck(f"the server does not serve {self.ruleset.id}: install it there, as a plug-in")

    @abstractmethod
    def upload(self, body: Json) -> Any: ...

    @abstractmethod
    def _create(self, body: Json) -> Any: ...

    @abstractmethod
    def _add_seat(self, body: Json) -> Any: ...

    @abstractmethod
    def _command(self, seat: str, name: str, body: Json) -> Any: ...

    @abstractmethod
    def _view(self, seat: str) -> Any: ...

    @abstractmethod
    def _events(self, seat: str, after: str) -> Any:
        """One page of them."""
