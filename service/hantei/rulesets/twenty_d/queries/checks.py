"""The odds of a check under the table's recipe (TD-B2)."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import comb
from typing import Self

from hantei.kernel import CharacterId, JapaneseName, Model, Name, SessionQuery

from .. import refusals
from ..rules.checks import Approach, Modifier, RolledDice, require_stand_in
from ..state.abilities import Ability
from ..view import TwentyDView
from .base import AchievementOdds, mean, spread


class CheckSpread(Model):
    """All that a check can give."""

    recipe: Name
    """The name of the recipe that these odds rest on."""
    recipe_ja: JapaneseName | None
    achievements: list[AchievementOdds]
    """Each possible achievement, lowest first."""
    mean: float
    """The mean achievement."""


class CheckOdds(SessionQuery[TwentyDView, CheckSpread]):
    """The exact distribution of a PC's achievement under the recipe in force."""

    rules = ("TD-B2",)
    cost = 7

    character: CharacterId
    ability: Ability
    """The ability to check. A ranged check uses the best weapon at hand."""
    stand_in: Ability | None = None
    """For melee, another ability whose check gauge to use."""
    dice: RolledDice | None = None
    """How many dice to roll; all of their active dice if left out."""
    modifier: Modifier = 0
    """What effects and circumstances add."""

    @classmethod
    def examples(cls, view: TwentyDView) -> Iterator[Self]:
        return (cls(pc.id, Ability.MELEE) for pc in view.characters)

    def answer(self, view: TwentyDView) -> CheckSpread:
        pc, recipe = view.pc(self.character), view.recipe
        if recipe is None:
            raise refusals.NO_RECIPE()
        require_stand_in(pc, self.ability, self.stand_in)
        approach = Approach.of(pc, self.ability, self.stand_in)
        dice = self.dice or pc.active
        hit = Fraction(len(set(recipe.tier(approach.gauge_stars(pc)).succeeding_faces)), 6)
        added = recipe.bonus(approach.gear_stars(pc)) + self.modifier
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for hits in range(dice + 1):
            chances[max(hits + added, 0)] += comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits)
        return CheckSpread(recipe.name, recipe.name_ja, spread(chances), mean(chances))
