"""Turns that statuses take away, and how statuses run out (LW-R1)."""

from collections.abc import Iterable

from hantei.kernel import EVERYONE, Table, public_label

from ..events.statuses import NobodyCanAct, TurnLost
from ..state import Ending, Fighter, LostWorlds
from ..statuses import STATUSES, StatusEffect, StatusUnit
from .fights import end_pair


def tell_of_lost_turns(table: Table, fighters: Iterable[Fighter]) -> None:
    for fighter in fighters:
        if status := fighter.under(StatusEffect.LOSES_TURN):
            cause = public_label(status)
            table.emit("LW-R1", TurnLost(fighter.id, fighter.name, cause.en, cause.ja), to=EVERYONE)


def end_a_standstill(game: LostWorlds, table: Table) -> None:
    """A fight in which nobody will ever have a turn is called off, or bots would seal moves for ever."""
    fighting = game.fight.fighting()
    if fighting and all(_is_out_for_the_fight(game.fighter(fighter)) for fighter in fighting):
        table.reveal()  # Everyone learns that a secret status was not to run out.
        table.emit("LW-R1", NobodyCanAct(), to=EVERYONE)
        for pair in game.fight.live_pairs:
            end_pair(game, table, pair, Ending.CALLED_OFF)


def pass_a_turn(game: LostWorlds, table: Table, fighters: Iterable[str]) -> None:
    STATUSES.elapse(game, table, StatusUnit.TURN, map(game.fighter, fighters))


def pass_the_fight(game: LostWorlds, table: Table) -> None:
    """No count of turns outlasts a fight."""
    fighters = [game.fighter(fighter) for fighter in game.fight.everyone()]
    STATUSES.outlast(game, table, [StatusUnit.TURN], fighters)
    STATUSES.elapse(game, table, StatusUnit.FIGHT, fighters)


def _is_out_for_the_fight(fighter: Fighter) -> bool:
    return any(
        StatusEffect.LOSES_TURN in status.effects and not (status.duration and status.unit is StatusUnit.TURN)
        for status in fighter.statuses
    )
