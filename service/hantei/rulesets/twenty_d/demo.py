"""A table that is ready to play: three PCs in a back street, with two enemies in their way."""

from msgspec.structs import replace

from hantei.kernel import Table

from .commands.books import GrantBook
from .commands.characters import AddCharacter, AddEnemy
from .commands.vice import SetPlace
from .state.abilities import Stars
from .state.effects import KILLING_HAND
from .state.table import TwentyD

PARTY = {
    "Akira": Stars(melee=5, athletics=4, rapport=1, senses=2, society=1),
    "Botan": Stars(ranged=6, senses=3, machines_and_beasts=2, society=2),
    "Chiyo": Stars(rapport=6, vice=3, intellect=1, society=3),
}


def lay_demo(game: TwentyD, table: Table) -> None:
    game.options = replace(game.options, example_recipe=True)
    SetPlace(6, "Lantern Alley", "提灯横丁").apply(game, table)
    for name, stars in PARTY.items():
        boosters = min(3, game.options.booster_max_in_use)
        AddCharacter(name, stars=stars, boosters=boosters, seat=table.add_seat(name).id).apply(game, table)
    GrantBook(game.pcs[0].id, KILLING_HAND.id).apply(game, table)
    AddEnemy("Thug", stars=5, vigor=12, meteors=3).apply(game, table)
    AddEnemy("Boss", stars=8, vigor=20, meteors=5, bonus=2).apply(game, table)
