"""The view as the bot reckons with it: statuses and switches worked in, and secret figures guessed."""

from typing import Final

from msgspec.structs import astuple, replace

from hantei.kernel import Text

from ..options import Options
from ..rules.abilities import Abilities, Overrides, figures_of
from ..rules.attacks import is_usable
from ..rules.effects import Harm
from ..rules.pools import as_it_stands, damage_taken, evasion_pool, even_share
from ..rules.statuses import ROOTING, StatusEffect, StatusFigure, is_under, modifier
from ..rules.techniques import basic_techniques
from ..view import BattleView, EvasionView, FighterView, TechniqueView

GUESS: Final = Abilities(4, 4, 4)
"""What an NPC with secret figures is taken to have. It is taken to be unhurt, with the basic techniques."""


def reckoned(view: BattleView) -> BattleView:
    cast = {each.id: _fighter(view, each if each.profile else _guessed(each)) for each in view.characters}
    action = view.action
    if action and is_under(cast[action.character].statuses, *ROOTING):
        action = replace(action, may_move=False)
    evasions = [_evasion(view.options, each, cast[each.character]) for each in view.evasions]
    return replace(view, characters=list(cast.values()), action=action, evasions=evasions)


def worth_of(harm: Harm | None) -> int:
    """In points of damage: the mean of what is rolled, and 1 for everything else together."""
    if not harm:
        return 0
    return mean_damage(harm) + any(replace(harm, rolled_damage=None).particulars())


def mean_damage(harm: Harm | None) -> int:
    dice = harm.rolled_damage if harm else None
    return dice.count * (dice.sides + 1) // 2 if dice else 0


def besides(harm: Harm) -> Text:
    return Text("A hit also does: {effects}.", "命中時の効果: {effects}。").format(
        effects=Text.listing(harm.particulars())
    )


def _guessed(npc: FighterView) -> FighterView:
    figures = figures_of(GUESS, Overrides())
    return replace(
        npc,
        abilities=GUESS,
        figures=figures,
        health=0 if npc.down else figures.max_health,
        evasion_dice=figures.max_evasion_dice,
        techniques=[
            TechniqueView(*astuple(each), pool=GUESS.karate, split=False) for each in basic_techniques()
        ],
    )


def _fighter(view: BattleView, fighter: FighterView) -> FighterView:
    """It keeps only the techniques that it can use, each with the dice of its next strike."""
    options, action = view.options, view.action_of(fighter)
    usable = [] if is_under(fighter.statuses, StatusEffect.LOSES_TURN) else fighter.techniques
    techniques = [
        replace(as_it_stands(options, fighter, each), pool=even_share(options, fighter, each, action))
        for each in usable
        if is_usable(options, fighter, each)
    ]
    fighter = replace(
        fighter, techniques=techniques, response_dice=fighter.response_dice * options.response_dice
    )
    if is_under(fighter.statuses, StatusEffect.CANNOT_EVADE):
        return replace(fighter, evasion_dice=0, emergency_dice=0, response_dice=0)
    return fighter


def _evasion(options: Options, evasion: EvasionView, defender: FighterView) -> EvasionView:
    """A status's dice are counted among those given, which may so be fewer than none."""
    blow, statuses = evasion.blow, defender.statuses
    difficulty = evasion_pool(options, defender, 0, blow.evasion_difficulty).difficulty
    given = evasion.given_dice + modifier(statuses, StatusFigure.EVASION_DICE)
    return replace(
        evasion,
        blow=replace(blow, damage=damage_taken(defender, blow.damage), evasion_difficulty=difficulty),
        given_dice=0 if is_under(statuses, StatusEffect.CANNOT_EVADE) else given,
    )
