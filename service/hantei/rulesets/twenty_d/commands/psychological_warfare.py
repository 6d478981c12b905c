"""Psychological warfare (心理戦, TD-4)."""

from typing import Self

from hantei.kernel import (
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
from ..state.abilities import Ability, Achievement
from ..state.effects import PSYCHOLOGICAL_WARFARE
from ..state.enemies import Nerve
from ..state.pcs import Condition
from ..state.table import TwentyD
from ..view import EnemyView, PcView, TwentyDView
from .base import EnemyCommand
from .checks import CheckCommand


class SetNerve(EnemyCommand):
    """Allow psychological warfare on an enemy for this combat, take that back, or make it unshakeable."""

    label = Text("Set an enemy's nerve", "心理戦の可否を決める")
    rules = ("TD-4.1",)
    roles = GM_ONLY

    nerve: Nerve
    """When psychological warfare can reach it."""

    @classmethod
    def offer(cls, view: TwentyDView, enemy: EnemyView) -> Offer[Self]:
        nerve = Nerve.WAVERING if enemy.nerve is Nerve.STEADY else Nerve.STEADY
        return Offer(cls(enemy.id, nerve), one_of("nerve", Nerve.options()))

    def apply(self, game: TwentyD, table: Table) -> None:
        enemy = game.enemy(self.character)
        enemy.nerve = self.nerve
        table.emit("TD-4.1", NerveSet(enemy.id, enemy.name, enemy.nerve), to=EVERYONE)


class WagePsychologicalWarfare(CheckCommand):
    """Make a rapport check against an enemy, whose seat then resists."""

    label = Text("Wage psychological warfare", "心理戦を仕掛ける")
    rules = ("TD-4.1", "TD-4.2")

    target: CharacterId

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        if not view.enemies:
            raise refusals.NOBODY_TO_SHAKE()
        targets = [(enemy.id, enemy.name) for enemy in view.enemies]
        return cls(pc.id, view.enemies[0].id).with_roll(view, pc, one_of("target", targets))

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
        achievement = self.make_check(game, table, pc, Approach(Ability.RAPPORT))
        game.steps.append(ResistStep(table.new_id("step"), pc.id, enemy.id, achievement))


class Resist(StepAnswer[TwentyD, TwentyDView]):
    """Answer psychological warfare with an enemy's achievement, and weigh the margin against its meteors."""

    label = Text("Resist psychological warfare", "心理戦に抵抗する")
    rules = ("TD-4.2", "TD-10.1")
    answers = RESIST

    achievement: Achievement | None = None
    """From the GM, the enemy's achievement. Leave it out to have the enemy roll its stance and pay for it."""

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        if self.achievement is not None and not view.me.is_gm:
            raise refusals.GM_ENTERS_RESISTANCE()

    def apply(self, game: TwentyD, table: Table) -> None:
        step, enemy = game.step(ResistStep, self.step), game.enemy(self.character)
        game.steps.remove(step)
        if enemy.condition is not Condition.ABLE:
            table.emit("TD-4.2", PsychologicalWarfareLapsed(enemy.id, enemy.name), to=EVERYONE)
            return
        resistance = act_by_stance(game, table, enemy) if self.achievement is None else self.achievement
        shake(table, game.pc(step.attacker), enemy, step.achievement, resistance)
