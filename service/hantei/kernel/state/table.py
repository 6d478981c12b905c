"""What a command works with besides the game: seats, ids, chance and the log."""

import hmac
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any, Final, NamedTuple

from hantei.kernel import refusals
from hantei.kernel.records.model import LONGEST_NAME, Model
from hantei.kernel.records.term import Term, labelled
from hantei.kernel.records.text import folded
from hantei.kernel.state.chance import Chance, ChanceState
from hantei.kernel.state.event import Emitted, Event
from hantei.kernel.state.figures import Tracker
from hantei.kernel.state.seats import EVERYONE, Audience, Role, Seat

UNDO_DEPTH: Final = 25


class Status(Term):
    """Whether a session still takes commands. Closing is public and final."""

    OPEN = labelled("open", "進行中")
    CLOSED = labelled("closed", "終了")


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
    given_names: dict[str, str] = {}
    """By character, the name that it was given, where a number was added to tell it from a namesake."""
    suggestions: bool = True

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
        self._tracker: Tracker | None = None
        self._cast: Callable[[], Iterable[Any]] = tuple

    def watch(self, game: Any, *, numbers_namesakes: bool = True) -> None:
        """For the engine: from here on, follow this game's figures and its characters' names."""
        self._tracker = Tracker(game)
        if numbers_namesakes:
            self._cast = game.cast

    def emit(self, rule: str | None, event: Event, *, to: Audience) -> None:
        """Log an event. Where seats may know different amounts, emit two rather than redact one.

        A public event carries the tracked figures that have changed since the last, so change them first.
        """
        changes = self._tracker.changes() if self._tracker and to == EVERYONE else []
        self.events.append(Emitted(rule, to, event, changes))

    def settle(self) -> None:
        """For the engine: what changed after the last public event goes out with that event."""
        if self._tracker and (changes := self._tracker.changes()):
            for emitted in reversed(self.events):
                if emitted.to == EVERYONE:
                    emitted.figure_changes += changes
                    break
        self.chance.settle()

    def new_character(self, name: str) -> tuple[str, str]:
        """An id, and the name that labels and the log are to use: a second Goblin is "Goblin 2"."""
        character_id = self.new_id("character")
        return character_id, self.distinct_name(character_id, name)

    def distinct_name(self, character_id: str, name: str) -> str:
        taken = {folded(each.name) for each in self._cast()}
        if folded(name) not in taken:
            return name
        self.state.given_names[character_id] = name
        numbered = (f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}" for number in count(2))
        return next(each for each in numbered if folded(each) not in taken)

    def reveal(self) -> None:
        """Record that some seat has learned something of a secret, so that no player can take this back."""
        self.revealed = True

    def new_id(self, kind: str) -> str:
        """The next id of a kind, such as `step-7`. Ids are public and never reused."""
        number = self.state.counters[kind] = self.state.counters.get(kind, 0) + 1
        return f"{kind}-{number}"

    def new_secret_id(self, kind: str) -> str:
        """An id that leaves no gap among the public ones, and does not tell how many others there are."""
        serial = self.new_id(f"secret-{kind}").encode()
        return f"{kind}-x{hmac.digest(self.state.chance.secret, serial, 'sha256').hex()[:10]}"

    def add_seat(self, name: str, role: Role = Role.PLAYER) -> Seat:
        seat = Seat(self.new_id("seat"), name, role)
        self.state.seats.append(seat)
        return seat
