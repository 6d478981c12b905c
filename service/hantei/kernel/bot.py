"""What a ruleset's computer player is given, and what it answers. It is never given the game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, Final, Generic, NamedTuple, SupportsFloat, TypeVar

from hantei.kernel.records.text import Text
from hantei.kernel.requests.actions import AnyCommand, checked_offers
from hantei.kernel.requests.command import V
from hantei.kernel.requests.random_moves import vary
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Wait
from hantei.kernel.state.seats import BotLevel

T = TypeVar("T")

BY_LOT: Final = Text("It is legal, and was drawn by lot.", "選べる行動の中から、くじで決めました。")


class Advice(NamedTuple):
    command: AnyCommand
    reason: Text
    weight: float = 1
    """How often to play it, against the other advice for the same wait."""


def shortlist(scored: Iterable[tuple[T, float]], margin: float, most: int = 4) -> list[tuple[T, float]]:
    """The choices that score within `margin` of the best, best first, each with a weight for its `Advice`.

    The best weighs 1, and weights fall to nothing at the margin; those under a twentieth are left out.
    Equal scores keep their order.
    """
    ranked = sorted(scored, key=lambda each: -each[1])[:most]
    behind = [(choice, ranked[0][1] - score) for choice, score in ranked]
    close = [
        (choice, (1 - gap / margin) ** 2 if gap else 1) for choice, gap in behind if gap < margin or not gap
    ]
    return [(choice, weight) for choice, weight in close if weight >= 0.05]


def as_percent(chance: SupportsFloat) -> str:
    """`42%`, for a reason. Only what is impossible or certain reads as 0% or 100%."""
    exact = float(chance)
    return f"{min(max(exact, 0.01), 0.99) if 0 < exact < 1 else exact:.0%}"


@dataclass(frozen=True)
class Situation(Generic[V]):
    """A move that is awaited from a seat, and all that the seat knows."""

    view: V
    wait: Wait
    level: BotLevel
    rng: Random
    """The bot's own. It has nothing to do with the session's dice and cards."""
    commands: Sequence[type[AnyCommand]]
    """The ruleset's commands that move the game on."""
    events: Sequence[Event] = ()
    """What the seat was told by the latest commands, oldest first, if the bot `remembers` any."""
    findings: Mapping[str, bytes] = field(default_factory=dict)
    """By key, the results of those of the bot's `studies` that have been finished."""

    def at_random(self) -> list[Advice]:
        """Each legal command for the wait, with its choices made at random."""
        wait = self.wait
        return [
            Advice(vary(offer, self.view, self.rng), BY_LOT)
            for command in self.commands
            for offer in checked_offers(command, self.view)
            if not offer.refused
            and offer.step == (None if wait.is_turn else wait.step)
            and offer.character in (wait.character, None if offer.step else wait.character)
        ]


class Study(NamedTuple):
    """Work too long for one move, such as solving a game. A server does it once, in the background."""

    key: str
    """A hash of all that the result depends on, the method's version included."""
    work_out: Callable[[], bytes]
    """It is run in another process, so it must be picklable: a module's function, or a `partial` of one."""


@dataclass(frozen=True)
class Bot(Generic[V]):
    advise: Callable[[Situation[V]], Iterable[Advice]]
    """Every move worth making for a wait, of which one is drawn by weight. It is asked until the wait goes.

    Given no advice, a character whom a step needs makes the default move. Any other wait, such as a turn in a
    fight that is over, is left to people.
    """
    _: KW_ONLY
    remembers: int = 0
    """How many of the latest commands' events it reads."""
    studies: Callable[[V], Iterable[Study]] = lambda view: ()
    """What a HARD bot would like worked out. It must play on without them."""


def _any_legal_move(situation: Situation[Any]) -> list[Advice]:
    return situation.at_random() if situation.wait.character and not situation.wait.optional else []


LEGAL: Final[Bot[Any]] = Bot(_any_legal_move)
"""The bot of a ruleset that brings none."""
