"""The system of no game in particular, whose commands all the others have too."""

from functools import partial

from hantei.dice.common import calculation, d66, exploding, rerolls, scatter, sums, tally, version
from hantei.dice.system import Grammar, System

_POOL = r"[-+(]*(D[-+(]*)?[0-9]"


def common_grammars(automatic: sums.Automatic | None = None) -> tuple[Grammar, ...]:
    return (
        Grammar("D66", d66.read, d66.HELP),
        Grammar(_POOL, partial(sums.read, automatic=automatic), sums.HELP),
        Grammar(_POOL, scatter.read, scatter.HELP),
        Grammar(_POOL, rerolls.read, rerolls.HELP),
        Grammar(_POOL, exploding.read, exploding.HELP),
        Grammar(_POOL, tally.read, tally.HELP),
        Grammar(r"C[-+(]*[0-9]", calculation.read, calculation.HELP),
        Grammar(version.COMMAND, version.read, version.HELP),
    )


DICE_BOT = System(id="DiceBot", name="DiceBot", sort_key="*たいすほつと", grammars=common_grammars())
