"""Checks, entered or rolled by a recipe (TD-B2), and the gauges that they move (TD-5, TD-6.1)."""

from dataclasses import dataclass
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_ONLY, Offer, Table, Text, between, invalid, one_of
from hantei.kernel.requests.offer import Pick

from . import refusals
from .abilities import ABILITIES, MAX_ACHIEVEMENT, STAND_INS, Ability, Achievement
from .arithmetic.gauges import IDEA_CELLS, gauge_steps
from .commands import PcCommand, TableCommand
from .consequences import consequences
from .events.about import reaches
from .events.checks import CheckMade, IdeaGaugeRose, PlaySessionEnded, RolledBy
from .events.vice import ViceGaugeRose
from .options import MAX_LIFE, DiceCount
from .pc import Pc, Weapon
from .recipe import EXAMPLE_RECIPE
from .state import TwentyD
from .view import PcView, TwentyDView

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


class CheckCommand(PcCommand, kw_only=True):
    """A command with a check in it."""

    achievement: Achievement | None = None
    """The achievement as the table rolled it. Leave it out to have the recipe roll."""
    fatigue: DiceCount | None = None
    """With `achievement`, the fatigue as the table rolled it, after relief."""
    dice: RolledDice | None = None
    """For the recipe, how many active dice to roll; all of them if left out."""
    modifier: Modifier | None = None
    """For the recipe, what effects and circumstances add to the achievement."""

    def with_roll(self, view: TwentyDView, pc: PcView, *picks: Pick) -> Offer[Self]:
        """This example, with the fields that the table's way of rolling calls for."""
        if view.recipe:
            return Offer(self, *picks, between("dice", 1, max(pc.active, 1)))
        self.achievement, self.fatigue = 6, 0
        return Offer(
            self, *picks, between("achievement", 0, MAX_ACHIEVEMENT), between("fatigue", 0, pc.active)
        )

    def checking_pc(self, view: TwentyDView) -> PcView:
        """The PC, refused unless they can make the check in this way."""
        pc = self.acting_pc(view)
        if self.achievement is not None:
            if view.recipe and not view.me.is_gm:
                raise refusals.RECIPE_ROLLS()
            if self.dice or self.modifier:
                problem = Text("an entered achievement is final", "達成度を入力する場合は指定できません")
                raise invalid("dice" if self.dice else "modifier", problem)
        elif not view.recipe:
            raise refusals.NO_RECIPE()
        elif self.fatigue is not None:
            raise invalid("fatigue", Text("it goes with an achievement", "達成度と一緒に指定してください"))
        elif (self.dice or 0) > pc.active:
            raise refusals.NOT_ENOUGH_DICE(name=pc.name, active=pc.active)
        return pc

    def make_check(
        self, game: TwentyD, table: Table, pc: Pc, approach: Approach, difficulty: int | None = None
    ) -> int:
        """Roll or record the check, tire the PC and move its gauge. Returns the achievement."""
        recipe = game.options.recipe_in_use
        if recipe and self.achievement is None:
            dice = table.chance.dice(self.dice or pc.pool.active)
            gear = approach.gear_stars(pc)
            successes = recipe.successes(dice, approach.gauge_stars(pc))
            achievement = max(successes + recipe.bonus(gear) + (self.modifier or 0), 0)
            fatigue = recipe.fatigue_from(dice, gear)
            rolled_by = RolledBy.EXAMPLE_RECIPE if recipe == EXAMPLE_RECIPE else RolledBy.TABLE_RECIPE
        else:
            dice, achievement, fatigue = [], self.achievement or 0, self.fatigue or 0
            rolled_by = RolledBy.TABLE
        made = CheckMade(
            character=pc.id,
            name=pc.name,
            ability=approach.ability,
            stand_in=approach.stand_in,
            weapon=approach.weapon,
            achievement=achievement,
            difficulty=difficulty,
            success=reaches(achievement, difficulty),
            fatigue=pc.pool.tire(fatigue),
            dice=dice,
            rolled_by=rolled_by,
        )
        table.emit("TD-B2", made, to=EVERYONE)
        move_gauge(game, table, pc, approach.ability, achievement)
        return achievement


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
            ability=ABILITIES[stand_in],
            needed=STAND_INS.index(stand_in) + 1,
            name=pc.name,
            gauge=pc.idea_gauge,
        )


class Check(CheckCommand):
    """Make a check. Melee and vice move their gauges, and ranged uses the best weapon at hand."""

    label = Text("Make a check", "判定する")
    rules = ("TD-B2", "TD-5.1", "TD-5.2", "TD-6.1", "TD-6.3", "TD-1.2")

    ability: Ability
    """The ability to check."""
    stand_in: Ability | None = None
    """For melee, another ability whose check gauge the combat-idea gauge lets them use."""
    difficulty: Achievement | None = None
    """An achievement to reach, if the log should say whether it was."""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        stand_ins = [(None, Text("none", "代用しない")), *((each, ABILITIES[each]) for each in STAND_INS)]
        return cls(pc.id, Ability.MELEE).with_roll(
            view, pc, one_of("ability", ABILITIES.items()), one_of("stand_in", stand_ins)
        )

    def check(self, view: TwentyDView) -> None:
        require_stand_in(self.checking_pc(view), self.ability, self.stand_in)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        with consequences(game, table, pc):
            self.make_check(game, table, pc, Approach.of(pc, self.ability, self.stand_in), self.difficulty)


class EndPlaySession(TableCommand):
    """End the sitting: combat-idea gauges are cleared. All else, vice included, waits for the next one."""

    label = Text("End the play session", "今回のセッションを終える")
    rules = ("TD-5.1", "TD-6.1")
    roles = GM_ONLY

    def apply(self, game: TwentyD, table: Table) -> None:
        for pc in game.pcs:
            pc.idea_gauge = 0
        table.emit("TD-5.1", PlaySessionEnded(), to=EVERYONE)
