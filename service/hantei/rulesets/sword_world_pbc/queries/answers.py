"""The shapes in which chances are told."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Self

from hantei.kernel import Model, Odds

from ..rules import arithmetic, odds
from ..rules.arithmetic import Suits
from ..rules.odds import Spread, Unseen
from ..state.cards import Card


class CheckChances(Model):
    """The chance that a check succeeds under each operation, with the best play. A barred one is null."""

    draw_and_play: Odds | None
    """By operation 1."""
    top_card: Odds | None
    """By operation 2."""
    from_hand: Odds | None
    """By operation 3, which is either certain or impossible."""
    fumble: Odds
    """That a card taken from the deck is a fumble."""
    play: list[Card] | None
    """A play from the hand that succeeds and spends little, if there is one."""

    @classmethod
    def of(
        cls, unseen: Unseen, hand: Sequence[Card], suits: Suits, needed: int, skilled: bool | None
    ) -> Self:
        play = arithmetic.cheapest_success(hand, suits, needed)
        chances = cls(
            draw_and_play=Odds.of(odds.draw_and_play(unseen, hand, suits, needed)),
            top_card=None if skilled else Odds.of(odds.top_card(unseen, suits, needed)),
            from_hand=Odds.of(Fraction(play is not None)),
            fumble=Odds.of(unseen.chances()[0]),
            play=play,
        )
        if skilled is False:
            chances.draw_and_play = chances.from_hand = chances.play = None
        return chances


class Mean(Model):
    """An exact average."""

    value: float
    """As a number."""
    fraction: str
    """In lowest terms, such as "41/11"."""


class Outcome(Model):
    """One total, and how likely it is."""

    total: int
    """The total."""
    exactly: Odds
    """The chance of this total."""
    at_least: Odds
    """The chance of this total or a higher one that is listed."""


class Distribution(Model):
    """Every total that can come up."""

    outcomes: list[Outcome]
    """From the lowest total up."""
    mean: Mean
    """Each total times its chance, summed; what is not listed counts as 0."""


def tabulate(chances: Mapping[int, Fraction]) -> tuple[list[Outcome], Mean]:
    outcomes, at_least = [], Fraction(0)
    for total in sorted(chances, reverse=True):
        at_least += chances[total]
        outcomes.append(Outcome(total, Odds.of(chances[total]), Odds.of(at_least)))
    mean = sum((total * chance for total, chance in chances.items()), Fraction(0))
    return outcomes[::-1], Mean(float(mean), str(mean))


class RatingChances(Distribution):
    """How a rating read may end, if each read after a critical takes the top card."""

    fumble: Odds
    """That a fumble on the first read voids it."""
    deck_runs_out: Odds
    """That every card left in the deck is a critical, beyond which nothing is counted."""

    @classmethod
    def of(
        cls,
        unseen: Unseen,
        suits: Suits,
        *,
        key: int,
        bonus: int,
        critical_value: int,
        complete_edition: bool,
        card: Card | None,
        so_far: Sequence[int] = (),
    ) -> Self:
        read = partial(
            arithmetic.read,
            key,
            critical_value=critical_value,
            suits=suits,
            complete_edition=complete_edition,
        )
        first = read(card) if card else None
        results = [*so_far, first.result or 0] if first else so_far
        if first and not first.critical:
            spread = Spread({sum(results): Fraction(1)}, Fraction(0), Fraction(0))
        else:
            spread = odds.rating_spread(unseen, read, results)
        totals = {total + bonus: chance for total, chance in spread.totals.items()}
        return cls(*tabulate(totals), Odds.of(spread.void), Odds.of(spread.deck_runs_out))
