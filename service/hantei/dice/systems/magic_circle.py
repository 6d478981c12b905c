"""Aの魔法陣: a check with any of its dice swapped for a flat 2 (MC-17, MC-19)."""

from dataclasses import dataclass

from hantei.dice.cup import Cup
from hantei.dice.limits import MAX_POOL
from hantei.dice.reader import Reader
from hantei.dice.refusals import within
from hantei.dice.rolls import Outcome, listed, signed, steps
from hantei.dice.system import Grammar, System
from hantei.dice.systems.dice_bot import common_grammars
from hantei.kernel import Text
from hantei.rulesets.magic_circle import outcome as rules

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
    def fewest_dice(self) -> int:
        return self.elements - self.fixed

    def roll(self, cup: Cup) -> Outcome:
        faces = cup.roll(self.fewest_dice, rules.SIDES)
        total = rules.total_of(faces, self.fixed)
        against = f" 難易度{self.difficulty}" if self.difficulty else ""
        working = [f"({rules.notation(len(faces), self.fixed)}{against})"]
        if faces:
            working.append(f"{sum(faces)}[{listed(faces)}]{signed(total - sum(faces))}")
        if self.difficulty is None:
            return Outcome(steps(*working, total))
        verdict = rules.judge(total, self.difficulty)
        return Outcome(
            steps(*working, total, rules.OUTCOMES[verdict].ja),
            success=verdict is rules.Outcome.SUCCESS,
            failure=verdict is rules.Outcome.FAILURE,
        )


def read_check(command: str) -> Check:
    reader = Reader(command)
    reader.expect("MC")
    elements = max(reader.amount(), 0)
    fixed = reader.number() if reader.take("F") else 0
    difficulty = reader.amount() if reader.take("@") else None
    reader.finish()
    within(elements, 0, MAX_POOL, Text("number of success elements", "成功要素の数"))
    within(fixed, 0, elements, Text("number of flat 2s", "2に固定するダイスの数"))
    if difficulty is not None:
        within(difficulty, rules.MIN_DIFFICULTY, rules.MAX_DIFFICULTY, Text("difficulty", "難易度"))
    return Check(elements, fixed, difficulty)


MAGIC_CIRCLE = System(
    id="MagicCircle",
    name="Aの魔法陣",
    sort_key="ええのまほうしん",
    grammars=(Grammar("MC[0-9(]", read_check, HELP), *common_grammars()),
)
