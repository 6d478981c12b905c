"""What a command works with besides the game: seats, ids, chance and the log."""

from collections.abc import Sequence
from enum import auto
from typing import Final, NamedTuple

from hantei.kernel import refusals
from hantei.kernel.records.model import Model
from hantei.kernel.records.term import Term
from hantei.kernel.state.chance import Chance, ChanceState
from hantei.kernel.state.event import Emitted, Event
from hantei.kernel.state.seats import Audience, Role, Seat

UNDO_DEPTH: Final = 25


class Status(Term):
    """Whether a session still takes commands. Closing is public and final."""

    OPEN = auto()
    CLOSED = auto()


class SecretRoll(Model):
    id: str
    seat: str
    text: str


class TableState(Model):
    """The part of a session that commands change and undo leaves alone."""

    ruleset: str
    chance: ChanceState
    seats: list[Seat]
    revision: int = 0
    status: Status = Status.OPEN
    test: bool = False
    counters: dict[str, int] = {}
    secret_rolls: list[SecretRoll] = []
    undo_depth: int = 0
    may_take_back: str | None = None
    """The seat that may take back the latest command."""
    reissued_at: dict[str, int] = {}
    """By seat, the revision at which its token last changed hands."""
    exposed_at: dict[str, int] = {}
    """By character, the latest revision at which its secrets came into someone else's sight."""
    gm_revealed_at: int = 0
    """The latest revision at which the GM's own answer to a step showed what others had sealed."""
    state_version: int = 0
    """How many of the ruleset's migrations the game has had."""

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise refusals.UNKNOWN_SEAT(id=seat_id)


class Past(NamedTuple):
    """The game as it stood at an earlier revision."""

    revision: int
    game: Model


class Table:
    """One command's access to the session. Each command gets a new one."""

    def __init__(self, state: TableState, actor: Seat, chance: Chance, past: Sequence[Past] = ()) -> None:
        self.state = state
        self.actor = actor
        self.chance = chance
        self.past = past
        """The games before the commands that an undo steps over, latest first."""
        self.events: list[Emitted[Event]] = []
        self.revealed = False

    def emit(self, rule: str | None, event: Event, *, to: Audience) -> None:
        """Log an event. Where seats may know different amounts, emit two rather than redact one."""
        self.events.append(Emitted(rule, to, event))

    def reveal(self) -> None:
        """Record that some seat has learned something of a secret, so that no player can take this back."""
        self.revealed = True

    def new_id(self, kind: str) -> str:
        """The next id of a kind, such as `step-7`. Ids are public and never reused."""
        number = self.state.counters[kind] = self.state.counters.get(kind, 0) + 1
        return f"{kind}-{number}"

    def add_seat(self, name: str, role: Role = Role.PLAYER) -> Seat:
        seat = Seat(self.new_id("seat"), name, role)
        self.state.seats.append(seat)
        return seat
