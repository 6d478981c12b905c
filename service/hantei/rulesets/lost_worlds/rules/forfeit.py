"""Losing a fight by letting the time run out (LW-B6)."""

from hantei.kernel import EVERYONE, Table

from ..book.moves import Range
from ..events.fights import FighterFell
from ..state import Ending, Exchange, Health, LostWorlds
from .aftermath import land_blows_on
from .exchange import clashes
from .fights import give_up
from .legality import at_a_distance, move_against
from .turns import JankenStep


def forfeit(game: LostWorlds, table: Table, fighter_id: str) -> None:
    """Blows already shown against the fighter still land, so that nobody escapes death by vanishing."""
    fighter, exchange = game.fighter(fighter_id), game.fight.exchange
    if exchange:
        land_blows_on(table, fighter, clashes(game, exchange).values())
        if fighter.health is not Health.STANDING:
            table.emit("LW-B6", FighterFell(fighter.id, fighter.name, fighter.health), to=EVERYONE)
    give_up(game, table, fighter.id, Ending.FORFEIT)
    if exchange:
        _go_on_without(game, exchange, fighter.id)


def _go_on_without(game: LostWorlds, exchange: Exchange, departed: str) -> None:
    """The other pairs' part of a shown exchange stands. Signs sealed against the departed go unseen."""
    for step in game.steps_of(JankenStep):
        if not game.in_fight(step.opponent):
            game.steps.remove(step)
    if game.fight.over:
        return
    del exchange.declared[departed]
    exchange.janken.pop(departed, None)
    lone = game.fighter(game.fight.lone)
    if at_a_distance(game, lone.id):
        # LW-B9: all who are left were given the X number, which is now the lone fighter's only move.
        declared = exchange.declared[lone.id]
        declared.move = move_against(lone, lone.book.move[declared.move], Range.EXTENDED).number
