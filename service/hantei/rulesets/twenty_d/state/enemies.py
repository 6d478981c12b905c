"""An enemy, or any other NPC who has figures."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_SEAT, Audience, Character, Term, labelled, only

from .pcs import Condition

MAX_VIGOR = 999
MAX_METEORS = 99

Vigor = Annotated[int, Meta(ge=1, le=MAX_VIGOR, description="An enemy's vigor (活力).")]
Meteors = Annotated[int, Meta(ge=0, le=MAX_METEORS, description="An enemy's meteors (流星).")]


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


class Enemy(Character):
    stars: int
    bonus: int
    vigor: int
    max_vigor: int
    meteors: int
    nerve: Nerve
    shown: bool
    morale: Morale = Morale.HOLDING

    @property
    def condition(self) -> Condition:
        """TD-1.3."""
        if not self.vigor:
            return Condition.DEAD
        if self.morale is Morale.FAINTED:
            return Condition.FAINTED
        return Condition.ABLE if self.meteors and self.morale is Morale.HOLDING else Condition.BROKEN

    @property
    def may_faint(self) -> bool:
        """TD-1.3 and TD-4.2: whether the GM may turn its lost will into a faint."""
        return self.condition is Condition.BROKEN and (not self.meteors or self.morale is Morale.OVERWHELMED)

    @property
    def keepers(self) -> Audience:
        """The seats that may know its figures."""
        return EVERYONE if self.shown else only(GM_SEAT, self.seat)

    def is_known_to(self, seat_id: str) -> bool:
        return self.shown or seat_id in (GM_SEAT, self.seat)

    def change_vigor(self, by: int) -> None:
        self.vigor = min(max(self.vigor + by, 0), self.max_vigor)
