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
FLAT = Meta(title="Flat 2s")


class Split(Model):
    """A pool split between dice and flat 2s, with the exact chance of each outcome."""

    """振り方: 振るダイスと固定値の分け方と、それぞれの結果になる確率。"""

    dice: int
    """The dice that are rolled."""
    """振るダイス: 実際に振るダイスの数。"""
    fixed: Annotated[int, FLAT]
    """The dice that are swapped for a flat 2."""
    """固定値にするダイス: 振らずに、1個につき 2 として数えるダイスの数。"""
    notation: str
    """The split as players write it, such as 3D6+2."""
    """ダイス式: 3D6+2 のような書き方。"""
    success: ExactOdds
    """The chance of twice the difficulty or more."""
    """成功の確率: 合計値が難易度の2倍以上になる確率。"""
    intermediate: ExactOdds
    """The chance of neither success nor failure."""
    """中間の確率: 成功にも失敗にもならない確率。"""
    failure: ExactOdds
    """The chance of less than the difficulty."""
    """失敗の確率: 合計値が難易度に届かない確率。"""

    @classmethod
    def of(cls, split: Chances) -> Self:
        odds = map(ExactOdds.of, (split.success, split.intermediate, split.failure))
        return cls(split.dice, split.fixed, notation(split.dice, split.fixed), *odds)


class Splits(Model):
    """The ways to split one pool. Where two are equal in every chance, the one that rolls fewer dice wins."""

    """振り方の比較: 同じダイス数での振り方の一覧。確率がすべて同じなら、振るダイスが少ないほうを選びます。"""

    most_successes: Split
    """The likeliest to succeed; of those, the least likely to fail."""
    """最も成功しやすい振り方: 同率なら、失敗しにくいほう。"""
    fewest_failures: Split
    """The least likely to fail; of those, the likeliest to succeed."""
    """最も失敗しにくい振り方: 同率なら、成功しやすいほう。"""
    splits: list[Split]
    """Every split, from rolling nothing to rolling everything."""
    """すべての振り方: 1個も振らない場合から、すべて振る場合まで。"""

    @classmethod
    def of(cls, difficulty: int, pool: int) -> Self:
        every = splits(difficulty, pool)
        best = Split.of(most_successes(every)), Split.of(fewest_failures(every))
        return cls(*best, [Split.of(split) for split in every])


class Judgement(Model):
    """What a roll comes to."""

    """判定結果: 出目から決まる合計値と結果。"""

    total: int
    """The faces and the flat 2s together."""
    """合計値: 出目と固定値の合計。"""
    success_at: int
    """The least total that succeeds."""
    """成功ライン: 成功になる最小の合計値。難易度の2倍です。"""
    outcome: Outcome
    """What the total comes to against the difficulty."""
    """結果: 合計値を難易度と比べた結果。"""


class Odds(Query[Split]):
    """The exact chance of each outcome, for some dice and some flat 2s."""

    """結果の確率: 振るダイスと固定値の数から求めた、成功・中間・失敗の厳密な確率。"""

    rules = ("MC-17", "MC-19")

    difficulty: Difficulty
    dice: Dice
    """The dice that are rolled."""
    """振るダイス: 実際に振るダイスの数。"""
    fixed: Annotated[Dice, FLAT] = 0
    """The flat 2s besides them."""
    """固定値にするダイス: 振らずに、1個につき 2 として数えるダイスの数。"""

    def answer(self) -> Split:
        return Split.of(chances(self.difficulty, self.dice, self.fixed))


class BestSplit(Query[Splits]):
    """The best splits of a pool between dice and flat 2s: for the most successes, and the fewest failures."""

    """最善の振り方: 最も成功しやすい振り方と、最も失敗しにくい振り方。"""

    rules = ("MC-17", "MC-19")
    cost = 30

    difficulty: Difficulty
    pool: Dice
    """The dice in the pool, before any is swapped."""
    """ダイス数: 固定値にする前のダイスの数。"""

    def answer(self) -> Splits:
        return Splits.of(self.difficulty, self.pool)


class Judge(Query[Judgement]):
    """The outcome of dice that were rolled elsewhere."""

    """出目から結果を出す: ほかの場所で振ったダイスの結果。"""

    rules = ("MC-17", "MC-19")

    difficulty: Difficulty
    faces: Annotated[list[Annotated[int, Meta(ge=1, le=SIDES)]], Meta(max_length=MAX_POOL)] = []
    """The faces rolled."""
    """出目: 振ったダイスの目。"""
    fixed: Annotated[Dice, FLAT] = 0
    """The flat 2s besides them."""
    """固定値にしたダイス: 振らずに固定値（2）にしたダイスの数。"""

    def answer(self) -> Judgement:
        total = total_of(self.faces, self.fixed)
        return Judgement(total, success_at(self.difficulty), judge(total, self.difficulty))


class CheckOdds(SessionQuery[MagicCircleView, Splits]):
    """The best splits of the open check's pool as it stands, from its difficulty until its roll."""

    """この判定の最善の振り方: 進行中の判定の、現在のダイス数での振り方。ダイスロールの前に使えます。"""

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
