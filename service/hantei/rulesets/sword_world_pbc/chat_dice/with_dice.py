"""Sword World with dice: the rating table (`K20+5`), and automatic results of 2D6 checks."""

from dataclasses import dataclass
from typing import NamedTuple

from hantei.dice import (
    DiceSystem,
    Grammar,
    NoMatch,
    Outcome,
    Parser,
    Reply,
    Rollable,
    RolledPools,
    Roller,
    comma_separated,
    divide_up,
    signed,
    steps,
)

from ..rules.arithmetic import NO_CRITICAL
from ..rules.rating_table import MAX_KEY, rate

DOUBLE_ONES, DOUBLE_SIXES = 2, 12
USUAL_CRITICAL = 10
LOWEST_CRITICAL = DOUBLE_ONES + 1

AUTOMATIC_SUCCESS = Outcome("自動的成功", success=True, critical=True)
AUTOMATIC_FAILURE = Outcome("自動的失敗", failure=True, fumble=True)

HELP = {
    "K20+5": "キーナンバー20、ボーナス5でレーティング表を振ります",
    "K20+13/6": "ボーナスの割り算は切り上げです。かっこの中では切り捨てます",
    "K20+5@9": "クリティカル値を指定します。K20[9]+5 とも書けます。省くと10、13でクリティカルなし",
    "K20$+1": "最初の出目に修正を加えます。K20$9 なら最初の出目を9に固定します",
    "HK20+5": "結果を半減します(切り上げ)。K20H+2 なら半減のあとに2を加えます",
    "K20+5OH": "結果を1.5倍にします(切り上げ)。K20OH+2 ならそのあとに2を加えます",
    "2D6+3>=10": "6ゾロは自動的成功、1ゾロは自動的失敗。目標値は ? でもかまいません",
}


class FirstRoll(NamedTuple):
    """What `$` does to the first 2D6: `$9` fixes it and `$+1` shifts it."""

    fixed: int = 0
    shift: int = 0

    def of(self, natural: int) -> int:
        roll = self.fixed or natural
        return roll if roll <= DOUBLE_ONES else min(max(roll + self.shift, DOUBLE_ONES), DOUBLE_SIXES)

    def __str__(self) -> str:
        return f"m[{self.fixed or signed(self.shift)}]" if any(self) else ""


class Scaling(NamedTuple):
    """What `H` or `OH` makes of the result, rounding up, and what is added afterwards."""

    halves: int
    symbol: str
    modifier: int = 0

    def of(self, result: int) -> int:
        return divide_up(result * self.halves, 2) + self.modifier

    def __str__(self) -> str:
        return self.symbol + signed(self.modifier)


SCALINGS = {"H": Scaling(1, "/2"), "OH": Scaling(3, "*1.5")}


@dataclass(frozen=True, slots=True)
class Rating:
    key: int
    bonus: int
    critical: int
    first: FirstRoll
    scaling: Scaling | None
    min_dice: int = 2

    def roll(self, roller: Roller) -> Outcome:
        throws = [roller.roll(2)]
        rolls = [self.first.of(sum(throws[0]))]
        while rolls[-1] >= self.critical:
            throws.append(roller.roll(2))
            rolls.append(sum(throws[-1]))

        working = [self._heading(), f"2D:[{' '.join(map(comma_separated, throws))}]={comma_separated(rolls)}"]
        if rolls[0] <= DOUBLE_ONES:
            return Outcome(steps(*working, "**", AUTOMATIC_FAILURE.text), fumble=True)
        ratings = [rate(self.key, roll) for roll in rolls]
        shown = comma_separated("**" if rating is None else rating for rating in ratings) + signed(self.bonus)
        total, criticals = sum(filter(None, ratings)) + self.bonus, len(rolls) - 1
        compound = bool(criticals or self.bonus)
        if self.scaling:
            total = self.scaling.of(total)
            working.append(f"({shown}){self.scaling}" if compound else f"{shown}{self.scaling}")
        elif compound:
            working.append(shown)
        if criticals:
            working.append(f"{criticals}回転")
        return Outcome(steps(*working, total), critical=criticals > 0)

    def _heading(self) -> str:
        critical = f"c[{self.critical}]" if self.critical < NO_CRITICAL else ""
        return f"KeyNo.{self.key}{critical}{self.first}{signed(self.bonus)}"


def read_rating(command: str) -> Rollable:
    parser = Parser(command)
    halved = bool(parser.accept("H"))
    parser.expect("K")
    key, bonus = parser.number(), 0
    critical = first = None
    scalings: dict[str, Scaling] = {}
    while not parser.finished:
        if parser.peek("+", "-"):
            bonus += parser.modifier(round_up=True)
        elif critical is None and parser.accept("@"):
            critical = parser.signed_number()
        elif critical is None and parser.accept("["):
            critical = parser.amount()
            parser.expect("]")
        elif first is None and parser.accept("$"):
            has_sign, number = parser.peek("+", "-"), parser.signed_number()
            first = FirstRoll(shift=number) if has_sign or number < 0 else FirstRoll(fixed=number)
        elif (name := parser.accept(*SCALINGS)) and name not in scalings:
            scalings[name] = SCALINGS[name]._replace(modifier=parser.optional(parser.signed_number) or 0)
        else:
            raise NoMatch
    if halved:
        scalings.setdefault("H", SCALINGS["H"])
    scaling = scalings.get("H") or scalings.get("OH")
    if critical is None:
        critical = NO_CRITICAL if scaling else USUAL_CRITICAL

    if key < 0:
        raise NoMatch
    if key > MAX_KEY:
        return Reply(f"キーナンバーは{MAX_KEY}までです")
    if critical < LOWEST_CRITICAL:
        return Reply(f"C値は{LOWEST_CRITICAL}以上で指定してください")
    return Rating(key, bonus, critical, first or FirstRoll(), scaling)


def automatic_result(shown: RolledPools) -> Outcome | None:
    """Double sixes and double ones decide a check that is made with exactly two six-sided dice."""
    dice = [(pool.sides, face) for pool, faces in shown for face in faces]
    if dice == [(6, 6), (6, 6)]:
        return AUTOMATIC_SUCCESS
    return AUTOMATIC_FAILURE if dice == [(6, 1), (6, 1)] else None


SWORD_WORLD = DiceSystem(
    id="SwordWorld",
    name="ソード・ワールドRPG",
    sort_key="そおとわあると",
    grammars=(Grammar("H?K[0-9(]", read_rating, HELP),),
    automatic_result=automatic_result,
)
