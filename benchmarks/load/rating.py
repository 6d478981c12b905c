"""The command under test: a player turns up the deck's top card and reads the rating table with it."""

import os
from collections import deque
from collections.abc import Awaitable, Callable
from gzip import decompress
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec

from . import http
from .tables import CHARACTERS, SESSIONS, Table
from .trial import Failed

DOCUMENTS: Final = Path(__file__).with_name("documents")
SELECTIONS: Final = (DOCUMENTS / "selections.graphql").read_text()
MUTATION: Final = (DOCUMENTS / "play.graphql").read_text() + SELECTIONS
READ: Final = {"key": 25, "bonus": 6, "criticalValue": 13}
"""No card makes a critical of 13, so the read never waits for another and can be repeated for ever."""


class Checked(msgspec.Struct, rename="camel", gc=False):
    """The part of an answer that is looked at. The rest has only to be JSON."""


class Event(Checked):
    type: str
    text: str


class Character(Checked):
    id: str
    hand: list[msgspec.Raw] | None


class View(Checked):
    characters: list[Character]


class Played(Checked):
    revision: int
    events: list[Event]
    view: View
    replayed: bool = False


class Data(Checked):
    pbc_read_rating: Played


class Response(Checked, forbid_unknown_fields=True):
    data: Data


C = TypeVar("C", bound=Checked)
Play = Callable[[http.Connection, Table], Awaitable[Played]]


async def over_rest(connection: http.Connection, table: Table, *, gzip: bool = False) -> Played:
    path = f"{SESSIONS}/{table.id}/commands/read-rating"
    answer = await connection.ask(http.post(path, _input(table), table.token, _key(), gzip=gzip))
    return checked(decoded(decompress(answer) if gzip else answer, Played), table)


async def over_graphql(connection: http.Connection, table: Table) -> Played:
    answer = await connection.ask(http.post("/graphql", as_graphql(table), table.token))
    return checked(decoded(answer, Response).data.pbc_read_rating, table)


def as_graphql(table: Table) -> dict[str, Any]:
    return {"query": MUTATION, "variables": {"session": table.id, "input": _input(table), "key": _key()}}


async def at_next_table(play: Play, connection: http.Connection, tables: deque[Table]) -> Played:
    """Play at the table that has waited longest. Nobody else does until it is back in the queue."""
    table = tables.popleft()
    played = await play(connection, table)
    tables.append(table)
    return played


def decoded(answer: bytes | str, shape: type[C]) -> C:
    try:
        return msgspec.json.decode(answer, type=shape)
    except msgspec.DecodeError as error:
        raise Failed(f"{error} in the answer {answer!r:.1000}") from None


def checked(played: Played, table: Table) -> Played:
    if played.replayed or not is_resolved(played.events):
        raise Failed(f"the rating table was not read: {played}")
    require_own_hand_only(played.view, table)
    table.advance(played.revision)
    return played


def is_resolved(events: list[Event]) -> bool:
    return [event.type for event in events[-2:]] == ["RatingRead", "RatingResolved"]


def require_own_hand_only(view: View, table: Table) -> None:
    if len(view.characters) != CHARACTERS or [it.id for it in view.characters if it.hand] != [
        table.character
    ]:
        raise Failed(f"the view is not that of {table.character} at a full table: {view}")


def _input(table: Table) -> dict[str, Any]:
    return {"character": table.character, **READ}


def _key() -> str:
    return os.urandom(16).hex()
