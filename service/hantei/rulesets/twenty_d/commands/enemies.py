"""Enemies act by stance (TD-10), and give up when their meteors or nerve run out (TD-1.3)."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    YES_NO,
    Offer,
    Table,
    Text,
    one_of,
)

from .. import refusals
from ..events.enemies import EnemyShown
from ..rules.enemies import act_by_stance
from ..state.abilities import Achievement
from ..state.enemies import Morale
from ..state.pcs import Condition
from ..state.table import TwentyD
from ..view import EnemyView, TwentyDView
from .base import EnemyCommand


class EnemyAct(EnemyCommand):
    """Roll an enemy's stance for its achievement, and pay the stance's cost."""

    """敵のスタンスを振って達成度を求め、そのコストを支払います。"""

    label = Text("Act by stance", "敵を行動させる")
    rules = ("TD-10.1", "TD-10.2", "TD-10.3", "TD-8", "TD-1.3")

    difficulty: Achievement | None = None
    """An achievement to reach, if the log should say whether it was."""
    """難易度: 指定すると、達成度がこれに届いたかどうかをログに残します。"""

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        enemy.require_able()
        view.require_time_to_act()

    def apply(self, game: TwentyD, table: Table) -> None:
        act_by_stance(game, table, game.enemy(self.character), self.difficulty)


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
    """Bring a broken or fainted enemy back, if it has a meteor. A correction can give it one."""

    """戦意喪失や気絶の状態の敵を立ち直らせます。流星が残っていなければ、先に数値を修正してください。"""

    label = Text("Rally an enemy", "敵を立ち直らせる")
    rules = ("TD-1.3",)
    roles = GM_ONLY

    def verify(self, view: TwentyDView, enemy: EnemyView) -> None:
        enemy.require_in_play()
        if enemy.condition is Condition.ABLE or not (enemy.figures and enemy.figures.meteors):
            raise refusals.ENEMY_CANNOT_RALLY(name=enemy.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        game.enemy(self.character).morale = Morale.HOLDING
