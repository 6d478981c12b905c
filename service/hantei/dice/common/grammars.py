"""The grammars of the commands that every system has, in the order in which they are tried."""

from functools import partial

from hantei.dice.common import calculation, d66, exploding, rerolls, scatter, sums, tally, version
from hantei.dice.grammar import Grammar

_POOL = r"[-+(]*(D[-+(]*)?[0-9]"


def common_grammars(automatic: sums.AutomaticResult | None) -> tuple[Grammar, ...]:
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
