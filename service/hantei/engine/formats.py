"""Stored documents carry Hantei's format and their ruleset's state version, and are upgraded when read."""

from collections.abc import Callable
from typing import Final, Literal, Protocol, TypeVar

import msgspec

from hantei.engine import refusals
from hantei.kernel.ruleset import AnyRuleset, Document

FORMAT: Final = 2
WORK_FORMAT: Final = 1
"""The format in which works last changed. They are stored in it, so that older replicas can read them."""

Kind = Literal["snapshot", "entry", "work"]

MIGRATIONS: Final[dict[int, Callable[[Kind, Document], Document]]] = {}
"""By format, what turns a document of that format into one of the next.

A format that only adds fields with defaults needs none. Exports hold snapshots with no envelope, and the
one inside entry 0 is upgraded apart from its entry.
"""


class Versioned(Protocol):
    format: int

    @property
    def state_version(self) -> int: ...


D = TypeVar("D", bound=Versioned)


def read(stored: bytes, decoder: msgspec.json.Decoder[D], kind: Kind, ruleset: AnyRuleset) -> D:
    """Decode a stored document. One that is newer than we know, or unreadable, is refused."""
    try:
        document = decoder.decode(stored)
        if _is_current(document.format) and (
            kind == "work" or document.state_version == ruleset.state_version
        ):
            document.format = FORMAT
            return document
    except msgspec.MsgspecError:
        pass
    try:
        return decoder.decode(msgspec.json.encode(upgraded(msgspec.json.decode(stored), kind, ruleset)))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise refusals.DATA_CORRUPT() from error


def upgraded(document: Document, kind: Kind, ruleset: AnyRuleset) -> Document:
    found = document["format"]
    if found > FORMAT:
        raise refusals.FORMAT_TOO_NEW(found=found, known=FORMAT)
    if found < 1:
        raise ValueError(f"there is no format {found}")
    for version in range(found, FORMAT):
        if migrate := MIGRATIONS.get(version):
            document = migrate(kind, document)
    document["format"] = FORMAT
    if kind != "work":
        _migrate_for_ruleset(document, kind, ruleset)
    return document


def _is_current(found: int) -> bool:
    """Whether a document of this format is read as it stands."""
    return found == FORMAT or (1 <= found < FORMAT and all(version < found for version in MIGRATIONS))


def _migrate_for_ruleset(document: Document, kind: Kind, ruleset: AnyRuleset) -> None:
    versioned = document["table"] if kind == "snapshot" else document
    found = versioned.get("stateVersion", 0)
    if found > ruleset.state_version:
        raise refusals.RULESET_TOO_OLD(id=ruleset.id)
    for migration in ruleset.migrations[found:]:
        if kind == "snapshot":
            document["game"] = migration.game(document["game"])
        else:
            for emitted in document["events"]:
                emitted["event"] = migration.event(emitted["event"])
    versioned["stateVersion"] = ruleset.state_version
