"""An enemy, or any other NPC who has figures."""

from enum import auto
from typing import Annotated, NamedTuple

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_SEAT,
    Audience,
    Character,
    CharacterId,
    Model,
    Term,
    Tracked,
    in_japanese,
    labelled,
    only,
)

from ..rules.arithmetic.stance import Stance
from .pcs import Condition
from .statuses import Status

MAX_VIGOR = 999
MAX_METEORS = 99

Vigor = Annotated[
    int,
    Meta(ge=1, le=MAX_VIGOR, description="An enemy's vigor (活力)."),
    in_japanese("活力: 敵のダメージ、疲労、負傷をまとめて引き受ける値。0で死亡します。"),
]
Meteors = Annotated[
    int,
    Meta(ge=0, le=MAX_METEORS, description="An enemy's meteors (流星)."),
    in_japanese("流星: 全力や捨て身のスタンスと、心理戦で減ります。0で戦意を喪失します。"),
]


class Nerve(Term):
    """When psychological warfare can reach an enemy: STEADY in peace, WAVERING in combat too, or never."""

    STEADY = labelled("open to psychological warfare in peace only", "平時のみ心理戦が可能")
    WAVERING = labelled("open to psychological warfare, even in combat", "戦闘中も心理戦が可能")
    UNSHAKEABLE = labelled("unshakeable", "心理戦は不可能")


class Morale(Term):
    HOLDING = auto()
    BROKEN = auto()
    OVERWHELMED = auto()
    """Broken by double its meteors, which only its keepers may know."""
    FAINTED = auto()


class EnemyAction(Model):
    """What an enemy did with `enemy-act`. Everyone has been told all of it."""

    stance: Stance
    """How hard it tried."""
    """スタンス: 最終的なスタンス。"""
    achievement: int
    """What its stance came to."""
    """達成度: その行動の達成度。"""
    round: int | None
    """The round in which it acted; null in peace."""
    """ラウンド数: 行動したラウンド。平時は空です。"""
    target: CharacterId | None
    """Whom it was aimed at, if anyone."""
    """相手: 行動の相手。指定しなかった場合は空です。"""
    won: bool | None = None
    """Whether it hit its target or won against it, once that is known."""
    """成否: 命中したか、対抗判定に勝ったかどうか。結果が出るまでは空です。"""
    damage: int | None = None
    """What it dealt to its target, once that is known."""
    """ダメージ: 相手に与えたダメージ。結果が出るまでは空です。"""


class PublicFigures(NamedTuple):
    """An enemy's numbers as everyone knows them, which is not at all until it is shown."""

    stars: int | None = None
    bonus: int | None = None
    vigor: int | None = None
    max_vigor: int | None = None
    meteors: int | None = None


HIDDEN = PublicFigures()


class Enemy(Character):
    tracked_figures = Tracked(
        *((f"figures.{name}", f"public_figures.{name}") for name in PublicFigures._fields)
    )

    stars: int
    bonus: int
    vigor: int
    max_vigor: int
    meteors: int
    nerve: Nerve
    shown: bool
    morale: Morale = Morale.HOLDING
    starting_meteors: int = 0
    """What it came with, for its file. 0 where an earlier release added it."""
    statuses: list[Status] = []
    latest_action: EnemyAction | None = None

    @property
    def condition(self) -> Condition:
        """TD-1.3."""
        if not self.vigor:
            return Condition.DEAD
        if self.morale is Morale.FAINTED:
            return Condition.FAINTED
        return Condition.ABLE if self.meteors and self.morale is Morale.HOLDING else Condition.BROKEN

    @property
    def in_play(self) -> bool:
        return self.condition is not Condition.DEAD

    @property
    def may_faint(self) -> bool:
        """TD-1.3 and TD-4.2: whether the GM may turn its lost will into a faint."""
        return self.condition is Condition.BROKEN and (not self.meteors or self.morale is Morale.OVERWHELMED)

    @property
    def keepers(self) -> Audience:
        """The seats that may know its figures."""
        return EVERYONE if self.shown else only(GM_SEAT, self.seat)

    @property
    def public_figures(self) -> PublicFigures:
        if not self.shown:
            return HIDDEN
        return PublicFigures(self.stars, self.bonus, self.vigor, self.max_vigor, self.meteors)

    def is_known_to(self, seat_id: str) -> bool:
        return self.shown or seat_id in (GM_SEAT, self.seat)

    def change_vigor(self, by: int) -> None:
        self.vigor = min(max(self.vigor + by, 0), self.max_vigor)
