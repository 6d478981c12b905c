"""What society makes of a vice gauge (TD-6.2, TD-6.3)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, JapaneseName, Name, Offer, Table, Text, between

from .. import refusals
from ..events.vice import ExpulsionLifted, PlaceChanged
from ..rules.arithmetic.gauges import MAX_CORRUPTION
from ..rules.consequences import expel_if_too_vicious
from ..state.table import Corruption, Place, TwentyD
from ..view import PcView, TwentyDView
from .base import PcCommand, TableCommand


class SetPlace(TableCommand):
    """Move the story to a place, which expels every PC whose vice gauge is above its corruption."""

    """舞台を移します。悪徳ゲージが治安汚染度を上回る PC は、社会から排除されます。"""

    label = Text("Change the place", "舞台を変える")
    rules = ("TD-6.3",)

    corruption: Corruption
    """4 suits a quiet district, 8 a pleasure quarter, and 10 a lawless land."""
    """治安汚染度: 目安は、閑静なオフィス街が4、歓楽街が8、無法状態の地が10です。"""
    name: Name | None = None
    name_ja: JapaneseName | None = None

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        place = view.place
        yield Offer(
            cls(place.corruption, place.name, place.name_ja), between("corruption", 0, MAX_CORRUPTION)
        )

    def apply(self, game: TwentyD, table: Table) -> None:
        game.place = Place(self.corruption, self.name, self.name_ja)
        table.emit("TD-6.3", PlaceChanged(game.place), to=EVERYONE)
        for pc in game.pcs_in_play():
            expel_if_too_vicious(game, table, pc)


class LiftExpulsion(PcCommand):
    """Let a PC back into society, until their gauge next rises or the place changes."""

    """PC を社会に復帰させます。悪徳ゲージが進むか舞台が変わると、あらためて治安汚染度と比べます。"""

    label = Text("Lift an expulsion", "社会からの排除を解く")
    rules = ("TD-6.3",)
    roles = GM_ONLY

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if not pc.expelled:
            raise refusals.NOT_EXPELLED(name=pc.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.expelled = False
        table.emit("TD-6.3", ExpulsionLifted(pc.id, pc.name), to=EVERYONE)
