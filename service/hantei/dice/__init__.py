"""The chat dice language that Japanese virtual tabletops speak. Pure and synchronous.

A `DiceSystem` reads a line into a `Rollable` without touching a die, and a `Roller` then supplies the dice.
These names are all that a game needs to add commands of its own to the common ones:

    def read_initiative(command: str) -> Initiative:
        parser = Parser(command)
        parser.expect("INI")
        bonus = parser.modifier()
        parser.finish()
        return Initiative(bonus)

    MY_GAME = DiceSystem(
        id="MyGame",
        name="My game",
        sort_key="まいけえむ",
        grammars=(Grammar("INI", read_initiative, {"INI+2": "イニシアチブ"}),),
    )
"""

from hantei.dice.arithmetic import Condition, divide_up
from hantei.dice.common.sums import RolledPools
from hantei.dice.grammar import Grammar
from hantei.dice.limits import MAX_POOL
from hantei.dice.parser import NoMatch, Parser
from hantei.dice.pool import Pool
from hantei.dice.refusals import in_range, too_many
from hantei.dice.roller import Roller
from hantei.dice.rolls import (
    FAILURE,
    SUCCESS,
    LeftOut,
    Outcome,
    Reply,
    Rollable,
    comma_separated,
    signed,
    steps,
)
from hantei.dice.system import DiceSystem

__all__ = [
    "FAILURE",
    "MAX_POOL",
    "SUCCESS",
    "Condition",
    "DiceSystem",
    "Grammar",
    "LeftOut",
    "NoMatch",
    "Outcome",
    "Parser",
    "Pool",
    "Reply",
    "Rollable",
    "RolledPools",
    "Roller",
    "comma_separated",
    "divide_up",
    "in_range",
    "signed",
    "steps",
    "too_many",
]
