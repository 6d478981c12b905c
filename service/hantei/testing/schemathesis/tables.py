"""Demo tables on the server under test, each played to where an operation is allowed."""

import time
from dataclasses import dataclass, field
from typing import Any, Final

import httpx

from hantei.api.operation import Operation
from hantei.conformance.tour import SEED, Turn, tour
from hantei.kernel import GM_SEAT
from hantei.kernel.records.model import kebab
from hantei.kernel.requests.actions import as_input

TTL_SECONDS: Final = 3600
"""The server then deletes a table. Until then, the command that reproduces a failure works."""


@dataclass
class Table:
    id: str
    token: str
    """That of the seat which is to act."""
    example: dict[str, Any]
    """An input that is accepted here, if the operation is a command and the tour has one."""
    opened: float = field(default_factory=time.monotonic)

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() - self.opened < TTL_SECONDS / 2


def open_table_for(operation: Operation, http: httpx.Client) -> Table:
    assert operation.ruleset
    sessions = f"/api/v1/{operation.ruleset.id}/sessions"
    created = _answer(http.post(sessions, json={"demo": True, "seed": SEED, "ttlSeconds": TTL_SECONDS}))
    tokens = {GM_SEAT: created["token"]} | {seat["id"]: seat["token"] for seat in created["seats"]}

    def send(seat: str, path: str, body: object) -> None:
        headers = {"Authorization": f"Bearer {tokens[seat]}", "Prefer": "return=minimal"}
        _answer(http.post(f"{sessions}/{created['id']}/{path}", json=body, headers=headers))

    turns: list[Turn] = tour(operation.ruleset).get(operation.path.partition("/commands/")[2], [])
    for seat, command in turns[:-1]:
        send(seat, f"commands/{kebab(type(command).__name__)}", as_input(command))
    if operation.streams:  # Only a closed session's stream ends.
        send(GM_SEAT, "close", None)
    if not turns:
        return Table(created["id"], tokens[GM_SEAT], {})
    return Table(created["id"], tokens[turns[-1].seat], as_input(turns[-1].command))


def _answer(response: httpx.Response) -> Any:
    if not response.is_success:
        raise RuntimeError(
            f"Hantei's hooks could not set up a table: {response.status_code} {response.text}\n"
            "The server must be of the same release as the hooks, and have no rate limits. "
            "If it takes API keys, give Schemathesis one with -H 'X-API-Key: KEY'."
        )
    return response.json()
