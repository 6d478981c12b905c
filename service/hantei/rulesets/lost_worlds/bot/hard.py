"""HARD: it plays this turn's matrix as a zero-sum game, whose payoffs are its chances in what follows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Final

import numpy as np

from hantei.kernel import Advice, Situation, Text

from ..book.format import CardKind
from ..view import FighterView, LostWorldsView
from . import cards, estimate, library, worth
from .duel import Choice, Result, Results, Stance, choices, mean_losses
from .sealing import TRADE, Front, fronts, open_to, sealed
from .solver.leaning import habits, leaning_mixes
from .solver.matrix_games import Array, against_all
from .solver.solution import Solution

EXCHANGES: Final = 200
"""About the most that it tries against several opponents. It then takes a sample of their moves."""
CARD_EXCHANGES: Final = 100
"""About the most that it tries with cards."""
MOST_CARDS: Final = 4
THRIFT: Final = 0.8
"""A card that works once is kept until it gains this share of its usual worth."""

SOLVED = Text(
    "The duel is solved, and this mix is hard to read. Its chance against best play is {chance:.0%}.",
    "この対戦は解析済みで、この確率で選べば読まれにくくなります。最善の相手への勝算は{chance:.0%}です。",
)
WITH_CARDS = Text(
    "The duel is solved without cards, whose effect is estimated. It rates its chance at about {chance:.0%}.",
    "この対戦はカードなしで解析済みで、カードの効果は概算です。勝算は約{chance:.0%}です。",
)
WITH_STATUSES = Text(
    "The duel is solved without statuses, so the search counts them for this turn alone.",
    "この対戦は状態なしで解析済みのため、状態の効果はこのターンの分しか読んでいません。",
)
NOT_YET = Text(
    "This duel has not been solved yet, so the search looks only one turn ahead.",
    "この対戦はまだ解析できていないため、1ターン先までしか読んでいません。",
)
TOO_LARGE = Text(
    "This duel is too large to solve, so the search looks only one turn ahead.",
    "この対戦は大きすぎて解析できないため、1ターン先までしか読んでいません。",
)
CROWD = Text(
    "A fight of more than two is not solved, so the search looks only one turn ahead.",
    "3人以上の戦闘は解析しないため、1ターン先までしか読んでいません。",
)
WAITING = Text(
    "It risks almost nothing, and waits for a better opening.", "ほとんど危険を冒さずに、好機を待ちます。"
)
FLIGHT = Text(
    "The fight is all but lost, so it is worth trying to escape.",
    "勝ち目がほとんどないため、逃走を試みる価値があります。",
)

Judge = Callable[[Stance, float, float], float]
"""The fighter's chance in a stance, with their body points and the opponent's."""


def moves(situation: Situation[LostWorldsView], fighter: FighterView) -> Iterator[Advice]:
    item = cards.item_to_put_on(fighter)
    options = [choice._replace(card=item) for choice in _choices_of(fighter)]
    faced, matrices = fronts(situation.view, fighter), []
    for front in faced:
        replies = _choices_of(front.opponent)
        if len(faced) > 1:
            most = max(EXCHANGES // (len(options) * len(faced)), 2)
            replies = situation.rng.sample(replies, min(most, len(replies)))
        judge, basis = _judge(situation, front)
        matrices.append(Matrix(fighter, front, replies, judge))

    payoffs = [matrix.payoffs(options) for matrix in matrices]
    choose = against_all if len(faced) > 1 else partial(_in_a_duel, faced[0], matrices[0].habits(options))
    mix = choose(payoffs)
    if not item and (more := _with_cards(fighter, options, mix, sum(len(each.replies) for each in matrices))):
        options += more
        payoffs = [
            np.vstack([rows, each.payoffs(more)]) for rows, each in zip(payoffs, matrices, strict=True)
        ]
        mix = choose(payoffs)

    basis = basis.format(chance=(mix @ payoffs[0]).min())
    for choice, weight in zip(options, mix.tolist(), strict=True):
        if weight:
            taken, dealt = np.sum([matrix.mean_losses(choice) for matrix in matrices], axis=0)
            trade = TRADE.format(dealt=dealt, taken=taken) if max(dealt, taken) >= 0.05 else WAITING
            why = FLIGHT if choice.escape else trade
            yield Advice(sealed(situation.wait, choice), why.then(basis), weight)


@dataclass(frozen=True)
class Matrix:
    """This turn against one opponent, whose unplayed cards are unknown and left out."""

    fighter: FighterView
    front: Front
    replies: list[Choice]
    judge: Judge

    def payoffs(self, options: list[Choice]) -> Array:
        kept = {
            card.id: THRIFT * max(cards.worth(card, self.fighter), 0)
            for card in self.fighter.hand or ()
            if card.kind is CardKind.ABILITY
        }
        value = lru_cache(maxsize=None)(self._value)
        return np.array(
            [
                [value(cell, in_hand) for cell in row]
                for choice, row in zip(options, self._results(options), strict=True)
                for in_hand in [sum(points for card, points in kept.items() if card != choice.card)]
            ]
        )

    def habits(self, options: list[Choice]) -> Array:
        return habits(options, self.replies, self._results(options))

    def mean_losses(self, choice: Choice) -> list[float]:
        (row,) = self._results([choice])
        return mean_losses(row)

    def _results(self, options: list[Choice]) -> list[list[Results]]:
        return self.front.duel.results(self.front.stance, options, self.replies)

    def _value(self, cell: Results, in_hand: float) -> float:
        stop, at = worth.impatience(cell)
        if at is None:
            at = worth.of_a_standstill(self.fighter.body_points, self.front.opponent.body_points)
        return stop * at + (1 - stop) * sum(self._after(result, in_hand) for result in cell) / len(cell)

    def _after(self, result: Result, in_hand: float) -> float:
        """The cards that are still in hand count as body points already taken from the opponent."""
        own, other = (
            min(each.body_points + change, each.max_body_points)
            for each, change in zip((self.fighter, self.front.opponent), result.changes, strict=True)
        )
        if min(own, other) <= 0:
            return worth.TO_HARD[worth.fall(self.front.duel, own, other)]
        if any(result.escaped):
            return worth.TO_HARD[worth.flight(result.escaped)]
        return self.judge(result.stance, own, max(other - in_hand, (other + 1) / 2))


def _choices_of(fighter: FighterView) -> list[Choice]:
    return [each for each in choices(open_to(fighter)) if not (each.escape and fighter.losing_the_turn)]


def _judge(situation: Situation[LostWorldsView], front: Front) -> tuple[Judge, Text]:
    duel, view = front.duel, situation.view
    if not library.is_a_duel(view):
        return partial(estimate.chance, duel), CROWD
    finding = library.finding_for(duel, situation.findings)
    if finding is None or finding == library.TOO_LARGE:
        return partial(estimate.chance, duel), TOO_LARGE if finding else NOT_YET
    basis = WITH_STATUSES if duel.statuses else WITH_CARDS if view.options.cards else SOLVED
    return partial(_unpacked(finding).chance, duel), basis


def _in_a_duel(front: Front, leans: Array, payoffs: list[Array]) -> Array:
    mix: Array = leaning_mixes(np.array(payoffs), leans[None], front.stance.range)[0]
    return mix


def _with_cards(fighter: FighterView, options: list[Choice], mix: Array, replies: int) -> list[Choice]:
    """Each conversion, then the other cards with the moves that are most played without them."""
    weighed = cards.cards_to_weigh(fighter, MOST_CARDS)
    favourites = [options[place] for place in np.argsort(-mix, kind="stable") if mix[place]]
    conversions = [Choice(card.converts, card.id) for card in weighed if card.converts]
    others = [choice._replace(card=card.id) for choice in favourites for card in weighed if not card.converts]
    return [*conversions, *others][: max(CARD_EXCHANGES // replies, 2)]


_unpacked = lru_cache(maxsize=16)(Solution.unpacked)
