"""Which check a PC makes in a round, and with how many dice. The table's recipe gives the odds."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import Final, NamedTuple

from hantei.kernel import Advice, BotLevel, Text, as_percent, refusal_of, shortlist

from ..commands.checks import Check
from ..commands.psychological_warfare import WagePsychologicalWarfare
from ..commands.weapons import ProduceSubWeapon
from ..queries.base import D6
from ..rules.checks import Approach
from ..state.abilities import Ability
from ..state.pcs import Weapon
from ..state.recipe import Recipe
from ..view import PcView, TwentyDView
from .enemies import outlook

FATIGUE: Final = 0.5
FAINTING: Final = 15
DYING: Final = 300
BREAKING_AN_ENEMY: Final = 10
CLOSE: Final = 1
"""All of these are in points of achievement."""
MOST_COUNTS: Final = 20
"""How many numbers of dice are compared."""


class Roll(NamedTuple):
    dice: int
    achievement: float
    fatigue: float
    """Both are means."""
    fainting: float
    """The chance of tiring every active die."""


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
    stand_in = max(pc.stand_ins, key=pc.stars.__getitem__, default=None)
    if level is BotLevel.EASY or (
        stand_in and _hit(recipe, pc.stars[stand_in]) <= _hit(recipe, pc.stars.melee)
    ):
        stand_in = None
    for approach in (Approach(Ability.MELEE, stand_in), Approach.of(pc, Ability.RANGED)):
        roll, worth = _best_roll(recipe, pc, approach, level)
        advice = Advice(
            Check(pc.id, approach.ability, approach.stand_in, dice=roll.dice), _why(approach, roll)
        )
        if level is not BotLevel.EASY and approach.weapon is Weapon.THROW:
            advice, worth = _sub_weapon(view, recipe, pc, worth) or (advice, worth)
        yield advice, worth
    if level is not BotLevel.EASY:
        yield from _warfare(view, recipe, pc, level)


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


def _warfare(
    view: TwentyDView, recipe: Recipe, pc: PcView, level: BotLevel
) -> Iterator[tuple[Advice, float]]:
    approach = Approach(Ability.RAPPORT)
    targets = [
        enemy for enemy in view.enemies if not refusal_of(WagePsychologicalWarfare(pc.id, enemy.id), view)
    ]
    if not targets:
        return
    roll, worth = _best_roll(recipe, pc, approach, level)
    for enemy in targets:
        reason, gain = _why(approach, roll), 0.0
        said = Text("{name} is open to psychological warfare. {why}", "{name}には心理戦が通じます。{why}")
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
        yield Advice(waging, said.format(name=enemy.name, why=reason)), worth + gain


def _best_roll(recipe: Recipe, pc: PcView, approach: Approach, level: BotLevel) -> tuple[Roll, float]:
    gear, tiring = approach.gear_stars(pc), set(recipe.fatiguing_faces)
    hit, bonus = _hit(recipe, approach.gauge_stars(pc)), recipe.bonus(gear)
    fatigue_by_count = [recipe.fatigue_from([*tiring][:1] * count, gear) for count in range(pc.active + 1)]
    collapse = DYING if pc.wounded >= pc.serious_wound_point else FAINTING

    def rolling(dice: int) -> Roll:
        outcomes = list(zip(_binomial(dice, len(tiring)), fatigue_by_count, strict=False))
        fatigue = sum(chance * min(tired, pc.active) for chance, tired in outcomes)
        return Roll(
            dice, dice * hit + bonus, fatigue, sum(chance for chance, tired in outcomes if tired >= pc.active)
        )

    def worth(roll: Roll) -> float:
        return roll.achievement - collapse * roll.fainting - FATIGUE * roll.fatigue * (level is BotLevel.HARD)

    counts = (
        [pc.active] if level is BotLevel.EASY else range(pc.active, 0, -1 - (pc.active - 1) // MOST_COUNTS)
    )
    best = max(map(rolling, counts), key=worth)
    return best, worth(best)


def _hit(recipe: Recipe, stars: int) -> float:
    return recipe.successes(D6, stars) / len(D6)


@lru_cache(maxsize=512)
def _binomial(dice: int, faces: int) -> tuple[float, ...]:
    """The chance that none of the dice shows one of so many faces, that one does, and so on."""
    return tuple(comb(dice, n) * faces**n * (6 - faces) ** (dice - n) / 6**dice for n in range(dice + 1))


def _why(approach: Approach, roll: Roll) -> Text:
    ability = approach.ability.label
    if approach.stand_in:
        ability = Text("{ability} ({other} standing in)", "{ability}({other}で代用)").format(
            ability=ability, other=approach.stand_in.label
        )
    risk = Text(" It faints {risk} of the time.", "{risk}で気絶します。").format(
        risk=as_percent(roll.fainting)
    )
    return Text(
        "A {ability} check of {dice}D6 averages {achievement:.1f}, and costs {fatigue:.1f} fatigue.{risk}",
        "ダイス{dice}個の【{ability}】判定は、平均で達成度{achievement:.1f}、疲労{fatigue:.1f}です。{risk}",
    ).format(
        dice=roll.dice,
        ability=ability,
        achievement=roll.achievement,
        fatigue=roll.fatigue,
        risk=risk if roll.fainting >= 0.005 else "",
    )
