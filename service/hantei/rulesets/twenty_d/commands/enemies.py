"""Enemies act by stance (TD-10), and give up when their meteors or nerve run out (TD-1.3)."""

from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    YES_NO,
    CharacterId,
    Offer,
    Table,
    Text,
    modifier_to,
    one_of,
)

from .. import refusals
from ..events.enemies import EnemyShown
from ..rules.blows import DefenceStep, take_aim
from ..rules.enemies import act_by_stance
from ..rules.targets import require_one_aim, require_target
from ..rules.turns import finish_turn
from ..state.abilities import Achievement
from ..state.enemies import EnemyAction, Morale
from ..state.pcs import Condition
from ..state.statuses import StatusFigure
from ..state.table import TwentyD
from ..view import EnemyView, TwentyDView
from .base import EnemyCommand, Harmless, OptionCheck, OutOfTurn


class EnemyAct(EnemyCommand):
    """Roll an enemy's stance for its achievement, and pay the stance's cost. With a target, it is a blow."""

    """敵のスタンスを振って達成度を求め、そのコストを支払います。相手を指定すると攻撃になります。"""

    label = Text("Act by stance", "敵を行動させる")
    rules = ("TD-10.1", "TD-10.2", "TD-10.3", "TD-8", "TD-1.3", "TD-R1")

    difficulty: Achievement | None = None
    """An achievement to reach, if the log should say whether it was."""
    """難易度: 指定すると、達成度がこれに届いたかどうかをログに残します。"""
    target: CharacterId | None = None
    """Who is to defend against it."""
    """相手: 攻撃を受け、防御するキャラクター。"""
    harmless: Harmless = False
    out_of_turn: OutOfTurn = False

    @classmethod
    def offer(cls, view: TwentyDView, enemy: EnemyView) -> Offer[Self]:
        return Offer(cls(enemy.id), *view.action_picks(enemy))

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        enemy.require_able()
        view.require_turn(enemy, out_of_turn=self.out_of_turn)
        require_target(view, enemy, self.target, blow=not self.harmless)
        require_one_aim(self.target, self.difficulty)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        check = partial(require_target, view, view.enemy(self.character), blow=not self.harmless)
        return check if field == "target" else None

    def apply(self, game: TwentyD, table: Table) -> None:
        enemy = game.enemy(self.character)
        if self.target:
            take_aim(game, table, enemy, self.target, blow=not self.harmless)
        acted = act_by_stance(game, table, enemy, self.difficulty)
        enemy.latest_action = EnemyAction(acted.stance, acted.achievement, game.round, self.target)
        if self.target:
            step = DefenceStep(
                table.new_id("step"),
                attacker=enemy.id,
                target=self.target,
                achievement=acted.achievement,
                recipe=None if self.harmless else game.options.blow_recipe_in_use,
                damage=modifier_to(enemy.statuses, StatusFigure.DAMAGE),
            )
            game.steps.append(step)
        if not self.out_of_turn:
            finish_turn(game, table, enemy)


class ShowEnemy(EnemyCommand):
    """Show everyone an enemy's figures and its rolls from now on, or hide them again."""

    """敵のデータと以後の出目を全員に公開します。非公開に戻すこともできます。"""

    label = Text("Show or hide an enemy's figures", "敵のデータの公開・非公開を切り替える")
    rules = ("TD-8",)
    roles = GM_ONLY
    aside = True

    shown: Annotated[bool, Meta(title="Figures shown")] = True
    """Whether everyone sees them."""
    """データを公開: 活力や流星などを全員に見せるかどうか。"""

    @classmethod
    def offer(cls, view: TwentyDView, enemy: EnemyView) -> Offer[Self]:
        return Offer(cls(enemy.id, enemy.shown), one_of("shown", YES_NO))

    def apply(self, game: TwentyD, table: Table) -> None:
        enemy = game.enemy(self.character)
        enemy.shown = self.shown
        table.reveal()
        table.emit("TD-8", EnemyShown(enemy.id, enemy.name, enemy.shown), to=EVERYONE)


class MakeFaint(EnemyCommand):
    """Have a broken enemy faint, if it has no meteors or was beaten by double its meteors."""

    """戦意を喪失した敵を気絶させます。流星が0か、心理戦の差分値が流星の2倍以上だった敵に限ります。"""

    label = Text("Make an enemy faint", "敵を気絶させる")
    rules = ("TD-1.3", "TD-4.2")
    roles = GM_ONLY

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        if not (enemy.figures and enemy.figures.may_faint):
            raise refusals.ENEMY_CANNOT_FAINT(name=enemy.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        game.enemy(self.character).morale = Morale.FAINTED


class Rally(EnemyCommand):
    """Bring a broken or fainted enemy back, if it has a meteor. `restore-boosters` can give it one."""

    """戦意喪失や気絶の状態の敵を立ち直らせます。流星が残っていなければ、先に回復させてください。"""

    label = Text("Rally an enemy", "敵を立ち直らせる")
    rules = ("TD-1.3",)
    roles = GM_ONLY

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        enemy.require_in_play()
        if enemy.condition is Condition.ABLE or not (enemy.figures and enemy.figures.meteors):
            raise refusals.ENEMY_CANNOT_RALLY(name=enemy.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        game.enemy(self.character).morale = Morale.HOLDING
