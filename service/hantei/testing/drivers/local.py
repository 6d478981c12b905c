"""A scenario's table, in this process."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hantei.kernel.records.model import through_json
from hantei.kernel.records.reason import Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.tables import open_table
from hantei.testing.drivers import Denied, Json


@contextmanager
def _denying() -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise Denied(through_json(refused.told("en"))) from refused


class LocalDriver:
    def __init__(self, ruleset: AnyRuleset) -> None:
        self.ruleset = ruleset
        self.latest: str | None = None

    @_denying()
    def open(self, body: Json, uploads: list[Json]) -> dict[str, str]:
        self.table = open_table(self.ruleset, uploads=uploads, **body)
        return {seat.name: seat.id for seat in self.table.seats if not seat.is_gm}

    @_denying()
    def add_seat(self, name: str, role: str) -> str:
        return self.table.add_seat(name, role).id

    @_denying()
    def command(self, seat: str, name: str, body: Json) -> None:
        self.latest = f"{self.table.play(seat, name, body).revision}.0"

    @_denying()
    def query(self, seat: str, name: str, body: Json) -> Any:
        return through_json(self.table.ask(seat, name, body))

    @_denying()
    def upload(self, body: Json) -> Any:
        return through_json(self.table.upload(body))

    def view(self, seat: str) -> Any:
        return through_json(self.table.view(seat))

    def actions(self, seat: str) -> Any:
        return through_json(self.table.actions(seat))

    def latest_events(self, seat: str) -> Any:
        return through_json(self.table.events(seat, self.latest))
