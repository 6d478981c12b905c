"""What follows when the GM corrects one of a fighter's numbers."""

from collections.abc import Iterator
from contextlib import contextmanager

from hantei.kernel import EVERYONE, Table

from ..events.aftermath import BodyPointsChanged
from ..events.exchange import Unsealed
from ..state import Fighter, LostWorlds
from .cards import can_afford_a_card
from .legality import open_moves
from .turns import CardsStep, MoveStep, regroup


@contextmanager
def consequences(game: LostWorlds, table: Table, fighter: Fighter) -> Iterator[None]:
    """A secret choice goes back whenever its limits change: sparing a lawful one would tell what it is."""
    max_body_points, card_points = fighter.max_body_points, fighter.card_points
    takes_cards = game.in_fight(fighter.id) and can_afford_a_card(fighter)
    was_open = {
        sealer: open_moves(game, game.fighter(sealer))
        for step in game.steps_of(MoveStep)
        for sealer in step.sealed
    }
    yield
    if fighter.max_body_points != max_body_points:
        _cap_body_points(table, fighter)
    if takes_cards and fighter.card_points < card_points:
        _return_cards(game, table, fighter)
    affected = [
        sealer for sealer, moves in was_open.items() if moves != open_moves(game, game.fighter(sealer))
    ]
    for step in game.steps_of(MoveStep):
        step.withdraw(game, table, affected)
    if game.in_fight(fighter.id):
        regroup(game, table)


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
