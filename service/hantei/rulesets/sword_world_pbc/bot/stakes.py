"""What hangs on a blow, a spell or a check, against an ordinary success at 1."""

from functools import lru_cache
from statistics import fmean
from typing import Final

from hantei.kernel import BotLevel

from ..rules import figures
from ..rules.checks import CheckKind
from ..rules.rating_table import rate
from ..state.sheet import Arm, Effect, Gauge, Weapon
from ..state.statuses import Status, StatusEffect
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
BURDENS: Final = {StatusEffect.LOSES_TURN: 1.8, StatusEffect.CANNOT_EVADE: 0.6, StatusEffect.CANNOT_CAST: 0.3}
A_MODIFIER: Final = 0.2


def harm(victim: PersonView, damage: float, gauge: Gauge = Gauge.LIFE) -> float:
    """Of losing so many points."""
    left, full = victim.life_points, victim.abilities.life
    if gauge is Gauge.MIND:
        left, full = victim.mental_points, victim.abilities.mind
    if damage <= 0 or left <= 0:
        return 0
    return WHOLE_LIFE * min(damage, left) / min(max(full, 1), TOUGH) + A_FALL * (damage >= left)


def burden(status: Status, bearer: PersonView) -> float:
    """Of coming under a status. A blessing's is negative, and that of one already borne is 0."""
    if any((each.effects, each.modifiers) == (status.effects, status.modifiers) for each in bearer.statuses):
        return 0
    effects = sum(BURDENS.get(each, 0) for each in status.effects if not bearer.status_with(each))
    return effects - A_MODIFIER * sum(min(max(each.amount, -4), 4) for each in status.modifiers)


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
    return figures.reduction(victim) + (0 if victim.monster else fmean(results(victim.armour.key)))


def weapons_of(who: PersonView) -> list[Arm]:
    """For a monster with several attacks, those that are left; or once it has made them all, any."""
    if who.attacks:
        return [each.attack for each in [each for each in who.attacks if each.left] or who.attacks]
    return [held.weapon for held in who.weapons] or [figures.BARE_HANDS]


def harm_of_read(victim: PersonView, key: int, added: float, gauge: Gauge = Gauge.LIFE) -> float:
    return fmean([harm(victim, result + added, gauge) for result in results(key)])


def harm_of_spell(known: SpellView, victim: PersonView, *, resisted: bool = False) -> float:
    spell = known.spell
    lingering = burden(spell.status, victim) if spell.status and not resisted else 0
    if spell.effect is not Effect.DAMAGE:
        return lingering
    key = figures.resisted_key(spell.key) if resisted else spell.key
    return lingering + harm_of_read(victim, key, known.magic_power - victim.level, spell.gauge)


def harm_of_blow(attacker: PersonView, arm: Arm, victim: PersonView) -> float:
    """The mean of a hit, criticals aside."""
    if isinstance(arm, Weapon) and not attacker.monster:
        added = figures.damage_bonus(attacker, arm) - protection(victim)
        return harm_of_read(victim, figures.weapon_key(attacker, arm), added)
    through = figures.fixed_damage(attacker, arm) - figures.reduction(victim)
    if victim.monster:
        return harm(victim, through)
    return fmean([harm(victim, through - result) for result in results(victim.armour.key)])


def harm_of_hit(attacker: PersonView, victim: PersonView) -> float:
    """With its best weapon, since a view does not say which is in use."""
    return max(harm_of_blow(attacker, weapon, victim) for weapon in weapons_of(attacker))


def stake_of(asked: Asked, check: CheckView) -> float:
    """What winning the check is worth to the asked character, over losing it."""
    if check.kind is CheckKind.DEATH:
        return A_DEATH_CHECK
    if check.kind is CheckKind.ACTION or (check.kind is CheckKind.SPELL and len(check.sides) < 2):
        return A_CALLED_CHECK
    actor, victim = map(asked.view.anyone, (check.sides[0].character, check.targets[0]))
    stake = harm_of_hit(actor, victim) if check.kind is CheckKind.ATTACK else _resisting(actor, victim, check)
    if asked.level is BotLevel.HARD:
        return stake
    return 1 if stake < MATTERS else WHOLE_LIFE


def _resisting(caster: PersonView, victim: PersonView, check: CheckView) -> float:
    for known in caster.spells:
        if known.spell.name == check.purpose and (known.spell.effect is Effect.DAMAGE or known.spell.status):
            return harm_of_spell(known, victim) - harm_of_spell(known, victim, resisted=True)
    return A_CALLED_CHECK
