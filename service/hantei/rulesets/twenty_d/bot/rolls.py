"""How many dice a PC had best roll in a check, and what that should give. The recipe has the odds."""

from functools import lru_cache
from math import comb
from typing import Final, NamedTuple

from hantei.kernel import BotLevel, Text, as_percent

from ..queries.base import D6
from ..rules.boosts import require_boosts
from ..rules.checks import Approach
from ..state.recipe import Recipe
from ..view import PcView, TwentyDView

FATIGUE: Final = 0.5
FAINTING: Final = 15
DYING: Final = 300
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


def best_roll(view: TwentyDView, pc: PcView, approach: Approach, level: BotLevel) -> tuple[Roll, float]:
    """The roll, and what it is worth."""
    recipe, boost, active = view.recipe, approach.boost(view.options, pc), require_boosts(view, pc, approach)
    assert recipe
    gear, tiring = approach.gear_stars(pc), set(recipe.fatiguing_faces)
    hit, bonus = chance_of_success(recipe, approach.gauge_stars(pc)), recipe.bonus(gear) + boost.achievement
    fatigue_by_count = [
        recipe.fatigue_from([*tiring][:1] * count, gear, boost.relief)
        for count in range(active + boost.dice + 1)
    ]
    collapse = DYING if pc.wounded >= pc.serious_wound_point else FAINTING

    def rolling(dice: int) -> Roll:
        outcomes = list(zip(_binomial(dice + boost.dice, len(tiring)), fatigue_by_count, strict=False))
        fatigue = sum(chance * min(tired, active) for chance, tired in outcomes)
        fainting = sum(chance for chance, tired in outcomes if tired >= active)
        return Roll(dice, max((dice + boost.dice) * hit + bonus, 0), fatigue, fainting)

    def worth(roll: Roll) -> float:
        return roll.achievement - collapse * roll.fainting - FATIGUE * roll.fatigue * (level is BotLevel.HARD)

    counts = [active] if level is BotLevel.EASY else range(active, 0, -1 - (active - 1) // MOST_COUNTS)
    best = max(map(rolling, counts), key=worth)
    return best, worth(best)


def chance_of_success(recipe: Recipe, stars: int) -> float:
    """For one die."""
    return recipe.successes(D6, stars) / len(D6)


@lru_cache(maxsize=512)
def _binomial(dice: int, faces: int) -> tuple[float, ...]:
    """The chance that none of the dice shows one of so many faces, that one does, and so on."""
    return tuple(comb(dice, n) * faces**n * (6 - faces) ** (dice - n) / 6**dice for n in range(dice + 1))


def explained(approach: Approach, roll: Roll) -> Text:
    ability = approach.ability.label
    if approach.stand_in:
        ability = Text("{ability} ({other} standing in)", "{ability}({other}で代用)").format(
            ability=ability, other=approach.stand_in.label
        )
    means = Text(
        "A {ability} check of {dice}D6 averages {achievement:.1f}, and costs {fatigue:.1f} fatigue.",
        "ダイス{dice}個の【{ability}】判定は、平均で達成度{achievement:.1f}、疲労{fatigue:.1f}です。",
    ).format(dice=roll.dice, ability=ability, achievement=roll.achievement, fatigue=roll.fatigue)
    if roll.fainting < 0.005:
        return means
    risk = as_percent(roll.fainting)
    return means.then(Text(f"It faints {risk} of the time.", f"{risk}で気絶します。"))


def to_match(achievement: int) -> Text:
    return Text(f"It has {achievement} to match.", f"相手の達成度は{achievement}です。")
