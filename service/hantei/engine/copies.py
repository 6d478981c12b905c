"""Imports and forks: a new session that goes on from another's state, and inherits its log."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain

import msgspec

from hantei.engine import audit, journal
from hantei.engine.export import EncodedExport, unsound
from hantei.engine.log import EVENTS_AN_INHERITED_ENTRY, LogEntry, event_decoder, read_log_entry
from hantei.engine.match import AnyMatch, Move
from hantei.engine.opening import Seed, secret_for
from hantei.engine.verification import verify
from hantei.kernel.common_commands.seating import SessionCopied
from hantei.kernel.records.text import Text
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import Script
from hantei.kernel.state.event import Emitted
from hantei.kernel.state.seats import EVERYONE, GM_SEAT, Custody
from hantei.kernel.state.table import Status


class Inheritance:
    """Turns a session's log into what its copy inherits: the events, each with its own actor and time."""

    def __init__(self) -> None:
        self._digest = hashlib.sha256()

    def take(self, entry: LogEntry) -> Iterator[bytes]:
        """What the copy stores for the original's next entry."""
        for first in range(0, len(entry.events), EVENTS_AN_INHERITED_ENTRY):
            events = entry.events[first : first + EVENTS_AN_INHERITED_ENTRY]
            kept = msgspec.json.encode(msgspec.structs.replace(entry, events=events, link=""))
            stored = journal.canonical(msgspec.json.decode(kept))
            self._digest.update(stored)
            yield stored

    def first_entry(self, match: AnyMatch, original: str) -> journal.Entry:
        """Make the match a new session's, and record its revision 0. Undo starts afresh."""
        state = match.state
        state.revision, state.status, state.undo_depth, state.may_take_back = 0, Status.OPEN, 0, None
        state.reissued_at.clear()
        state.exposed_at.clear()
        state.gm_revealed_at = 0
        for seat in state.seats:
            seat.custody = Custody.ISSUED
        sent = {"original": original, "inherited": self._digest.hexdigest()}
        move = Move([], [Emitted(None, EVERYONE, SessionCopied(original))])
        return journal.record(match, "", GM_SEAT, journal.COPY, sent, move)


@dataclass(frozen=True, slots=True)
class Imported:
    match: AnyMatch
    inherited: list[bytes]
    first_entry: journal.Entry


def imported(
    ruleset: AnyRuleset, document: EncodedExport, seed: Seed | None, script: Script | None
) -> Imported:
    """A new session from an export, which is verified and then audited as untrusted input.

    A seed or a script that is given here takes the place of the document's.
    """
    match = verify(ruleset, document).match
    if faults := audit.faults_of(match):
        problem = Text(
            f"nobody could play on from its last state ({faults[0][1]})",
            f"最終状態からはプレイを続けられません({faults[0][1]})",
        )
        raise unsound("final", problem).at(*(("final", fault) for _, fault in faults))
    inheritance = Inheritance()
    log = (readable(bytes(part), ruleset) for part in chain(document.inherited, document.entries))
    inherited = [stored for entry in log for stored in inheritance.take(entry)]

    if seed is None and script is None:
        seed, script = document.seed, document.script
    chance = match.state.chance
    chance.secret = secret_for(seed, script)
    if seed is not None or script is not None:
        match.state.test = True
        chance.position, chance.seeded, chance.script = 0, seed is not None, script
    return Imported(match, inherited, inheritance.first_entry(match, document.session))


def readable(stored: bytes, ruleset: AnyRuleset) -> LogEntry:
    """An entry of an export, which anyone can have written."""
    try:
        entry = read_log_entry(stored, ruleset)
        datetime.fromisoformat(entry.at)
        for emitted in entry.events:
            event_decoder(ruleset).decode(emitted.event).describe()
    except Exception as error:
        problem = Text("its log has an event that we cannot tell", "ログに読めないイベントがあります")
        raise unsound("entries", problem) from error
    return entry
