"""Psychological warfare (心理戦, TD-4)."""

from typing import Annotated, Self

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Offer,
    StepAnswer,
    Table,
    Text,
    one_of,
)

from .. import refusals
from ..events.enemies import NerveSet
from ..events.psychological_warfare import PsychologicalWarfareLapsed, PsychologicalWarfareWaged
from ..rules.checks import Approach
from ..rules.enemies import act_by_stance
from ..rules.psychological_warfare import RESIST, ResistStep, shake
from ..rules.turns import finish_turn
from ..state.abilities import Ability, Achievement
from ..state.effects import PSYCHOLOGICAL_WARFARE
from ..state.enemies import Nerve
from ..state.pcs import Condition, Pc
from ..state.table import TwentyD
from ..view import EnemyView, PcView, TwentyDView
from .base import EnemyCommand
from .checks import CheckCommand


class SetNerve(EnemyCommand):
    """Allow psychological warfare on an enemy for this combat, take that back, or make it unshakeable."""

    """この戦闘中の心理戦を許可する、許可を取り消す、決して動揺しない敵にする、のいずれかを決めます。"""

    label = Text("Set an enemy's nerve", "心理戦の可否を決める")
    rules = ("TD-4.1",)
    roles = GM_ONLY

    nerve: Nerve
    """When psychological warfare can reach it."""
    """心理戦の可否: この敵に心理戦を仕掛けられる場面。"""

    @classmethod
    def offer(cls, view: TwentyDView, enemy: EnemyView) -> Offer[Self]:
        return Offer(cls(enemy.id, enemy.nerve), one_of("nerve", Nerve.options()))

    def apply(self, game: TwentyD, table: Table) -> None:
        enemy = game.enemy(self.character)
        enemy.nerve = self.nerve
        table.emit("TD-4.1", NerveSet(enemy.id, enemy.name, enemy.nerve), to=EVERYONE)


class WagePsychologicalWarfare(CheckCommand):
    """Make a rapport check against an enemy, whose seat then resists."""

    """敵に【交流】判定で心理戦を仕掛けます。続いて、敵を担当する席が抵抗します。"""

    label = Text("Wage psychological warfare", "心理戦を仕掛ける")
    rules = ("TD-4.1", "TD-4.2")

    target: CharacterId
    """The enemy to work on."""
    """相手: 心理戦を仕掛ける敵。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        if not view.enemies:
            raise refusals.NOBODY_TO_SHAKE()
        return cls(pc.id, view.enemies[0].id).with_roll(view, pc, view.enemy_pick)

    def approach(self, pc: Pc | PcView) -> Approach:
        return Approach(Ability.RAPPORT)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        target = view.enemy(self.target)
        view.require_unlocked(pc, PSYCHOLOGICAL_WARFARE)
        target.require_able()
        if target.nerve is Nerve.UNSHAKEABLE:
            raise refusals.UNSHAKEABLE(name=target.name)
        if view.round is not None and target.nerve is not Nerve.WAVERING:
            raise refusals.NOT_WAVERING(name=target.name)
        if target.resisting:
            raise refusals.STILL_RESISTING(name=target.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, enemy = game.pc(self.character), game.enemy(self.target)
        table.emit("TD-4.1", PsychologicalWarfareWaged(pc.id, pc.name, enemy.id, enemy.name), to=EVERYONE)
        achievement = self.make_check(game, table, pc)
        game.steps.append(ResistStep(table.new_id("step"), pc.id, enemy.id, achievement))
        finish_turn(game, table, pc)


class Resist(StepAnswer[TwentyD, TwentyDView]):
    """Answer psychological warfare with an enemy's achievement, and weigh the margin against its meteors."""

    """敵の達成度で心理戦に抵抗し、差分値を流星と比べます。"""

    label = Text("Resist psychological warfare", "心理戦に抵抗する")
    rules = ("TD-4.2", "TD-10.1")
    answers = RESIST

    achievement: Annotated[Achievement | None, ADVANCED] = None
    """From the GM, the enemy's achievement. Leave it out to have the enemy roll its stance and pay for it."""
    """達成度: 敵の達成度。入力できるのは GM だけです。省略するとスタンスを振り、そのコストを支払います。"""

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        if self.achievement is not None and not view.me.is_gm:
            raise refusals.GM_ENTERS_RESISTANCE()

    def apply(self, game: TwentyD, table: Table) -> None:
        step, enemy = game.step(ResistStep, self.step), game.enemy(self.character)
        game.steps.remove(step)
        if enemy.condition is not Condition.ABLE:
            table.emit("TD-4.2", PsychologicalWarfareLapsed(enemy.id, enemy.name), to=EVERYONE)
            return
        resistance = self.achievement
        if resistance is None:
            resistance = act_by_stance(game, table, enemy).achievement
        shake(table, game.pc(step.attacker), enemy, step.achievement, resistance)
