"""What hangs on a blow, a spell or a check, against an ordinary success at 1."""

from functools import lru_cache
from statistics import fmean
from typing import Final

from hantei.kernel import BotLevel

from ..rules import figures
from ..rules.checks import CheckKind
from ..rules.rating_table import rate
from ..state.sheet import Effect, Weapon
from ..view import CheckView, PersonView, SpellView
from .asked import Asked

WHOLE_LIFE: Final = 3
TOUGH: Final = 20
"""A point of life is worth no less in a giant than in someone with this many."""
A_FALL: Final = 2.5
MATTERS: Final = 2
"""NORMAL tells only two stakes apart: those below this, and the rest."""
A_DEATH_CHECK: Final = 10
A_CALLED_CHECK: Final = 1.3
"""The bot cannot know what a check is for. This makes spending its only ace on one a close choice."""
ROLLS: Final = range(3, 13)


def harm(victim: PersonView, damage: float) -> float:
    """Of losing so many life points."""
    if damage <= 0 or victim.life_points <= 0:
        return 0
    share = min(damage, victim.life_points) / min(max(victim.abilities.life, 1), TOUGH)
    return WHOLE_LIFE * share + A_FALL * (damage >= victim.life_points)


def relief(patient: PersonView, points: float) -> float:
    """Of regaining so many. The worse the wound, the more each is worth."""
    full, left = max(patient.abilities.life, 1), patient.life_points
    missing = min(1 - left / full, 1)
    gets_up = left <= 0 < left + points
    return WHOLE_LIFE * min(points, full - left) / min(full, TOUGH) * missing + A_FALL * gets_up


@lru_cache(maxsize=256)
def results(key: int) -> tuple[int, ...]:
    """What the rating table gives for each rank."""
    return tuple(rate(key, roll) or 0 for roll in ROLLS)


def protection(victim: PersonView) -> float:
    """What it usually takes off a blow."""
    if victim.monster:
        return victim.monster.defence
    return fmean(results(victim.armour.key)) + victim.level + victim.armour.reduction_modifier


def weapons_of(who: PersonView) -> list[Weapon]:
    return [held.weapon for held in who.weapons] or [figures.BARE_HANDS]


def harm_of_read(victim: PersonView, key: int, added: float) -> float:
    return fmean([harm(victim, result + added) for result in results(key)])


def harm_of_spell(known: SpellView, victim: PersonView, *, resisted: bool = False) -> float:
    key = figures.resisted_key(known.spell.key) if resisted else known.spell.key
    return harm_of_read(victim, key, known.magic_power - victim.level)


def harm_of_blow(attacker: PersonView, weapon: Weapon, victim: PersonView) -> float:
    """The mean of a hit, criticals aside."""
    if not attacker.monster:
        return harm_of_read(victim, weapon.key, figures.damage_bonus(attacker, weapon) - protection(victim))
    if victim.monster:
        return harm(victim, attacker.monster.strike - protection(victim))
    through = attacker.monster.strike - victim.level - victim.armour.reduction_modifier
    return fmean([harm(victim, through - result) for result in results(victim.armour.key)])


def harm_of_hit(attacker: PersonView, victim: PersonView) -> float:
    """With its best weapon, since a view does not say which is in use."""
    return max(harm_of_blow(attacker, weapon, victim) for weapon in weapons_of(attacker))


def stake_of(asked: Asked, check: CheckView) -> float:
    """What winning the check is worth to the asked character, over losing it."""
    if check.kind is CheckKind.DEATH:
        return A_DEATH_CHECK
    if check.kind is CheckKind.ACTION or len(check.sides) < 2:
        return A_CALLED_CHECK
    actor, victim = (asked.view.anyone(side.character) for side in check.sides)
    stake = harm_of_hit(actor, victim) if check.kind is CheckKind.ATTACK else _resisting(actor, victim, check)
    if asked.level is BotLevel.HARD:
        return stake
    return 1 if stake < MATTERS else WHOLE_LIFE


def _resisting(caster: PersonView, victim: PersonView, check: CheckView) -> float:
    for known in caster.spells:
        if known.spell.name == check.purpose and known.spell.effect is Effect.DAMAGE:
            return harm_of_spell(known, victim) - harm_of_spell(known, victim, resisted=True)
    return A_CALLED_CHECK
