"""The odds of a pool, and what a roll comes to (MC-17, MC-19)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import Model, Query, SessionQuery, StepId
from hantei.kernel import Odds as ExactOdds

from ..rules.guards import check_at
from ..rules.odds import Chances, chances, fewest_failures, most_successes, splits
from ..rules.outcome import SIDES, Outcome, judge, notation, success_at, total_of
from ..state import MAX_POOL, NEGOTIATING, Difficulty
from ..view import MagicCircleView

Dice = Annotated[int, Meta(ge=0, le=MAX_POOL)]


class Split(Model):
    """A pool split between dice and flat 2s, with the exact chance of each outcome."""

    dice: int
    """The dice that are rolled."""
    fixed: int
    """The dice that are swapped for a flat 2."""
    notation: str
    """The split as players write it, such as 3D6+2."""
    success: ExactOdds
    """The chance of twice the difficulty or more."""
    intermediate: ExactOdds
    """The chance of neither success nor failure."""
    failure: ExactOdds
    """The chance of less than the difficulty."""

    @classmethod
    def of(cls, split: Chances) -> Self:
        odds = map(ExactOdds.of, (split.success, split.intermediate, split.failure))
        return cls(split.dice, split.fixed, notation(split.dice, split.fixed), *odds)


class Splits(Model):
    """The ways to split one pool. Where two are equal in every chance, the one that rolls fewer dice wins."""

    most_successes: Split
    """The likeliest to succeed; of those, the least likely to fail."""
    fewest_failures: Split
    """The least likely to fail; of those, the likeliest to succeed."""
    splits: list[Split]
    """Every split, from rolling nothing to rolling everything."""

    @classmethod
    def of(cls, difficulty: int, pool: int) -> Self:
        every = splits(difficulty, pool)
        best = Split.of(most_successes(every)), Split.of(fewest_failures(every))
        return cls(*best, [Split.of(split) for split in every])


class Judgement(Model):
    """What a roll comes to."""

    total: int
    """The faces and the flat 2s together."""
    success_at: int
    """The least total that succeeds."""
    outcome: Outcome
    """The outcome."""


class Odds(Query[Split]):
    """The exact chance of each outcome, for some dice and some flat 2s."""

    rules = ("MC-17", "MC-19")

    difficulty: Difficulty
    dice: Dice
    """The dice that are rolled."""
    fixed: Dice = 0
    """The flat 2s besides them."""

    def answer(self) -> Split:
        return Split.of(chances(self.difficulty, self.dice, self.fixed))


class BestSplit(Query[Splits]):
    """The best splits of a pool between dice and flat 2s: for the most successes, and the fewest failures."""

    rules = ("MC-17", "MC-19")
    cost = 30

    difficulty: Difficulty
    pool: Dice
    """The dice in the pool, before any is swapped."""

    def answer(self) -> Splits:
        return Splits.of(self.difficulty, self.pool)


class Judge(Query[Judgement]):
    """The outcome of dice that were rolled elsewhere."""

    rules = ("MC-17", "MC-19")

    difficulty: Difficulty
    faces: Annotated[list[Annotated[int, Meta(ge=1, le=SIDES)]], Meta(max_length=MAX_POOL)] = []
    """The faces rolled."""
    fixed: Dice = 0
    """The flat 2s besides them."""

    def answer(self) -> Judgement:
        total = total_of(self.faces, self.fixed)
        return Judgement(total, success_at(self.difficulty), judge(total, self.difficulty))


class CheckOdds(SessionQuery[MagicCircleView, Splits]):
    """The best splits of the open check's pool as it stands, from its difficulty until its roll."""

    rules = ("MC-17", "MC-19")
    cost = BestSplit.cost

    step: StepId

    @classmethod
    def examples(cls, view: MagicCircleView) -> Iterator[Self]:
        if view.check:
            yield cls(view.check.step)

    def answer(self, view: MagicCircleView) -> Splits:
        check = check_at(view, self.step, *NEGOTIATING)
        assert check.difficulty is not None
        return Splits.of(check.difficulty, check.pool.size)
