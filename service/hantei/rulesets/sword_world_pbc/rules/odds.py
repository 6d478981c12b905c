"""Exact chances, from what one seat knows of a deck.

Hands never hold a fumble. So every fumble that is not on the pile is in the deck, and the rest of the deck is
an even sample of the other cards that the seat has not seen.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from ..state.cards import Card
from .arithmetic import Read, Suits, cheapest_success, score


class Unseen(NamedTuple):
    """The cards that a seat cannot place, of which `deck_size` are the deck. That is at least 1."""

    cards: Counter[Card]
    deck_size: int

    @property
    def fumbles(self) -> int:
        return self.cards[Card.FUMBLE]

    @property
    def plain(self) -> int:
        """How many unseen cards are not fumbles."""
        return self.cards.total() - self.fumbles

    def chances(self, after: int = 0) -> tuple[Fraction, Fraction]:
        """For the next card once `after` plain ones are gone: any fumble, and each single plain card."""
        left = self.deck_size - after
        fumble = Fraction(self.fumbles, left)
        return fumble, (1 - fumble) / max(self.plain - after, 1)

    def chance_of(self, wanted: Callable[[Card], bool]) -> Fraction:
        """That the top card is no fumble, and is wanted."""
        count = sum(copies for card, copies in self.cards.items() if card is not Card.FUMBLE and wanted(card))
        return count * self.chances()[1]


def draw_and_play(unseen: Unseen, hand: Sequence[Card], suits: Suits, needed: int) -> Fraction:
    """PBC-3.2: that operation 1 succeeds with the best play, where the cards must be worth `needed`."""
    return unseen.chance_of(lambda card: cheapest_success([*hand, card], suits, needed) is not None)


def top_card(unseen: Unseen, suits: Suits, needed: int) -> Fraction:
    """PBC-3.6: that operation 2 succeeds."""
    return unseen.chance_of(lambda card: score(0, [card], suits).reaches(needed))


class Spread(NamedTuple):
    """How a rating read may end, before its bonus. The three parts add up to 1."""

    totals: dict[int, Fraction]
    void: Fraction
    """A fumble on the first read."""
    deck_runs_out: Fraction
    """Every card of the deck is a critical, after which the pile would have to go back."""


def rating_spread(unseen: Unseen, read: Callable[[Card], Read], so_far: Sequence[int] = ()) -> Spread:
    """PBC-4.2, 4.3: the top card is played until one is no critical; none of them goes back meanwhile.

    `so_far` holds the results of criticals already made. The order of the criticals does not matter to the
    total, so this counts sets of them rather than walking sequences.
    """
    reads = [read(card) for card in unseen.cards.elements() if card is not Card.FUMBLE]
    endings = Counter(each.result or 0 for each in reads if not each.critical)
    totals: dict[int, Fraction] = defaultdict(Fraction)
    void = runs_out = Fraction(0)
    no_fumble_yet = Fraction(1)
    for count, sums in enumerate(_subset_sums([each.result or 0 for each in reads if each.critical])):
        each_set = no_fumble_yet / comb(unseen.plain, count)
        if count == unseen.deck_size:
            runs_out = each_set * sums.total()
            break
        fumble, each_card = unseen.chances(after=count)
        ways: Counter[int] = Counter()
        for subtotal, sets in sums.items():
            for result, copies in endings.items():
                ways[subtotal + result] += sets * copies
        if not (count or so_far):
            void = fumble
        for counted, chance in ((ways, each_card), (sums, fumble if count or so_far else 0)):
            for total, number in counted.items() if chance else ():
                totals[sum(so_far) + total] += each_set * chance * number
        no_fumble_yet *= 1 - fumble
        if not no_fumble_yet:
            break
    return Spread(dict(sorted(totals.items())), void, runs_out)


def _subset_sums(results: Sequence[int]) -> list[Counter[int]]:
    """For each size of subset, how many subsets have each sum."""
    by_size = [Counter({0: 1})]
    for result in results:
        by_size.append(Counter())
        for size in reversed(range(1, len(by_size))):
            by_size[size].update({total + result: ways for total, ways in by_size[size - 1].items()})
    return by_size
