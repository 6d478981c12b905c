"""The journal: one entry for each revision, each linked to the one before under the session's secret."""

import hmac
import time
from functools import lru_cache
from typing import Any, Final

import msgspec

from hantei.engine.match import AnyMatch, Move
from hantei.kernel.records.model import Model
from hantei.kernel.state.chance import Draw
from hantei.kernel.state.event import Emitted
from hantei.sessions import formats

OPEN: Final = "open"
COPY: Final = "copy"
"""Entry 0's command is `open` for a session that was created, and `copy` for an import or a fork."""


class State(Model):
    """A session at one revision, less its envelope."""

    table: Any
    game: Any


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


_decoder = msgspec.json.Decoder(Entry)
_canonical = msgspec.json.Encoder(order="sorted").encode


def now() -> str:
    second, millisecond = divmod(time.time_ns() // 1_000_000, 1000)
    return f"{_to_the_second(second)}.{millisecond:03}Z"


@lru_cache(maxsize=1)
def _to_the_second(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))


def record(match: AnyMatch, previous_link: str, seat: str, command: str, sent: Any, move: Move) -> Entry:
    """The entry for a move that has just been made."""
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
    )
    entry.link = link(state.chance.secret, entry)
    return entry


def link(secret: bytes, entry_with_previous_link: object) -> str:
    """The HMAC of an entry's compact JSON, keys sorted, with the previous link in place of its own."""
    return hmac.digest(secret, _canonical(entry_with_previous_link), "sha256").hex()


def read_entry(stored: bytes, ruleset: str) -> Entry:
    return formats.read(stored, _decoder, "entry", ruleset)
