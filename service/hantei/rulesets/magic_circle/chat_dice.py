"""Aの魔法陣: a check with any of its dice swapped for a flat 2 (MC-17, MC-19)."""

from dataclasses import dataclass

from hantei.dice import (
    MAX_POOL,
    DiceSystem,
    Grammar,
    Outcome,
    Parser,
    Roller,
    comma_separated,
    in_range,
    signed,
    steps,
)
from hantei.kernel import Text

from .rules import outcome as rules

HELP = {
    "MC4@6": "成功要素4個、難易度6の判定。難易度の2倍以上で成功、難易度未満で失敗、その間は中間です",
    "MC4F3@4": "F の個数だけ、ダイスを振らずに2として数えます(この例は 1D6+6)",
    "MC5+1-2": "成功要素の数は式でも書けます。難易度を省くと合計だけを出します",
}


@dataclass(frozen=True, slots=True)
class Check:
    elements: int
    fixed: int
    difficulty: int | None

    @property
    def min_dice(self) -> int:
        return self.elements - self.fixed

    def roll(self, roller: Roller) -> Outcome:
        faces = roller.roll(self.min_dice, rules.SIDES)
        total = rules.total_of(faces, self.fixed)
        against = f" 難易度{self.difficulty}" if self.difficulty else ""
        working = [f"({rules.notation(len(faces), self.fixed)}{against})"]
        if faces:
            working.append(f"{sum(faces)}[{comma_separated(faces)}]{signed(total - sum(faces))}")
        if self.difficulty is None:
            return Outcome(steps(*working, total))
        verdict = rules.judge(total, self.difficulty)
        return Outcome(
            steps(*working, total, verdict.label.ja),
            success=verdict is rules.Outcome.SUCCESS,
            failure=verdict is rules.Outcome.FAILURE,
        )


def read_check(command: str) -> Check:
    parser = Parser(command)
    parser.expect("MC")
    elements = max(parser.amount(), 0)
    fixed = parser.number() if parser.accept("F") else 0
    difficulty = parser.amount() if parser.accept("@") else None
    parser.finish()
    in_range(elements, 0, MAX_POOL, Text("number of success elements", "成功要素の数"))
    in_range(fixed, 0, elements, Text("number of flat 2s", "2に固定するダイスの数"))
    if difficulty is not None:
        in_range(difficulty, rules.MIN_DIFFICULTY, rules.MAX_DIFFICULTY, Text("difficulty", "難易度"))
    return Check(elements, fixed, difficulty)


MAGIC_CIRCLE = DiceSystem(
    id="MagicCircle",
    name="Aの魔法陣",
    sort_key="ええのまほうしん",
    grammars=(Grammar("MC[0-9(]", read_check, HELP),),
)
