"""Stored documents carry a format version, and are upgraded as they are read."""

from collections.abc import Callable
from typing import Any, Final, Literal, Protocol, TypeVar

import msgspec

from hantei.sessions import refusals
from hantei.store.refusals import DATA_CORRUPT

FORMAT: Final = 1

Kind = Literal["snapshot", "entry", "work"]
Document = dict[str, Any]

MIGRATIONS: Final[dict[int, Callable[[Kind, str, Document], Document]]] = {}
"""By format, what turns a document of that format, for a ruleset, into one of the next.

Exports hold snapshots with no envelope. The one inside entry 0 is upgraded apart from its entry.
"""


class Versioned(Protocol):
    format: int


D = TypeVar("D", bound=Versioned)


def read(stored: bytes, decoder: msgspec.json.Decoder[D], kind: Kind, ruleset: str) -> D:
    """Decode a stored document. One that is newer than we know, or unreadable, is refused."""
    try:
        document = decoder.decode(stored)
        if document.format == FORMAT:
            return document
    except msgspec.MsgspecError:
        pass
    try:
        return decoder.decode(msgspec.json.encode(upgraded(msgspec.json.decode(stored), kind, ruleset)))
    except (ValueError, LookupError, TypeError) as error:
        raise DATA_CORRUPT() from error


def upgraded(document: Document, kind: Kind, ruleset: str) -> Document:
    if document["format"] > FORMAT:
        raise refusals.FORMAT_TOO_NEW(found=document["format"], known=FORMAT)
    for version in range(document["format"], FORMAT):
        document = MIGRATIONS[version](kind, ruleset, document) | {"format": version + 1}
    return document
