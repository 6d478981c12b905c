"""Arithmetic without dice: `C(10-4*3/2)`."""

from hantei.dice.arithmetic import Bracketed
from hantei.dice.parser import Parser
from hantei.dice.rolls import Reply, steps

HELP = {"C(10-4*3/2)": "計算だけをします"}


def read(command: str) -> Reply:
    parser = Parser(command)
    parser.expect("C")
    formula = parser.sum()
    parser.finish()
    heading = f"c{formula if isinstance(formula, Bracketed) else Bracketed(formula)}"
    try:
        return Reply(steps(heading, formula.value(iter(()))))
    except ZeroDivisionError:
        return Reply(steps(heading, "ゼロ除算が発生したため計算できませんでした"))
