"""Correcting the open check's numbers."""

from collections.abc import Iterator
from enum import auto
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, Command, Event, Narration, Offer, StepId, Table, Term, Text

from ..guards import check_at
from ..outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, OUTCOMES, SIDES, Outcome, judge
from ..state import HERO_POINT_STAGES, MAX_ADJUSTMENT, MAX_POOL, NEGOTIATING, MagicCircle, Stage
from ..steps import settle
from ..view import MagicCircleView
from .figures import Figure, Value, picks


class StepField(Term):
    """A check's DIFFICULTY, the ADJUSTMENT to its pool before the roll, or its TOTAL after it."""

    DIFFICULTY = auto()
    ADJUSTMENT = auto()
    TOTAL = auto()


FIGURES = {
    StepField.DIFFICULTY: Figure(Text("difficulty", "難易度"), MIN_DIFFICULTY, MAX_DIFFICULTY),
    StepField.ADJUSTMENT: Figure(Text("pool adjustment", "ダイス数の補正"), -MAX_ADJUSTMENT, MAX_ADJUSTMENT),
    StepField.TOTAL: Figure(Text("total", "合計値"), most=SIDES * MAX_POOL),
}
ROLLED = (*HERO_POINT_STAGES, Stage.NARRATION)
STAGES = {
    StepField.DIFFICULTY: (*NEGOTIATING, *ROLLED),
    StepField.ADJUSTMENT: NEGOTIATING,
    StepField.TOTAL: ROLLED,
}


class StepCorrected(Event):
    """The SD corrected one of the open check's numbers."""

    step_field: StepField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        whose = Text("the check's", "判定の")
        return FIGURES[self.step_field].corrected(whose, self.before, self.after, self.reason)


class RollRejudged(Event):
    """A correction changed what the roll comes to."""

    outcome: Outcome
    """What it now comes to."""

    def describe(self) -> Text:
        return Text(
            "The roll now comes to: {outcome}.", "修正により、結果は「{outcome}」になりました。"
        ).format(outcome=OUTCOMES[self.outcome])


class CorrectStep(Command[MagicCircle, MagicCircleView]):
    """Set a number of the open check by hand. A roll is judged again, unless a hero point overruled it."""

    label = Text("Correct the check", "判定の数値を修正する")
    rules = ("MC-2", "MC-17")
    roles = GM_ONLY
    aside = True

    step: StepId
    field: StepField
    """Which number."""
    value: Value
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if (check := view.check) and check.difficulty:
            shown = StepField.DIFFICULTY
            yield Offer(cls(check.step, shown, check.difficulty), *picks(FIGURES, shown))

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, *STAGES[self.field])
        FIGURES[self.field].require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        assert check.difficulty is not None
        match self.field:
            case StepField.DIFFICULTY:
                before, check.difficulty = check.difficulty, self.value
            case StepField.ADJUSTMENT:
                before, check.adjustment = check.adjustment, self.value
            case StepField.TOTAL:
                _, roll = check.rolled()
                before, roll.total = roll.total, self.value
        table.emit(None, StepCorrected(self.field, before, self.value, self.reason), to=EVERYONE)
        if check.roll and not check.roll.overruled:
            _rejudge(game, table)


def _rejudge(game: MagicCircle, table: Table) -> None:
    check = game.open_check
    difficulty, roll = check.rolled()
    if (outcome := judge(roll.total, difficulty)) is not roll.outcome:
        roll.outcome = outcome
        table.emit("MC-17", RollRejudged(outcome), to=EVERYONE)
        if check.stage is Stage.NARRATION:
            settle(game, table)
