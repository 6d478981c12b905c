"""Arithmetic without dice: `C(10-4*3/2)`."""

from hantei.dice.arithmetic import Bracketed
from hantei.dice.reader import Reader
from hantei.dice.rolls import Reply, steps

HELP = {"C(10-4*3/2)": "計算だけをします"}


def read(command: str) -> Reply:
    reader = Reader(command)
    reader.expect("C")
    formula = reader.sum()
    reader.finish()
    heading = f"c{formula if isinstance(formula, Bracketed) else Bracketed(formula)}"
    try:
        return Reply(steps(heading, formula.value(iter(()))))
    except ZeroDivisionError:
        return Reply(steps(heading, "ゼロ除算が発生したため計算できませんでした"))
