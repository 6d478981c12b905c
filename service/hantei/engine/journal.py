"""The journal: one entry for each revision, each linked to the one before under the session's secret."""

import hmac
import time
from functools import cache, lru_cache
from typing import Any, Final

import msgspec

from hantei.engine import formats
from hantei.engine.match import AnyMatch, Match, Move
from hantei.engine.opening import Opening, as_sent, secret_for
from hantei.kernel.records.model import Model, kebab, through_json
from hantei.kernel.requests.actions import as_input
from hantei.kernel.requests.command import Command
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import Draw
from hantei.kernel.state.event import Emitted
from hantei.kernel.state.seats import GM_SEAT

OPEN: Final = "open"
COPY: Final = "copy"
STATE: Final = "state"
"""Entry 0's command: a session was created, was imported or forked, or was opened from an edited state."""


class State(Model):
    """A session at one revision, less its envelope."""

    table: Any
    game: Any


class Sent(Model):
    """A command, by its name and input."""

    command: str
    input: Any


class Entry(Model, omit_defaults=True):
    format: int
    revision: int
    at: str
    rules_version: int
    seat: str
    command: str
    input: Any
    draws: list[Draw]
    events: list[Emitted[Any]]
    link: str
    opening: State | None = None
    """In entry 0, the state that play began from."""
    state_version: int = 0
    stand_in_moves: list[Sent] = []
    """In a timeout, what was played for the absentee."""


_decoder = msgspec.json.Decoder(Entry)
_sorted_json = msgspec.json.Encoder(order="sorted").encode


def canonical(value: object) -> bytes:
    """Compact JSON with sorted keys."""
    try:
        return _sorted_json(value)
    except TypeError:  # msgspec sorts only string keys, which numbers become once they have been JSON.
        return _sorted_json(through_json(value))


def now() -> str:
    second, millisecond = divmod(time.time_ns() // 1_000_000, 1000)
    return f"{_to_the_second(second)}.{millisecond:03}Z"


@lru_cache(maxsize=1)
def _to_the_second(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))


def opened(ruleset: AnyRuleset, opening: Opening) -> tuple[AnyMatch, Entry]:
    """A new table, and its entry 0."""
    match, move = Match.open(ruleset, opening, secret_for(opening.seed, opening.script))
    return match, record(match, "", GM_SEAT, OPEN, as_sent(opening), move)


@cache
def name_of(command: type[Command[Any, Any]]) -> str:
    return kebab(command.__name__)


def played(match: AnyMatch, previous_link: str, seat: str, command: Command[Any, Any], move: Move) -> Entry:
    """The entry for a command that has just been played."""
    return record(match, previous_link, seat, name_of(type(command)), as_input(command), move)


def is_of(entry: Entry, command: Command[Any, Any]) -> bool:
    """Whether an entry records this very command, whichever release wrote it."""
    try:
        return (
            entry.command == name_of(type(command)) and msgspec.convert(entry.input, type(command)) == command
        )
    except msgspec.ValidationError:
        return False


def record(match: AnyMatch, previous_link: str, seat: str, command: str, sent: Any, move: Move) -> Entry:
    state = match.state
    entry = Entry(
        format=formats.FORMAT,
        revision=state.revision,
        at=now(),
        rules_version=match.ruleset.version,
        seat=seat,
        command=command,
        input=sent,
        draws=move.draws,
        events=move.events,
        link=previous_link,
        opening=None if state.revision else State(state, match.game),
        state_version=state.state_version,
        stand_in_moves=[Sent(name_of(type(each)), as_input(each)) for each in move.stand_in_moves],
    )
    entry.link = link(state.chance.secret, entry)
    return entry


def link(secret: bytes, entry_with_previous_link: object) -> str:
    """The HMAC of an entry's compact JSON, keys sorted, with the previous link in place of its own."""
    return hmac.digest(secret, canonical(entry_with_previous_link), "sha256").hex()


def read_entry(stored: bytes, ruleset: AnyRuleset) -> Entry:
    return formats.read(stored, _decoder, "entry", ruleset)
