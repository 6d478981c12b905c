"""An enemy, as one seat may know it."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterId, CharacterView, Model, Seat, statuses_seen

from .. import refusals
from ..rules.psychological_warfare import ResistStep
from ..state.abilities import Bonus, StarCount
from ..state.enemies import Enemy, EnemyAction, Meteors, Nerve
from ..state.pcs import Condition
from ..state.statuses import Status
from ..state.table import TwentyD


class EnemyFigures(Model):
    """An enemy's numbers. Stars and bonus hide with the rest: a capped achievement would betray its vigor."""

    stars: StarCount
    bonus: Bonus
    vigor: int
    """The vigor (活力) that it has left."""
    """活力: 残っている活力。0で死亡します。"""
    max_vigor: Annotated[int, Meta(title="Maximum vigor")]
    """Its vigor when unhurt."""
    """活力の最大値: 無傷のときの活力。"""
    meteors: Meteors
    may_faint: bool
    """Whether the GM may make it faint."""
    """気絶させられる: GM がこの敵を気絶させられるかどうか。"""
    starting_meteors: int
    """The meteors that it came with, which its file has."""
    """流星の初期値: 登場したときの流星。ファイルにはこの値が入ります。"""


class Pressure(Model):
    """Psychological warfare that has yet to be resisted."""

    character: CharacterId
    """The PC who waged it."""
    """仕掛けた PC: 心理戦を仕掛けた PC の ID。"""
    achievement: int
    """What their rapport check came to."""
    """達成度: 仕掛けた PC の【交流】判定の達成度。"""


class EnemyView(CharacterView):
    """An enemy, or another NPC."""

    condition: Condition
    """Whether it can still fight."""
    """状態: まだ戦えるかどうか。"""
    nerve: Nerve
    """When psychological warfare can reach it."""
    """心理戦の可否: この敵に心理戦を仕掛けられる場面。"""
    shown: Annotated[bool, Meta(title="Figures shown")]
    """Whether everyone sees its figures."""
    """データを公開: 活力や流星などが全員に見えるかどうか。"""
    resisting: Pressure | None
    """The psychological warfare that it has to answer."""
    """抵抗待ちの心理戦: この敵がこれから抵抗する心理戦。"""
    figures: EnemyFigures | None
    """For the GM and the seat that plays it, and for everyone once shown."""
    """データ: GM と担当する席にだけ見えます。公開後は全員に見えます。"""
    latest_action: EnemyAction | None
    """Its latest attack or other action, until the next combat begins. A defence is not one."""
    """直近の行動: 最後の攻撃などの行動。防御は含まず、次の戦闘が始まると消えます。"""
    statuses: list[Status]
    """The statuses that it is under, as far as this seat knows."""
    """受けている状態: この席から見える、持続中の状態。"""

    def require_in_play(self) -> None:
        if self.condition is Condition.DEAD:
            raise refusals.ENEMY_DEAD(name=self.name)

    def require_able(self) -> None:
        self.require_in_play()
        if self.condition is not Condition.ABLE:
            raise refusals.ENEMY_OUT_OF_THE_FIGHT(name=self.name)


def look_at_enemy(game: TwentyD, enemy: Enemy, seat: Seat) -> EnemyView:
    steps = (step for step in game.steps_of(ResistStep) if step.target == enemy.id)
    return EnemyView(
        id=enemy.id,
        name=enemy.name,
        seat=enemy.seat,
        condition=enemy.condition,
        nerve=enemy.nerve,
        shown=enemy.shown,
        resisting=next((Pressure(step.attacker, step.achievement) for step in steps), None),
        figures=_figures(enemy) if enemy.is_known_to(seat.id) else None,
        latest_action=enemy.latest_action,
        statuses=statuses_seen(enemy, seat),
    )


def _figures(enemy: Enemy) -> EnemyFigures:
    starting_meteors = enemy.starting_meteors or max(enemy.meteors, 1)
    return EnemyFigures(
        enemy.stars,
        enemy.bonus,
        enemy.vigor,
        enemy.max_vigor,
        enemy.meteors,
        enemy.may_faint,
        starting_meteors,
    )
