"""Answering a blow, or another check that has a target (TD-R1)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, Offer, StepAnswer, StepId, Table, Text, Wait

from .. import refusals
from ..rules.blows import DEFEND, DefenceStep
from ..rules.checks import Approach, best_defence, require_stand_in
from ..rules.enemies import act_by_stance
from ..state.abilities import Ability, Achievement
from ..state.boosts import Occasion
from ..state.pcs import Pc
from ..state.table import TwentyD
from ..view import EnemyView, PcView, TwentyDView
from ..view.picks import ability_pick, stand_in_pick
from .checks import CheckCommand


class Defend(CheckCommand):
    """Answer a blow or an opposed check with a PC's check. It takes no turn."""

    """攻撃や対抗判定に、PC の判定で応じます。手番は消費しません。"""

    label = Text("Defend", "防御する")
    rules = ("TD-R1", "TD-R3", "TD-B2")

    step: StepId
    ability: Ability
    """The ability to defend with. Against a blow, it is one of the recipe's `defences`."""
    """能力: 防御に使う能力。攻撃に対しては、レシピで決めた能力に限ります。"""
    stand_in: Annotated[Ability | None, Meta(title="Stand-in")] = None
    """For melee, another ability whose check gauge the combat-idea gauge lets them use."""
    """代用する能力: 【白兵戦】の判定で、判定ゲージを代用する能力。戦闘発想力ゲージが進むと増えます。"""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        for wait in view.waits(DEFEND):
            pending = view.opposed_check(wait.step)
            if isinstance(pc := view.character(pending.target), PcView):
                example = cls(pc.id, wait.step, best_defence(pc, pending.defences))
                yield example.with_roll(view, pc, ability_pick(pc), stand_in_pick(pc))

    def approach(self, pc: Pc | PcView) -> Approach:
        return Approach.of(pc, self.ability, self.stand_in)

    def occasion(self, view: TwentyDView) -> Occasion:
        return Occasion.DEFENCE if view.opposed_check(self.step).blow else Occasion.ANY

    def require_moment(self, view: TwentyDView, pc: PcView) -> None:
        view.awaited(DEFEND, self.step, view.own([pc], pc.id).id)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        if self.ability not in (defences := view.opposed_check(self.step).defences):
            raise refusals.NOT_A_DEFENCE(abilities=Text.listing(each.label for each in defences))
        require_stand_in(pc, self.ability, self.stand_in)

    def apply(self, game: TwentyD, table: Table) -> None:
        step, pc = game.step(DefenceStep, self.step), game.pc(self.character)
        occasion = Occasion.DEFENCE if step.recipe else Occasion.ANY
        step.resolve(game, table, self.make_check(game, table, pc, occasion=occasion))


class EnemyDefend(StepAnswer[TwentyD, TwentyDView]):
    """Answer a blow or an opposed check with an enemy's stance, and pay for it. It takes no turn."""

    """攻撃や対抗判定に、敵のスタンスで応じ、そのコストを支払います。手番は消費しません。"""

    label = Text("Defend by stance", "敵に防御させる")
    rules = ("TD-R1", "TD-10.1")
    answers = DEFEND

    achievement: Annotated[Achievement | None, ADVANCED] = None
    """From the GM, the enemy's achievement. Leave it out to have the enemy roll its stance and pay for it."""
    """達成度: 敵の達成度。入力できるのは GM だけです。省略するとスタンスを振り、そのコストを支払います。"""

    @classmethod
    def waits(cls, view: TwentyDView) -> list[Wait]:
        return [wait for wait in view.waits(DEFEND) if any(wait.character == it.id for it in view.enemies)]

    def refuse_unawaited(self, view: TwentyDView, character: PcView | EnemyView) -> None:
        super().refuse_unawaited(view, view.enemy(character.id))

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        if self.achievement is not None and not view.me.is_gm:
            raise refusals.GM_ENTERS_RESISTANCE()

    def apply(self, game: TwentyD, table: Table) -> None:
        step, defence = game.step(DefenceStep, self.step), self.achievement
        if defence is None:
            enemy = game.enemy(self.character)
            defence = act_by_stance(game, table, enemy, defending=step.recipe is not None).achievement
        step.resolve(game, table, defence)


class DeclineDefence(StepAnswer[TwentyD, TwentyDView]):
    """Make no defence, and pay nothing for one. The blow or the check goes against 0."""

    """防御せず、そのコストも支払いません。相手の達成度は0と比べます。"""

    label = Text("Make no defence", "防御しない")
    rules = ("TD-R1",)
    answers = DEFEND

    def apply(self, game: TwentyD, table: Table) -> None:
        game.step(DefenceStep, self.step).resolve(game, table, None)
