"""What a card is worth keeping, against an ordinary success at 1."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final

from hantei.kernel import Advice, BotLevel, Text

from ..commands.base import weakest
from ..commands.plays import Discard
from ..rules.arithmetic import Suits, face_value
from ..state.cards import Card, spelled
from ..view import PersonView
from .asked import Asked

ACE: Final = 1.4
"""More than an ordinary success, so the only ace waits for something that matters. A second is worth half."""
REFILL: Final = 0.25
"""The average card, which the master gets back for each one played (PBC-7.1)."""
MOST_COMBINED: Final = 5
"""Combinations are sought among this many good cards, the highest."""


@lru_cache(maxsize=1024)
def _worth(card: Card, suits: Suits) -> float:
    if card.is_of(suits.dead):
        return 0
    return 0.08 + 0.25 * ((card.points - 2) / 10) ** 2 + 0.05 * card.is_of(suits.good)


def cost_of(cards: Sequence[Card], hand: Sequence[Card], who: PersonView) -> float:
    """What the hand loses by playing these of its cards."""
    suits = who.suits
    worth = sum(ACE / hand.count(card) if card is Card.ACE else _worth(card, suits) for card in cards)
    return worth if who.is_pc else worth - REFILL * len(cards)


def combinations_of(hand: Sequence[Card], suits: Suits) -> Iterator[list[Card]]:
    """Every set of good cards, singly too (PBC-3.5, O4.1)."""
    good = sorted((card for card in hand if card.is_of(suits.good)), key=lambda card: -card.points)
    yield from ([card] for card in dict.fromkeys(good))
    for count in range(2, MOST_COMBINED + 1):
        yield from map(list, dict.fromkeys(combinations(good[:MOST_COMBINED], count)))


def plays_of(hand: Sequence[Card], suits: Suits) -> Iterator[list[Card]]:
    yield from ([card] for card in dict.fromkeys(hand) if not card.is_of(suits.good))
    yield from combinations_of(hand, suits)


def cheapest_payment(who: PersonView, price: int) -> list[Card] | None:
    enough = (cards for cards in combinations_of(who.cards, who.suits) if face_value(cards) >= price)
    return min(enough, key=lambda cards: cost_of(cards, who.cards, who), default=None)


def discard(asked: Asked) -> list[Advice]:
    who, count = asked.who, asked.who.must_discard
    cards = weakest(who, count)
    if asked.level is not BotLevel.EASY:
        cards = sorted(who.cards, key=lambda card: (card is Card.ACE, _worth(card, who.suits)))[:count]
    reason = Text("The hand will miss {cards} least.", "手札のうち、{cards}が最も惜しくありません。")
    return [Advice(Discard(asked.step, who.id, cards), reason.format(cards=spelled(cards)))]
