"""Six-character Sword World PBC tables, laid through the API."""

import asyncio
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from ..plan import CONNECTIONS
from . import http
from .trial import Failed

SESSIONS: Final = "/api/v1/sword-world-pbc/sessions"
CHARACTERS: Final = 6


def _abilities(*scores: int) -> dict[str, int]:
    return dict(
        zip(("dexterity", "agility", "intelligence", "strength", "life", "mind"), scores, strict=True)
    )


NEWCOMERS: Final = [
    {
        "name": "Edda",
        "abilities": _abilities(17, 16, 13, 12, 14, 14),
        "goodSuit": "HEARTS",
        "skills": [{"skill": "RANGER", "level": 3}, {"skill": "SAGE", "level": 1}],
        "weapons": [{"name": "Longbow", "key": 17}],
        "armour": {"key": 6},
        "experience": 1000,
    },
    {
        "name": "Finn",
        "abilities": _abilities(14, 12, 10, 20, 18, 11),
        "goodSuit": "CLUBS",
        "skills": [{"skill": "FIGHTER", "level": 3}, {"skill": "BARD", "level": 1}],
        "weapons": [{"name": "Poleaxe", "key": 25}],
        "armour": {"key": 20},
        "experience": 1000,
    },
]
"""Who join the demo's four."""


@dataclass(eq=False)
class Table:
    id: str
    token: str
    """Of the one seat that plays."""
    character: str
    revision: int
    all_tokens: list[str] = field(default_factory=list)
    early: set[int] = field(default_factory=set)
    """Revisions that were answered before an older one was."""

    def advance(self, revision: int) -> None:
        """Each command must make a revision of its own."""
        if revision <= self.revision or revision in self.early:
            raise Failed(f"two commands were answered with revision {revision}")
        self.early.add(revision)
        while self.revision + 1 in self.early:
            self.revision += 1
            self.early.remove(self.revision)


def require_no_gaps(tables: Iterable[Table]) -> None:
    for table in tables:
        if table.early:
            raise Failed(f"no command was answered with revision {table.revision + 1}")


async def lay(port: int, count: int) -> deque[Table]:
    tables: deque[Table] = deque()
    wanted = iter(range(count))

    async def keep_laying(connection: http.Connection) -> None:
        for _ in wanted:
            tables.append(await _lay_one(connection))

    async with http.connections(port, CONNECTIONS) as connections:
        await asyncio.gather(*map(keep_laying, connections))
    return tables


async def _lay_one(connection: http.Connection) -> Table:
    created = await connection.json(http.post(SESSIONS, {"demo": True}))
    path, master, seats = f"{SESSIONS}/{created['id']}", created["token"], created["seats"]
    for sheet in NEWCOMERS:
        seats.append(await connection.json(http.post(f"{path}/seats", {"name": sheet["name"]}, master)))
        joined = await connection.json(http.post(f"{path}/commands/add-character", sheet, seats[-1]["token"]))
    tokens = [master, *(seat["token"] for seat in seats)]
    return Table(
        created["id"], tokens[-1], joined["view"]["characters"][-1]["id"], joined["revision"], tokens
    )
