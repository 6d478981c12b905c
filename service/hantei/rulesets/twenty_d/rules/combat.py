"""Who is awaited in a round of combat, and when a side has won (TD-B3)."""

from collections.abc import Iterator, Sequence

from hantei.kernel import GM_SEAT, GameOutcome, Wait

from ..state.enemies import Enemy
from ..state.pcs import Condition, Pc
from ..state.table import TwentyD
from .rounds import RoundEndStep


def turns(game: TwentyD) -> Iterator[Wait]:
    """There is no turn order: anyone who is able may act, until the GM ends the round."""
    if game.round is None or game.steps_of(RoundEndStep):
        return
    for character in (*game.pcs, *(enemy for enemy in game.enemies if enemy.seat != GM_SEAT)):
        if character.condition is Condition.ABLE:
            yield Wait.turn_of(character, game.round, optional=True)
    yield Wait.turn_of_gm(game.round)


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


def consequences(game: TwentyD, table: object) -> Iterator[None]:
    was_contested = is_contested(game)
    yield
    judge_combat(game, was_contested)
