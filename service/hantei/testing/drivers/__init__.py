"""One table, driven in the same way in process or through either API. Every answer is plain JSON data."""

from typing import Any, Protocol

Json = dict[str, Any]


class Stuck(Exception):
    """The scenario cannot go on, for the reason given."""


class Denied(Stuck):
    """A refusal, as JSON data."""

    def __init__(self, refusal: Json) -> None:
        rule = f" ({refusal['rule']})" if refusal.get("rule") else ""
        faults = [f"{fault['field']}: {fault['message']}" for fault in refusal.get("errors") or []]
        detail = [refusal["detail"], *(fault for fault in faults if fault not in refusal["detail"])]
        super().__init__(f"it was refused with {refusal['code']}{rule}: {'; '.join(detail)}")
        self.refusal = refusal


class Driver(Protocol):
    def open(self, body: Json, uploads: list[Json]) -> dict[str, str]:
        """Open the table, and give the ids of its seats by name, less the GM's."""

    def add_seat(self, name: str, role: str) -> str: ...

    def command(self, seat: str, name: str, body: Json) -> None: ...

    def query(self, seat: str, name: str, body: Json) -> Any: ...

    def upload(self, body: Json) -> Any: ...

    def view(self, seat: str) -> Any: ...

    def actions(self, seat: str) -> Any: ...

    def latest_events(self, seat: str) -> Any:
        """What the seat has been told since just before the latest command."""
