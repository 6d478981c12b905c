"""One wait, as the bot's parts are handed it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

from hantei.kernel import Advice, BotLevel, Command, Refused, Text, refusal_of, shortlist

from ..queries.seat_odds import unseen_by
from ..state.cards import Card
from ..view import PbcView, PersonView

Move = Command[Any, Any]
Option = tuple[Move, Text, float]
"""A move, the reason for it, and what it is worth. An ordinary success is worth about 1."""

CLOSE: Final = {BotLevel.NORMAL: 0.12, BotLevel.HARD: 0.06}
"""Options within this much of the best are offered too."""


@dataclass(frozen=True)
class Asked:
    view: PbcView
    step: str
    who: PersonView
    level: BotLevel

    @cached_property
    def top_card(self) -> dict[Card, float]:
        """The chance of each card being next in the character's deck, as far as its seat knows."""
        try:
            unseen = unseen_by(self.view, self.who)
        except Refused:
            return {}
        fumble, plain = map(float, unseen.chances())
        return {
            card: fumble if card is Card.FUMBLE else copies * plain for card, copies in unseen.cards.items()
        }

    @property
    def fumble(self) -> float:
        return self.top_card.get(Card.FUMBLE, 0)

    def allows(self, move: Move) -> bool:
        return not refusal_of(move, self.view)

    def best_of(self, options: Iterable[Option]) -> list[Advice]:
        legal = (((move, reason), worth) for move, reason, worth in options if self.allows(move))
        return [Advice(*each, weight) for each, weight in shortlist(legal, CLOSE.get(self.level, 0))]
