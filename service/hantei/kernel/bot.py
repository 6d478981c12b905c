"""What a ruleset's computer player is given, and what it answers. It is never given the game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, Final, Generic, NamedTuple

from hantei.kernel.records.text import Text
from hantei.kernel.requests.actions import AnyCommand, checked_offers
from hantei.kernel.requests.command import V
from hantei.kernel.requests.random_moves import vary
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Wait
from hantei.kernel.state.seats import BotLevel

BY_LOT: Final = Text("It is legal, and was drawn by lot.", "選べる行動の中から、くじで決めました。")


class Advice(NamedTuple):
    command: AnyCommand
    reason: Text
    weight: float = 1
    """How often to play it, against the other advice for the same wait."""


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

    Given no advice, a character's needed move is the default one, and any other wait is left to people.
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
