"""Checking a whole export: its secret, every link and draw, and a replay of every command."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from hantei.conformance import invariants
from hantei.engine.local import LocalTable
from hantei.engine.match import AnyMatch, Match, Move
from hantei.engine.opening import opening_type
from hantei.kernel.records.model import Model
from hantei.kernel.records.reason import Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import ChanceState, Source, fingerprint, from_stream
from hantei.kernel.state.shelf import Works, at_hand, work_id
from hantei.kernel.state.table import TableState
from hantei.sessions import formats, journal, refusals


class Export(Model):
    """A whole session, secrets and all."""

    format: int
    """The version of this layout."""
    whole: bool
    """True, where a seat's export of what it has seen says false."""
    ruleset: str
    """The ruleset's id."""
    session: str
    """The session's id."""
    revision: int
    """The revision that it goes up to."""
    secret_hash: str
    """The SHA-256 of the secret, as every seat has been shown from the start."""
    secret: str
    """The secret from which chance was drawn and the journal linked, in hexadecimal."""
    entries: list[Any]
    """The journal, exactly as it was stored."""
    final: Any
    """The state at that revision."""
    works: Any
    """The books or other shelved works that the session used, by id."""


@dataclass(frozen=True)
class Verdict:
    entries: int
    draws: int
    """How many draws were checked against the secret."""
    unchecked_draws: int
    """How many came from a script or from real dice."""
    replayed: bool


def verify(ruleset: AnyRuleset, document: Export) -> Verdict:
    """Raises a refusal that names the first entry to have been altered."""
    try:
        return _verify(ruleset, document)
    except (ValueError, LookupError, TypeError) as error:
        raise _unsound("", f"its parts do not fit together ({error})") from error


def trusted_match(ruleset: AnyRuleset, document: Export) -> AnyMatch:
    """The export's last state, fit to play on. Anyone can forge a chain, so the state is audited too."""
    verify(ruleset, document)
    try:
        match = final_match(ruleset, document)
        with at_hand(match.works):
            invariants.table_is_sound(match)
            for entry in entries_of(document):
                for told in entry.events:
                    msgspec.convert(told.event, ruleset.events[told.event["type"]]).describe()
    except Exception as error:
        raise _unsound("final", f"nobody could play on from its last state ({error})") from error
    return match


def final_match(ruleset: AnyRuleset, document: Export) -> AnyMatch:
    return _match(ruleset, document.final, document.format, _works(ruleset, document))


def replayed_match(ruleset: AnyRuleset, document: Export) -> AnyMatch:
    """The state that the export's commands lead to."""
    entries = entries_of(document)
    if not _can_replay(ruleset, entries):
        raise refusals.CANNOT_REPLAY()
    *_, table = _replay(ruleset, document, entries)
    return table.match


def entries_of(document: Export) -> list[journal.Entry]:
    return [journal.read_entry(msgspec.json.encode(each), document.ruleset) for each in document.entries]


def works_named_in(document: Export) -> set[str]:
    """Whatever in the journal looks like a work's id."""
    named = (re.findall(rb'"([0-9a-f]{32})"', msgspec.json.encode(each)) for each in document.entries)
    return {found.decode() for each in named for found in each}


def _verify(ruleset: AnyRuleset, document: Export) -> Verdict:
    if document.ruleset != ruleset.id:
        raise _unsound("ruleset", f"it is a session of {document.ruleset}")
    if document.format > formats.FORMAT:
        raise _unsound("format", f"it is from a later Hantei, and this one reads up to {formats.FORMAT}")
    chance = ChanceState(bytes.fromhex(document.secret))
    if fingerprint(chance.secret) != document.secret_hash:
        raise _unsound("secret", "the secret is not the one whose hash was published")

    entries, link = [], ""
    for revision, stored in enumerate(document.entries):
        if not isinstance(stored, dict) or journal.link(chance.secret, stored | {"link": link}) != stored.get(
            "link"
        ):
            raise _altered(revision, "its link does not follow")
        entries.append(_entry(stored, revision, ruleset))
        link = entries[-1].link
    if len(entries) != document.revision + 1 or not entries or entries[0].opening is None:
        raise _altered(len(entries), "the journal does not run from the opening to its stated revision")

    opening = _opening_match(ruleset, document).state
    if not opening.test and all(entry.command != "close" for entry in entries):
        raise _altered(len(entries), "the journal stops before the session was closed")
    chance.position = 0 if entries[0].command == journal.OPEN else opening.chance.position
    replayable = _can_replay(ruleset, entries)
    replay = _replay(ruleset, document, entries) if replayable else iter(())
    table, streamed = None, 0
    for entry in entries:
        for draw in entry.draws:
            streamed += draw.source is Source.STREAM
            if draw.source is Source.STREAM and from_stream(chance, draw.out_of) != draw.value:
                raise _altered(entry.revision, "a draw is not what the secret gives")
        table = next(replay, None)
    if table and not _same(_state_of(table.match), _state_of(final_match(ruleset, document))):
        raise _unsound("final", "the last state is not what the commands lead to")
    return Verdict(len(entries), streamed, sum(len(entry.draws) for entry in entries) - streamed, replayable)


def _entry(stored: object, revision: int, ruleset: AnyRuleset) -> journal.Entry:
    try:
        entry = journal.read_entry(msgspec.json.encode(stored), ruleset.id)
    except Refused as refused:
        raise _altered(revision, "it is not a journal entry") from refused
    if entry.revision != revision or any(not 1 <= draw.value <= draw.out_of < 2**32 for draw in entry.draws):
        raise _altered(revision, "its numbers are out of place")
    return entry


def _can_replay(ruleset: AnyRuleset, entries: list[journal.Entry]) -> bool:
    return all(entry.rules_version == ruleset.version for entry in entries)


def _replay(
    ruleset: AnyRuleset, document: Export, entries: list[journal.Entry]
) -> Iterator[LocalTable[Any, Any]]:
    """The table after each entry, once that entry is known to be what its command gives."""
    first = entries[0]
    match = _opening_match(ruleset, document)
    if first.command == journal.OPEN:
        opening = msgspec.convert(first.input, opening_type(ruleset))
        reopened, move = Match.open(ruleset, opening, bytes.fromhex(document.secret))
        if not (_gives(move, first) and _same(_state_of(reopened), _state_of(match))):
            raise _altered(0, "the table does not open like this")
    table = LocalTable(match)
    yield table
    for entry in entries[1:]:
        try:
            move = table.play(entry.seat, msgspec.convert(entry.input, ruleset.journalled[entry.command]))
        except Exception as error:
            raise _altered(entry.revision, f"its command cannot be played there ({error})") from error
        if not _gives(move, entry):
            raise _altered(entry.revision, "its command gives other draws or events")
        yield table


def _gives(move: Move, entry: journal.Entry) -> bool:
    return move.draws == entry.draws and _same(move.events, entry.events)


def _same(one: object, other: object) -> bool:
    return msgspec.json.encode(one, order="sorted") == msgspec.json.encode(other, order="sorted")


def _state_of(match: AnyMatch) -> journal.State:
    return journal.State(match.state, match.game)


def _opening_match(ruleset: AnyRuleset, document: Export) -> AnyMatch:
    first = msgspec.json.decode(msgspec.json.encode(document.entries[0]))
    return _match(ruleset, first["opening"], first["format"], _works(ruleset, document))


def _match(ruleset: AnyRuleset, state: object, version: int, works: Works) -> AnyMatch:
    plain = msgspec.json.decode(msgspec.json.encode(state), type=dict[str, Any])
    snapshot = formats.upgraded(plain | {"format": version}, "snapshot", ruleset.id)
    table = msgspec.json.decode(msgspec.json.encode(snapshot["table"]), type=TableState)
    game = msgspec.json.decode(msgspec.json.encode(snapshot["game"]), type=ruleset.stored_game)
    return Match(ruleset, table, game, works)


def _works(ruleset: AnyRuleset, document: Export) -> Works:
    works = {}
    for claimed, content in msgspec.json.decode(
        msgspec.json.encode(document.works), type=dict[str, Any]
    ).items():
        if not ruleset.shelf:
            raise _unsound("works", "this ruleset has none")
        shelved = formats.upgraded({"format": document.format, "work": content}, "work", ruleset.id)
        work = works[claimed] = msgspec.json.decode(
            msgspec.json.encode(shelved["work"]), type=ruleset.shelf.work
        )
        if work_id(content) != claimed:
            raise _unsound(f"works.{claimed}", "its content does not hash to its id")
        ruleset.shelf.check(work)
    return works


def _altered(revision: int, problem: str) -> Refused:
    return refusals.BAD_EXPORT(problem=f"entry {revision} was altered: {problem}").at(
        (f"entries[{revision}]", problem)
    )


def _unsound(field: str, problem: str) -> Refused:
    return refusals.BAD_EXPORT(problem=problem).at((field, problem))
