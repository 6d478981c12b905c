"""What a check is made with, and the gauges that it moves (TD-B2, TD-5, TD-6.1)."""

from dataclasses import dataclass
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, Table, Text, invalid

from .. import refusals
from ..events.checks import IdeaGaugeRose
from ..events.vice import ViceGaugeRose
from ..options import MAX_LIFE
from ..state.abilities import STAND_INS, Ability
from ..state.pcs import Pc, Weapon
from ..state.table import TwentyD
from ..view import PcView
from .arithmetic.gauges import IDEA_CELLS, gauge_steps

RolledDice = Annotated[int, Meta(ge=1, le=MAX_LIFE)]
Modifier = Annotated[int, Meta(ge=-99, le=99)]


@dataclass(frozen=True)
class Approach:
    """What a check is made with."""

    ability: Ability
    stand_in: Ability | None = None
    weapon: Weapon | None = None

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
