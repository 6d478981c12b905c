"""A duel ready to fight: both fighters have their cards, and are awaited for their first move."""

from hantei.kernel import Table

from .commands.cards import ChooseCards
from .commands.characters import AddCharacter
from .commands.fights import StartFight
from .rules.turns import CardsStep, press_on
from .state import LostWorlds

DUELLISTS = (
    ("Kaya", "skirmisher", ["full-cast", "smoke-pellet"]),
    ("Gensai", "swordsman", ["mail-shirt", "sure-stroke"]),
)


def lay_demo(game: LostWorlds, table: Table) -> None:
    for name, book, _ in DUELLISTS:
        AddCharacter(name, book, seat=table.add_seat(name).id).apply(game, table)
    one, other = game.fighters
    StartFight(one.id, [other.id]).apply(game, table)
    for step in game.steps_of(CardsStep):
        for fighter, (_, _, cards) in zip(game.fighters, DUELLISTS, strict=True):
            ChooseCards(step.id, fighter.id, cards).apply(game, table)
    press_on(game, table)
