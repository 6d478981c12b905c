"""The keys by which clients' caches tell objects apart.

An `id` is unique only where it stands: `character-1` is in every session, each seat sees it differently, two
books may have a card of one id, and an event keeps a copy as it once was. So a `globalId` is the path to its
object, such as `SESSION/seat-1/view/characters/character-1`, and needs no knowledge of any game.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Final
from urllib.parse import quote

import msgspec

from hantei.api import answers
from hantei.api.operation import Call

FIELD: Final = "globalId"
DESCRIPTION: Final = (
    "An opaque key for a client's cache. Unlike an `id`, it differs between sessions, and between seats."
)
OF_THE_TABLE: Final = (answers.SessionState, answers.CommandResult, answers.Frame, answers.EventPage)
"""Their `view` and `events` are the same objects, so that each of these answers updates the others."""


def of_answer(call: Call, result: object) -> str:
    operation = call.operation
    reader = [call.seated.session.id, call.seated.seat] if call.seated else []
    if reader and isinstance(result, OF_THE_TABLE):
        return "/".join(reader)
    parts = [*reader, operation.name, *map(_escaped, call.path.values())]
    if operation.body and not operation.mutates:  # What a query tells of an object depends on the question.
        parts.append(hashlib.sha256(msgspec.json.encode(call.input)).hexdigest()[:16])
    return of_value("/".join(parts), result)


def of_value(place: str, value: object) -> str:
    """The key of what a field holds. `place` is its owner's key and the field's name."""
    own = _own_id(value)
    return place if own is None else f"{place}/{own}"


def of_items(place: str, items: Iterable[Any]) -> Iterator[tuple[Any, str]]:
    """Each item with its key. One with no id goes by its index, and the repeats of an id are numbered."""
    seen: Counter[str] = Counter()
    for index, item in enumerate(items):
        own = _own_id(item) or str(index)
        yield item, f"{place}/{own};{seen[own]}" if seen[own] else f"{place}/{own}"
        seen[own] += 1


@dataclass(slots=True)
class Keyed:
    """An object with its key, for graphql-core, which tells a field nothing of what is above its owner."""

    value: Any
    key: str


def keyed(value: object, key: str) -> Any:
    if isinstance(value, list):
        return [keyed(*each) for each in of_items(key, value)]
    return None if value is None else Keyed(value, key)


def unkeyed(value: Any) -> Any:
    return value.value if type(value) is Keyed else value


def _own_id(value: object) -> str | None:
    """An event is a dict, and is known by its cursor."""
    own = value.get("cursor", value.get("id")) if isinstance(value, dict) else getattr(value, "id", None)
    return None if own is None else _escaped(own)


def _escaped(part: object) -> str:
    return quote(str(part), safe="")
