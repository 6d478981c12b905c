"""What follows from any command: a fighter's numbers keep to their limits, and the fight goes on."""

from collections.abc import Iterator
from copy import copy

from msgspec.structs import replace

from hantei.kernel import EVERYONE, Table

from ..events.aftermath import BodyPointsChanged
from ..events.exchange import Unsealed
from ..state import Fighter, LostWorlds
from ..statuses import StatusEffect
from .cards import can_afford_a_card
from .legality import open_moves
from .turns import CardsStep, MoveStep, press_on


def consequences(game: LostWorlds, table: Table) -> Iterator[None]:
    """A secret choice goes back whenever its limits change: sparing a lawful one would tell what it is."""
    before, was_on = {fighter.id: copy(fighter) for fighter in game.fighters}, game.fight_is_on
    idle = _losing_the_turn(game)
    yield
    for fighter in game.fighters:
        was = before.get(fighter.id, fighter)
        if fighter.max_body_points != was.max_body_points:
            _cap_body_points(table, fighter)
        if fighter.card_points < was.card_points and game.in_fight(fighter.id) and can_afford_a_card(was):
            _return_cards(game, table, fighter)
        if (fighter.height, fighter.weight) != (was.height, was.weight):
            _return_moves(game, table, replace(game, fighters=list(before.values())))
    if changed := idle ^ _losing_the_turn(game):
        for step in game.steps_of(MoveStep):
            step.withdraw(game, table, changed)
    if was_on or game.fight_is_on:
        press_on(game, table)


def _losing_the_turn(game: LostWorlds) -> set[str]:
    """LW-R1: they can seal no card and no escape."""
    return {fighter.id for fighter in game.fighters if fighter.under(StatusEffect.LOSES_TURN)}


def _cap_body_points(table: Table, fighter: Fighter) -> None:
    if fighter.body_points > fighter.max_body_points:
        before, fighter.body_points = fighter.body_points, fighter.max_body_points
        table.emit(
            None, BodyPointsChanged(fighter.id, fighter.name, before, fighter.body_points), to=EVERYONE
        )


def _return_cards(game: LostWorlds, table: Table, fighter: Fighter) -> None:
    """LW-B10: until the first turn, a hand has to be within the card points."""
    for step in game.steps_of(CardsStep):
        if fighter.id not in step.undecided:
            fighter.hand = []
            step.undecided.append(fighter.id)
            table.emit("LW-B10", Unsealed(fighter.id, fighter.name), to=EVERYONE)


def _return_moves(game: LostWorlds, table: Table, earlier: LostWorlds) -> None:
    """LW-2.1: a height or a weight can open or bar a throw or a grab."""
    for step in game.steps_of(MoveStep):
        affected = [
            sealer
            for sealer in step.sealed
            if open_moves(game, game.fighter(sealer)) != open_moves(earlier, earlier.fighter(sealer))
        ]
        step.withdraw(game, table, affected)
