"""Changing the figures that a seat may not know, and nothing that play shows (NS-R3)."""

from random import Random

from msgspec.structs import replace

from hantei.kernel import Seat

from ..rules.abilities import Abilities, Overrides
from ..rules.turns import initiative_order
from ..state import Battle, Fighter


def scramble(game: Battle, seat: Seat, rng: Random) -> None:
    for npc in game.fighters:
        if npc.shows_figures_to(seat):
            continue
        was_down, initiative = npc.down, _initiative_in_the_same_place(game, npc, rng)
        npc.abilities, npc.starting_abilities = Abilities(*(rng.randint(1, 9) for _ in range(4))), None
        npc.overrides = Overrides(initiative=initiative, move=rng.choice([None, 1, 7]))
        npc.emergency_dice, npc.response_pool = rng.randint(0, 2), rng.randint(0, 2)
        npc.resists_death = rng.random() < 0.5
        npc.techniques = [
            replace(each, damage=rng.randint(0, 5), bonus_dice=rng.randint(0, 2)) for each in npc.techniques
        ]
        npc.rest()
        npc.health = 0 if was_down else rng.randint(1, npc.health)
        npc.evasion_dice = rng.randint(0, npc.evasion_dice)
        if game.action and game.action.character == npc.id and game.action.strikes_left:
            game.action.strikes_left = rng.randint(1, 3)


def _initiative_in_the_same_place(game: Battle, npc: Fighter, rng: Random) -> int:
    """The order of acting and its ties are public."""
    own = npc.figures.initiative
    others = [each.figures.initiative for each in initiative_order(game) if each is not npc]
    if own in others:
        return own
    below = max((each for each in others if each < own), default=-1)
    above = min((each for each in others if each > own), default=own + 1)
    return rng.randrange(below + 1, above)
