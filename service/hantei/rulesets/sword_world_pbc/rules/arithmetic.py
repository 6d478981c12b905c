"""The sums of one check and one rating read. Commands, odds and the chat dice all come here."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from ..state.cards import Card, Suit
from .rating_table import rate

NO_CRITICAL: Final = 13
"""The critical value that no card reaches, aces included."""


class Suits(NamedTuple):
    """A character's good suit and dead suit."""

    good: Suit | None = None
    dead: Suit | None = None

    def all_good(self, cards: Iterable[Card]) -> bool:
        return all(card.is_of(self.good) for card in cards)

    def may_combine(self, cards: Sequence[Card]) -> bool:
        """PBC-3.5: only good cards are played several at a time."""
        return len(cards) == 1 or self.all_good(cards)

    def worth(self, card: Card) -> int:
        """PBC-O2.2: a dead card counts 0."""
        return 0 if card.is_of(self.dead) else card.points


class Score(NamedTuple):
    """What a check came to."""

    total: int
    ace: bool = False
    fumble: bool = False

    def reaches(self, target_value: int) -> bool:
        """PBC-3.2 to 3.4: a fumble fails and an ace succeeds, whatever the numbers."""
        return not self.fumble and (self.ace or self.total >= target_value)

    def beats(self, defence: "Score", *, wins_ties: bool = False) -> bool:
        """PBC-B7: whether an attempt overcomes its opposition. Two aces tie; two fumbles fail the attempt."""
        if self.fumble or defence.fumble:
            return not self.fumble
        if self.ace or defence.ace:
            return self.ace and (wins_ties or not defence.ace)
        return self.total >= defence.total + (not wins_ties)


def prevails(attempt: Score, defence: Score, *, attempt_fixed: bool, defence_fixed: bool) -> bool:
    """PBC-B7: a tie goes to the defender, unless that is a fixed value and the actor played a card."""
    return attempt.beats(defence, wins_ties=defence_fixed and not attempt_fixed)


def score(base_value: int, cards: Sequence[Card], suits: Suits, *, dead_stock: bool = False) -> Score:
    """PBC-3.2, 3.5, O3: base value + cards. Dead stock overrides an ace or a combination, not a fumble."""
    if Card.FUMBLE in cards:
        return Score(base_value, fumble=True)
    if dead_stock:
        return Score(base_value)
    return Score(base_value + sum(map(suits.worth, cards)), ace=Card.ACE in cards)


def best_play(hand: Sequence[Card], suits: Suits) -> list[Card]:
    """The play with the highest total that keeps any ace back; empty if the hand holds only aces."""
    plays: list[list[Card]] = [[card] for card in hand if card is not Card.ACE]
    if good := [card for card in hand if card.is_of(suits.good)]:
        plays.append(good)
    return max(plays, key=lambda play: sum(map(suits.worth, play)), default=[])


def cheapest_success(hand: Sequence[Card], suits: Suits, needed: int) -> list[Card] | None:
    """A play worth `needed` that spends little: one low card, else the fewest good cards, else an ace."""
    enough = [card for card in hand if card is not Card.ACE and suits.worth(card) >= needed]
    if enough:
        return [min(enough, key=suits.worth)]
    return payment(hand, suits.good, needed) or ([Card.ACE] if Card.ACE in hand else None)


def weakest(hand: Sequence[Card], suits: Suits, count: int) -> list[Card]:
    """The cards that a hand would miss least, the very weakest first."""
    return sorted(hand, key=lambda card: (card is Card.ACE, suits.worth(card)))[:count]


def payment(hand: Sequence[Card], good_suit: Suit | None, price: int) -> list[Card] | None:
    """The fewest good cards that are worth the price together, if the hand has them."""
    good = sorted((card for card in hand if card.is_of(good_suit)), key=lambda card: -card.points)
    return next(
        (good[:count] for count in range(1, len(good) + 1) if face_value(good[:count]) >= price), None
    )


def face_value(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


class Read(NamedTuple):
    """One look at the rating table."""

    result: int | None
    """None for a fumble."""
    critical: bool = False


def read(key: int, card: Card, critical_value: int, suits: Suits, *, complete_edition: bool = False) -> Read:
    """PBC-4.1, 4.2, O2.2: the card stands for the roll. Only an ace or a high good card makes a critical."""
    if card.is_of(suits.dead):
        return Read(0)
    critical = (card is Card.ACE or card.is_of(suits.good)) and card.points >= critical_value
    return Read(rate(key, card.points, complete_edition=complete_edition), critical)


def rating_total(results: Sequence[int | None], bonus: int) -> int | None:
    """PBC-4.3: a fumble on the first read voids the action, bonus and all. After a critical it adds 0."""
    return None if results[0] is None else sum(result or 0 for result in results) + bonus
