"""What a check is made with, and the gauges that it moves (TD-B2, TD-5, TD-6.1)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, Table, Text, in_japanese, invalid, modifier_to

from .. import refusals
from ..events.checks import IdeaGaugeRose
from ..events.vice import ViceGaugeRose
from ..options import MAX_LIFE, Boosters, Options
from ..state.abilities import MAX_ACHIEVEMENT, STAND_INS, Ability
from ..state.boosts import Boost, EffectUse, Occasion
from ..state.effects import Effect, EffectId
from ..state.pcs import Pc, Weapon
from ..state.statuses import StatusFigure
from ..state.table import TwentyD
from ..view import PcView
from .arithmetic.gauges import IDEA_CELLS, gauge_steps
from .enemies import status_modifier

MAX_USED_EFFECTS = 16

RolledDice = Annotated[int, Meta(ge=1, le=MAX_LIFE)]
Using = Annotated[
    list[EffectId],
    Meta(max_length=MAX_USED_EFFECTS),
    Meta(title="Effects to use", description="Effects to use in the check, and to pay for."),
    in_japanese("使う能力効果: この判定で、コストを支払って使う能力効果。"),
]
SpentBoosters = Annotated[
    Boosters,
    Meta(description="Boosters to spend on the check, each of which adds the table's `boosterUse`."),
    in_japanese("ブースター: この判定に使う数。1点ごとに、卓で決めた修正を加えます。"),
]


@dataclass(frozen=True)
class Approach:
    """What a check is made with."""

    ability: Ability
    stand_in: Ability | None = None
    weapon: Weapon | None = None
    occasion: Occasion = Occasion.ANY
    using: Sequence[str] = ()
    boosters: int = 0

    @classmethod
    def of(cls, pc: Pc | PcView, ability: Ability, stand_in: Ability | None = None) -> Self:
        """With the best weapon at hand, if the check is a ranged one."""
        return cls(ability, stand_in, pc.weapons[0] if ability is Ability.RANGED else None)

    def gauge_stars(self, pc: Pc | PcView) -> int:
        """TD-5.2: a stand-in lends its check gauge, and nothing else."""
        return pc.stars[self.stand_in or self.ability]

    def gear_stars(self, pc: Pc | PcView) -> int | None:
        """TD-2.1: the stars that set bonus and relief. A throw has none."""
        if self.weapon is Weapon.SUB and pc.sub_weapon:
            return pc.sub_weapon.stars
        return None if self.weapon is Weapon.THROW else pc.stars[self.ability]

    def suits(self, effect: Effect) -> bool:
        use = effect.use
        if use is None or use.occasion not in (Occasion.ANY, self.occasion):
            return False
        return self.ability in (use.abilities or [effect.ability])

    def effect_uses(self, options: Options, pc: Pc | PcView) -> list[EffectUse]:
        """TD-R3: those that are named, and the passive ones that the PC has for such a check."""
        return [
            effect.use
            for effect in options.effects
            if effect.use
            and (effect.use.passive or effect.id in self.using)
            and self.suits(effect)
            and pc.has_unlocked(effect)
        ]

    def boost(self, options: Options, pc: Pc | PcView) -> Boost:
        """TD-R3 and TD-R4: all that statuses, effects and boosters add."""
        total = Boost(
            achievement=status_modifier(pc.statuses, defending=self.occasion is Occasion.DEFENCE)
            + modifier_to(pc.statuses, StatusFigure[self.ability]),
            damage=modifier_to(pc.statuses, StatusFigure.DAMAGE),
        )
        for use in self.effect_uses(options, pc):
            total.add(use)
        if self.boosters and (each_booster := options.booster_use_in_force):
            total.add(each_booster, self.boosters)
        return total


def achievement_of(successes: int, added: int) -> int:
    return min(max(successes + added, 0), MAX_ACHIEVEMENT)


def best_defence(pc: PcView, defences: Sequence[Ability]) -> Ability:
    """The one with the most stars. Vice comes last, since a check of it has a price."""
    return max(defences, key=lambda ability: (ability is not Ability.VICE, pc.stars[ability]))


def move_gauge(game: TwentyD, table: Table, pc: Pc, ability: Ability, achievement: int) -> None:
    """TD-5.1 and TD-6.1. A melee check with a stand-in is still a melee check."""
    steps = gauge_steps(achievement, on_reaching=game.options.gauge_on_reaching)
    if steps and ability is Ability.MELEE and pc.idea_gauge < IDEA_CELLS:
        before, pc.idea_gauge = pc.idea_gauge, min(pc.idea_gauge + steps, IDEA_CELLS)
        table.emit("TD-5.1", IdeaGaugeRose(pc.id, pc.name, before, pc.idea_gauge), to=EVERYONE)
    elif steps and ability is Ability.VICE:
        before, pc.vice_gauge = pc.vice_gauge, pc.vice_gauge + steps
        table.emit("TD-6.1", ViceGaugeRose(pc.id, pc.name, before, pc.vice_gauge), to=EVERYONE)


def require_stand_in(pc: PcView, ability: Ability, stand_in: Ability | None) -> None:
    """TD-5.2."""
    if stand_in is None:
        return
    if ability is not Ability.MELEE:
        raise refusals.ONLY_MELEE_BORROWS()
    if stand_in is Ability.MELEE:
        raise invalid(
            "standIn", Text("name an ability other than melee", "白兵戦以外の能力を指定してください")
        )
    if stand_in not in pc.stand_ins:
        raise refusals.IDEA_GAUGE_TOO_LOW(
            ability=stand_in.label,
            needed=STAND_INS.index(stand_in) + 1,
            name=pc.name,
            gauge=pc.idea_gauge,
        )
