"""When a side has won a combat (TD-B1)."""

from collections.abc import Sequence

from hantei.kernel import GameOutcome

from ..state.enemies import Enemy
from ..state.pcs import Condition, Pc
from ..state.table import TwentyD


def is_contested(game: TwentyD) -> bool:
    return game.round is not None and _fights_on(game.pcs) and _fights_on(game.enemies)


def judge_combat(game: TwentyD, was_contested: bool) -> None:
    """Only a contest is won, so that the fallen of an earlier combat do not decide this one as it begins."""
    if is_contested(game):
        game.outcome = None
    elif was_contested and game.round is not None and game.pcs and game.enemies:
        pcs, enemies = [pc.id for pc in game.pcs], [enemy.id for enemy in game.enemies]
        game.outcome = GameOutcome(pcs, enemies) if _fights_on(game.pcs) else GameOutcome(enemies, pcs)


def _fights_on(side: Sequence[Pc | Enemy]) -> bool:
    return any(character.condition is Condition.ABLE for character in side)
