"""Which check a PC makes in a round, at whom, and with which effect."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from hantei.kernel import Advice, BotLevel, Text, as_percent, refusal_of, shortlist, status_with

from ..commands.checks import Check
from ..commands.psychological_warfare import WagePsychologicalWarfare
from ..commands.weapons import ProduceSubWeapon
from ..rules.checks import Approach
from ..state.abilities import Ability
from ..state.boosts import Occasion
from ..state.effects import Effect
from ..state.pcs import Condition, Weapon
from ..state.recipe import Recipe
from ..state.statuses import StatusEffect
from ..view import EnemyView, PcView, TwentyDView
from .enemies import outlook
from .rolls import CLOSE, FATIGUE, best_roll, chance_of_success, explained

BREAKING_AN_ENEMY: Final = 10
BOOSTER: Final = 2
WOUND: Final = 2
DAMAGE: Final = 1.5
STATUS: Final = 3
"""All of these are in points of achievement."""
MOST_EFFECTS: Final = 8
"""How many of those that suit a check are compared."""


def act(view: TwentyDView, pc: PcView, level: BotLevel) -> list[Advice]:
    """Nothing if the table rolls its own checks, or if the PC had better rest."""
    recipe = view.recipe
    if not recipe:
        return []
    options = list(_options(view, recipe, pc, level))
    if level is BotLevel.EASY:
        return [advice for advice, _ in options]
    best = shortlist([option for option in options if option[1] > 0], CLOSE)
    return [advice._replace(weight=weight) for advice, weight in best]


def _options(
    view: TwentyDView, recipe: Recipe, pc: PcView, level: BotLevel
) -> Iterator[tuple[Advice, float]]:
    blows = view.blow_recipe
    target = _target(view, level) if blows else None
    for ability in blows.attacks if blows else (Ability.MELEE, Ability.RANGED):
        if ability is Ability.VICE:
            continue  # Its gauge could cost the player their character.
        stand_in = _stand_in(recipe, pc) if ability is Ability.MELEE and level is not BotLevel.EASY else None
        approach = replace(
            Approach.of(pc, ability, stand_in), occasion=Occasion.BLOW if target else Occasion.ANY
        )
        advice, worth = max(_attacks(view, pc, approach, target, level), key=lambda each: each[1])
        if level is not BotLevel.EASY and approach.weapon is Weapon.THROW:
            advice, worth = _sub_weapon(view, recipe, pc, worth) or (advice, worth)
        yield advice, worth
    if level is not BotLevel.EASY:
        yield from _warfare(view, pc, level)


def _target(view: TwentyDView, level: BotLevel) -> str | None:
    """One that cannot defend, or else the weakest that is known. Like-minded bots so fell one at a time."""

    def toughness(enemy: EnemyView) -> tuple[bool, float]:
        defends = not status_with(enemy.statuses, StatusEffect.CANNOT_EVADE)
        return defends, enemy.figures.vigor if enemy.figures else float("inf")

    able = [enemy for enemy in view.enemies if enemy.condition is Condition.ABLE]
    if not able:
        return None
    return able[0].id if level is BotLevel.EASY else min(able, key=toughness).id


def _stand_in(recipe: Recipe, pc: PcView) -> Ability | None:
    best = max(pc.stand_ins, key=pc.stars.__getitem__, default=None)
    helps = best and chance_of_success(recipe, pc.stars[best]) > chance_of_success(recipe, pc.stars.melee)
    return best if helps else None


def _attacks(
    view: TwentyDView, pc: PcView, approach: Approach, target: str | None, level: BotLevel
) -> Iterator[tuple[Advice, float]]:
    """The plain check; and for a bot that thinks, the same with each effect that it can use."""

    def check(using: list[str], dice: int | None = None) -> Check:
        return Check(pc.id, approach.ability, approach.stand_in, dice=dice, target=target, using=using)

    roll, worth = best_roll(view, pc, approach, level)
    yield Advice(check([], roll.dice), explained(approach, roll)), worth
    suited = [effect for effect in view.usable_effects if approach.suits(effect) and pc.has_unlocked(effect)]
    for effect in suited[:MOST_EFFECTS] if level is not BotLevel.EASY else ():
        if not refusal_of(check([effect.id]), view):
            roll, worth = best_roll(view, pc, replace(approach, using=[effect.id]), level)
            uses = Text("It uses {effect}.", "『{effect}』を使います。").format(effect=effect.label)
            advice = Advice(check([effect.id], roll.dice), uses.then(explained(approach, roll)))
            yield advice, worth + _worth_besides_the_roll(effect, has_target=target is not None)


def _worth_besides_the_roll(effect: Effect, *, has_target: bool) -> float:
    use = effect.use
    assert use
    cost = BOOSTER * use.booster_cost + FATIGUE * use.fatigue_cost + WOUND * use.wound_cost
    return has_target * (DAMAGE * use.damage + STATUS * bool(use.inflicts)) - cost


def _sub_weapon(view: TwentyDView, recipe: Recipe, pc: PcView, worth: float) -> tuple[Advice, float] | None:
    produce, stars = ProduceSubWeapon(pc.id), pc.sub_weapon_limit
    bonus, relief = recipe.bonus(stars), recipe.relief(stars)
    if not (bonus or relief) or refusal_of(produce, view):
        return None
    reason = Text(
        f"For 1 booster, a sub-weapon gives bonus {bonus} and relief {relief}. A throw has neither.",
        f"投擲にはボーナスも疲労軽減もありません。ブースター1個で、ボーナス{bonus}、疲労軽減{relief}のサブ武器を使えます。",
    )
    return Advice(produce, reason), worth + bonus + FATIGUE * relief


def _warfare(view: TwentyDView, pc: PcView, level: BotLevel) -> Iterator[tuple[Advice, float]]:
    approach = Approach(Ability.RAPPORT)
    targets = [
        enemy for enemy in view.enemies if not refusal_of(WagePsychologicalWarfare(pc.id, enemy.id), view)
    ]
    if not targets:
        return
    roll, worth = best_roll(view, pc, approach, level)
    for enemy in targets:
        reason, gain = explained(approach, roll), 0.0
        said = Text(f"{enemy.name} is open to psychological warfare.", f"{enemy.name}には心理戦が通じます。")
        if level is BotLevel.HARD and (odds := outlook(view, enemy, round(roll.achievement))):
            gain = (
                BREAKING_AN_ENEMY * odds.loses_will.probability - roll.achievement * odds.failed.probability
            )
            breaks = as_percent(odds.loses_will.probability)
            prospect = Text(
                f"At that achievement, it gives up {breaks} of the time.",
                f"その達成度なら、{breaks}で戦意を喪失します。",
            )
            reason = reason.then(prospect)
        waging = WagePsychologicalWarfare(pc.id, enemy.id, dice=roll.dice)
        yield Advice(waging, said.then(reason)), worth + gain
