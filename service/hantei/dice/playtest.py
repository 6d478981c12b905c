"""How the conformance suite's random players use chat dice."""

from dataclasses import replace
from random import Random
from typing import Any

from hantei.dice.systems import SYSTEMS
from hantei.dice.table import RevealRoll, Roll
from hantei.kernel import Command, Game, Playtest, View

_WEIGHTS: dict[type, float] = {Roll: 2, RevealRoll: 100}
"""A secret roll is seldom there to be revealed, so players take the chance when it comes."""


def with_chat_rolls(playtest: Playtest[Any, Any]) -> Playtest[Any, Any]:
    """A ruleset's playtest, in which players also roll the examples from each system's help."""

    def weight(command: type[Command[Any, Any]], game: Game) -> float:
        return _WEIGHTS.get(command) or playtest.weight(command, game)

    def improvise(command: Command[Any, Any], view: View, rng: Random) -> Command[Any, Any]:
        if isinstance(command, Roll):
            example = rng.choice(list(SYSTEMS[command.system].examples))
            return Roll(command=example, system=command.system, secret=rng.random() < 0.8)
        return command if isinstance(command, RevealRoll) else playtest.improvise(command, view, rng)

    return replace(playtest, weight=weight, improvise=improvise)
