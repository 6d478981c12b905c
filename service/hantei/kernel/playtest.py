"""What the conformance suite needs to be told in order to play a ruleset at random."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from hantei.kernel.records.model import Model
from hantei.kernel.requests.command import Command, V
from hantei.kernel.state.game import G
from hantei.kernel.state.seats import Seat
from hantei.kernel.state.table import Table


@dataclass(frozen=True, kw_only=True)
class Playtest(Generic[G, V]):
    audit: Callable[[G], Iterable[str]]
    """Names each broken invariant, such as a card that was lost. Imports are audited too."""
    options: Callable[[Random], Model]
    """Session options, with the switches varied."""
    scramble: Callable[[G, Seat, Random], None] | None
    """Changes everything in the game that the seat may not know; None if there are no secrets."""
    lasting_choices: tuple[type[Command[G, V]], ...] = ()
    """Secret answers that take effect at once, such as taking a hand. A handover does not withdraw them."""
    restating: tuple[type[Command[G, V]], ...] = ()
    """Commands that replace something, such as a loadout. Their examples must change nothing."""
    derived_figures: tuple[str, ...] = ()
    """Paths of the view's numbers that need not be tracked, since they only restate others."""
    finished: Callable[[G], bool] | None = None
    """Whether the game has ended. If there is such a thing, every random game must get there."""
    contest: Callable[[G, Table], None] | None = None
    """In a game with winners: lays, as `demo` does, a fair fight between two seats, for bots to play out."""
    moves: int = 100
    """How long a random game is, or how long it may take to finish."""
    weight: Callable[[type[Command[G, V]], G], float] = lambda command, game: 1
    """How keen random players are on a command just now. It must be above 0."""
    improvise: Callable[[Command[G, V], V, Random], Command[Any, Any]] = lambda command, view, rng: command
    """Varies the free fields of an accepted command. A variation that is refused is dropped."""


def distinct_among(named: Collection[str], known: Iterable[str]) -> bool:
    """For audits: whether everything named is known, and is named only once."""
    return len(set(named).intersection(known)) == len(named)
