"""A table of someone's own (オリジナル表): its name, its dice, then a `number:text` row on each line."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Self

from hantei.dice.common.d66 import D66
from hantei.dice.limits import MAX_TABLE
from hantei.dice.normalization import normalize, trim
from hantei.dice.pool import Pool
from hantei.dice.refusals import NOT_A_DICE_TABLE, field_refusal, too_many
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, steps
from hantei.kernel import Refused, Text

_DICE = re.compile(r"([0-9]{1,9})D([0-9]{1,9})|D66([ASDN]?)")
_ROW = re.compile(r"(\d{1,9})\s*[:：](.*)")
_LINE_BREAK = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True)
class OriginalTable:
    name: str
    dice: Pool | D66
    rows: Mapping[int, str]

    @classmethod
    def read(cls, written: str) -> Self:
        """Parse a table, or refuse it. A line that is no row is a note, and the first row wins."""
        if len(written) > MAX_TABLE:
            raise too_many(Text("characters in the table", "表の文字数"), MAX_TABLE, "table")
        lines = [line.strip() for line in _LINE_BREAK.split(trim(written)) if line.strip()]
        found = _DICE.fullmatch(normalize(lines[1])) if len(lines) > 1 else None
        if not found:
            raise _not_a_table(
                "its name must be followed by a line of dice, such as 2D6 or D66",
                "表の名前の次の行に 2D6 や D66 などのダイスを書いてください",
            )
        dice = Pool(int(found[1]), "D", int(found[2])).checked() if found[1] else D66(found[3])
        rows = {int(row[1]): row[2] for line in reversed(lines[2:]) if (row := _ROW.fullmatch(line))}
        for number in _possible(dice):
            if number not in rows:
                raise _not_a_table(f"it has no row for {number}", f"出目 {number} の行がありません")
        return cls(lines[0], dice, rows)

    def roll(self, roller: Roller) -> Outcome:
        dice = self.dice
        number = (
            dice.number(roller.roll(2)) if isinstance(dice, D66) else sum(roller.roll(dice.size, dice.sides))
        )
        return Outcome(steps(f"{self.name}({number})", self.rows[number].strip().replace("\\n", "\n")))


def _possible(dice: Pool | D66) -> Iterable[int]:
    if isinstance(dice, D66):
        return map(dice.number, product(range(1, 7), repeat=2))
    return range(dice.size, dice.size * dice.sides + 1)


def _not_a_table(en: str, ja: str) -> Refused:
    return field_refusal("table", NOT_A_DICE_TABLE, problem=Text(en, ja))
