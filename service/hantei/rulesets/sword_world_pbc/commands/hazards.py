"""Harm and healing that come from no character: a trap, a fall, poison, a temple (PBC-R11)."""

from collections.abc import Iterator
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import GM_ONLY, Offer, Table, Term, Text, between, invalid, labelled, one_of, some_of

from ..rules.combat import defend
from ..rules.wounds import harm, restore
from ..state.sheet import MAX_POINTS, Gauge, GaugeAffected
from ..state.table import Pbc
from ..view import PbcView
from . import base
from .base import PbcCommand, Targets


class Protection(Term):
    """What is taken off damage: nothing, the level as from a spell, or all that comes off a blow."""

    NOTHING = labelled("nothing", "なし")
    LEVEL = labelled("level", "レベル")
    ARMOUR = labelled("armour and level", "鎧とレベル")


TERMS: Final = between("amount", 1, MAX_POINTS), one_of("gauge", Gauge.options())
PROTECTION: Final = one_of("protection", Protection.options())


class Hazard(PbcCommand):
    roles = GM_ONLY

    targets: Targets
    amount: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    """How many points, for each of them."""
    """点数: 1人あたりの点数。"""
    gauge: GaugeAffected = Gauge.LIFE

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        living = [who for who in view.in_play() if who.id not in view.dead]
        targets = base.pick_targets(some_of, "targets", living, least=1)
        yield Offer(cls([base.first(living).id], 1), targets, *TERMS)

    def check(self, view: PbcView) -> None:
        for target in base.require_targets(view, self.targets):
            base.require_living(target)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION if field == "targets" else None


class Harm(Hazard):
    """Deal damage from a trap, a fall or poison. Steps then ask for any armour read and death check."""

    """罠や落下、毒によるダメージを与えます。防御や生死判定のカードは、続けて求められます。"""

    label = Text("Deal damage", "ダメージを与える")
    rules = ("PBC-R11", "PBC-B9")

    protection: Protection = Protection.NOTHING
    """What each target takes off it."""
    """減点: 対象がダメージから引けるもの。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        base.require_room_in_scenario(view)
        return (Offer(offer.example, *offer.picks, PROTECTION) for offer in super().ready(view))

    def check(self, view: PbcView) -> None:
        base.require_room_in_scenario(view)
        super().check(view)
        if self.protection is Protection.ARMOUR and self.gauge is Gauge.MIND:
            raise invalid("protection", Text("armour does not guard the mind", "鎧では精神点を守れません"))

    def apply(self, game: Pbc, table: Table) -> None:
        for who in map(game.character, self.targets):
            if self.protection is Protection.ARMOUR:
                defend(game, table, who, self.amount)
            else:
                reduction = who.level if self.protection is Protection.LEVEL else 0
                harm(game, table, who, self.gauge, self.amount, reduction, "PBC-R11")


class Heal(Hazard):
    """Give back life points or mental points, as first aid or a temple does."""

    """応急手当や神殿での治療のように、生命点か精神点を回復させます。"""

    label = Text("Heal", "回復させる")
    rules = ("PBC-R11",)

    def apply(self, game: Pbc, table: Table) -> None:
        for who in map(game.character, self.targets):
            restore(game, table, who, self.gauge, self.amount, "PBC-R11")
