"""A session as it is stored: an envelope, which undo leaves alone, and a game."""

from enum import auto
from functools import cache
from typing import Any, Generic

import msgspec

from hantei.engine import formats
from hantei.kernel.records.model import Model
from hantei.kernel.records.term import Term
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.game import G
from hantei.kernel.state.table import Status, TableState
from hantei.sessions import refusals
from hantei.sessions.bot_pace import BotPace
from hantei.sessions.clock import Clock, Timing
from hantei.sessions.invitations import Invitation


class Lineage(Term):
    """How a session came to be. The mark is for ever."""

    CREATED = auto()
    IMPORTED = auto()
    FORKED = auto()


class Usage(Model):
    """How much of a session's limits one seat has used."""

    revisions: int = 0
    journal_bytes: int = 0


class Envelope(Model, omit_defaults=True):
    """What the rules do not see. Nothing of it enters the journal, so nothing of it is exported."""

    id: str
    lineage: Lineage
    owner: str | None
    created_at: str
    ttl_seconds: int | None
    ticket_key: bytes
    link: str = ""
    """The link of the journal's latest entry."""
    token_hashes: dict[str, str] = {}
    """By seat."""
    external_ids: dict[str, str] = {}
    """By seat."""
    inherited: int = 0
    """In a copy, how many entries of the original's log come before revision 0."""
    usage: dict[str, Usage] = {}
    """By seat."""
    exempt_revisions: int = 0
    """The changes of token, which count against no limit."""
    timing: Timing | None = None
    """None only as format 1 stored it."""
    bots: BotPace | None = None
    """From when a seat is first a bot's."""
    decided: bool = False
    """Whether the game had an outcome when its backend was last told of it."""
    title: str | None = None
    metadata: Any = None
    """The backend's own, which no seat is shown."""
    character_labels: dict[str, str] = {}
    """By character, the backend's id for it."""
    invitations: list[Invitation] = []

    @property
    def clock(self) -> Clock | None:
        return self.timing.clock if self.timing else None


class Snapshot(Model, Generic[G]):
    format: int
    envelope: Envelope
    table: TableState
    game: G

    @property
    def state_version(self) -> int:
        return self.table.state_version


AnySnapshot = Snapshot[Any]


class Outline(msgspec.Struct):
    """What can be read of a snapshot cheaply, whatever its ruleset and format."""

    ruleset: str
    status: str = Status.OPEN


class _Outlined(msgspec.Struct):
    table: Outline


def outline_of(stored: bytes) -> Outline | None:
    try:
        return msgspec.json.decode(stored, type=_Outlined).table
    except msgspec.MsgspecError:
        return None


def ruleset_of(stored: bytes) -> str | None:
    return outline.ruleset if (outline := outline_of(stored)) else None


def read_snapshot(stored: bytes | None, ruleset: AnyRuleset) -> AnySnapshot:
    """Decode a snapshot afresh, which is far cheaper than copying one."""
    if stored is not None:
        try:
            snapshot = formats.read(stored, _decoder(ruleset), "snapshot", ruleset)
            if snapshot.table.ruleset == ruleset.id:
                return snapshot
        except Exception:
            if ruleset_of(stored) in (None, ruleset.id):
                raise
    raise refusals.UNKNOWN_SESSION()


@cache
def _decoder(ruleset: AnyRuleset) -> msgspec.json.Decoder[AnySnapshot]:
    return msgspec.json.Decoder(Snapshot[ruleset.stored_game])  # type: ignore[name-defined]
