"""Dice that are added up, with arithmetic and a comparison: `2D6+1>=7`, `4D6KH3`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hantei.dice.arithmetic import DIVISIONS, Condition, DiceTotal, Formula, Negated, Operation
from hantei.dice.common.d66 import tens_and_units
from hantei.dice.limits import MAX_POOL
from hantei.dice.parser import NoMatch, Parser
from hantei.dice.pool import Pool
from hantei.dice.roller import Roller
from hantei.dice.rolls import FAILURE, SUCCESS, Outcome, Reply, Rollable, comma_separated, steps
from hantei.kernel import Refused

D66 = 66
HELP = {
    "2D6+1>=7": "合計して目標値と比べます。比較は >= > ＜＝ ＜ = != が使えます",
    "(2D6+3)*2/3U": "四則演算。割り算は切り捨てで、U を付けると切り上げ、R で四捨五入",
    "4D6KH3": "大きい3個を合計します。KL は小さいほうを残し、DH と DL は除きます",
    "2D20MAX": "最大の出目。最小は MIN",
}

RolledPools = Sequence[tuple[Pool, list[int]]]
AutomaticResult = Callable[[RolledPools], Outcome | None]
"""A game's verdict on the faces alone, which overrides the comparison."""


class Selection(NamedTuple):
    """Keep or drop the highest or lowest few."""

    kind: str
    number: int

    def of(self, ascending: list[int]) -> list[int]:
        in_turn = ascending[::-1] if self.kind.endswith("H") else ascending
        return in_turn[: self.number] if self.kind.startswith("K") else in_turn[self.number :]

    def __str__(self) -> str:
        return f"{self.kind}{self.number}"


class Dice(NamedTuple):
    pool: Pool
    selection: Selection | None

    def roll(self, roller: Roller) -> list[int]:
        if self.pool.sides == D66:
            sixes = roller.roll(2 * self.pool.size)
            faces = [tens_and_units(sixes[at : at + 2]) for at in range(0, len(sixes), 2)]
        else:
            faces = roller.roll(self.pool.size, self.pool.sides)
        return sorted(faces) if self.selection else faces

    def total(self, faces: list[int]) -> int:
        return sum(self.selection.of(faces) if self.selection else faces)

    def __str__(self) -> str:
        return f"{self.pool}{self.selection or ''}"


@dataclass(frozen=True, slots=True)
class Sum:
    heading: str
    formula: Formula
    dice: tuple[Dice, ...]
    working: str | None
    """The formula with `{}` for each of its dice; None where it would only repeat the total."""
    condition: Condition | None
    automatic: AutomaticResult | None

    @property
    def min_dice(self) -> int:
        return sum(pool.size * (2 if pool.sides == D66 else 1) for pool, _ in self.dice)

    def roll(self, roller: Roller) -> Outcome:
        shown = [(dice.pool, dice.roll(roller)) for dice in self.dice]
        totals = [dice.total(faces) for dice, (_, faces) in zip(self.dice, shown, strict=True)]
        total = self.formula.value(iter(totals))
        working = [self.heading]
        if self.working:
            parts = (
                f"{part}[{comma_separated(faces)}]" for part, (_, faces) in zip(totals, shown, strict=True)
            )
            working.append(self.working.format(*parts))
        verdict = self._verdict(shown, total)
        return verdict.after(*working, total) if verdict else Outcome(steps(*working, total))

    def _verdict(self, shown: RolledPools, total: int) -> Outcome | None:
        if self.automatic and (verdict := self.automatic(shown)):
            return verdict
        if self.condition:
            return SUCCESS if self.condition.holds(total) else FAILURE
        return None


class SumParser(Parser):
    """Arithmetic in which an operand may be dice. It shows signs in their simplest form."""

    def __init__(self, command: str) -> None:
        super().__init__(command)
        self.dice: list[Dice] = []

    def operand(self) -> Formula:
        if self.accept("D"):
            pool = Pool(1, "D", self.number())
        else:
            term = self.term()
            if not self.accept("D"):
                return term
            size = self.evaluate(term)
            pool = Pool(size, "D", self.number() if self.peek("(", *"0123456789") else 6)
        self.dice.append(Dice(pool, self._selection()))
        return DiceTotal()

    def evaluate(self, formula: Formula) -> int:
        if str(DiceTotal()) in str(formula):
            raise NoMatch
        return super().evaluate(formula)

    def addition(self, symbol: str, operand: Formula) -> Operation:
        if isinstance(operand, Negated):
            symbol, operand = "+" if symbol == "-" else "-", operand.inner
        return super().addition(symbol, operand)

    def division(self, divisor: Formula, rounding: str) -> Operation:
        divide = DIVISIONS[rounding]
        # Dice may make a divisor 0 after they are rolled, and the language's answer is then 1.
        return Operation("/", lambda a, b: divide(a, b) if b else 1, divisor, rounding.replace("C", "U"))

    def negation(self, operand: Formula, minuses: int) -> Formula:
        return super().negation(operand, minuses % 2)

    def _selection(self) -> Selection | None:
        if extreme := self.accept("MAX", "MIN"):
            return Selection("KH" if extreme == "MAX" else "KL", 1)
        if kind := self.accept("KH", "KL", "DH", "DL"):
            return Selection(kind, max(self.number(), 0) if self.peek("(", *"0123456789") else 1)
        return None


def read(command: str, automatic: AutomaticResult | None = None) -> Rollable:
    parser = SumParser(command)
    formula = parser.sum()
    dice = tuple(parser.dice)
    comparison = parser.comparison()
    condition = Condition(comparison, parser.amount()) if comparison and not parser.accept("?") else None
    parser.finish()
    if not dice:
        raise NoMatch

    against = condition or (f"{comparison}?" if comparison else "")
    heading = f"({str(formula).format(*dice)}{against})"
    alone = isinstance(formula, DiceTotal) and not dice[0].selection
    try:
        pools = [each.pool.checked() for each in dice]
    except Refused:
        # The language answers a lone impossible pool with 0. Anywhere else that 0 would pass for a result.
        if alone and not comparison and dice[0].pool.sides != D66:
            return _impossible_pool(heading, dice[0].pool)
        raise
    working = None if alone and pools[0].size <= 1 else str(formula)
    return Sum(heading, formula, dice, working, condition, automatic if comparison else None)


def _impossible_pool(heading: str, pool: Pool) -> Reply:
    """Dice with too few or too many sides each show 0, and too many dice are not shown at all."""
    faces = [f"0[{comma_separated([0] * pool.size)}]"] if 1 < pool.size <= MAX_POOL else []
    return Reply(steps(heading, *faces, 0))
