"""What society makes of a vice gauge (TD-6.2, TD-6.3)."""

from collections.abc import Iterator
from enum import auto
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    JapaneseName,
    Model,
    Name,
    Offer,
    SessionQuery,
    Table,
    Term,
    Text,
    between,
)

from . import refusals
from .arithmetic.gauges import MAX_CORRUPTION
from .commands import PcCommand
from .consequences import expel_if_too_vicious
from .events.vice import ExpulsionLifted, PlaceChanged
from .state import Corruption, Place, TwentyD
from .view import TwentyDView


class SetPlace(Command[TwentyD, TwentyDView]):
    """Move the story to a place, which expels every PC whose vice gauge is above its corruption."""

    label = Text("Change the place", "舞台を変える")
    rules = ("TD-6.3",)
    roles = GM_ONLY

    corruption: Corruption
    """4 suits a quiet district, 8 a pleasure quarter, and 10 a lawless land."""
    name: Name | None = None
    name_ja: JapaneseName | None = None

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        yield Offer(cls(view.place.corruption), between("corruption", 0, MAX_CORRUPTION))

    def apply(self, game: TwentyD, table: Table) -> None:
        game.place = Place(self.corruption, self.name, self.name_ja)
        table.emit("TD-6.3", PlaceChanged(game.place), to=EVERYONE)
        for pc in game.pcs_in_play():
            expel_if_too_vicious(game, table, pc)


class LiftExpulsion(PcCommand):
    """Let a PC back into society, until their gauge next rises or the place changes."""

    label = Text("Lift an expulsion", "社会からの排除を解く")
    rules = ("TD-6.3",)
    roles = GM_ONLY

    def check(self, view: TwentyDView) -> None:
        pc = self.pc(view)
        if not pc.expelled:
            raise refusals.NOT_EXPELLED(name=pc.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.expelled = False
        table.emit("TD-6.3", ExpulsionLifted(pc.id, pc.name), to=EVERYONE)


class Circle(Term):
    """The world that an NPC belongs to."""

    LAW_ABIDING = auto()
    UNDERWORLD = auto()


class FirstImpression(Model):
    """How a first meeting goes."""

    modifier: int
    """What the PC's reputation adds."""
    relationship: int
    """The relationship (関係性) that they begin with."""


class FirstMeeting(SessionQuery[TwentyDView, FirstImpression]):
    """How a PC's reputation colours a first meeting with an NPC."""

    rules = ("TD-6.2",)

    character: CharacterId
    circle: Circle
    """Whom they meet."""
    relationship: Annotated[int, Meta(ge=-99, le=99)] = 0
    """The relationship that anyone else would begin with."""

    @classmethod
    def examples(cls, view: TwentyDView) -> Iterator[Self]:
        return (cls(pc.id, circle) for pc in view.characters for circle in Circle)

    def answer(self, view: TwentyDView) -> FirstImpression:
        pc = view.pc(self.character)
        modifier = pc.infamy_level if self.circle is Circle.UNDERWORLD else -pc.antisocial_level
        return FirstImpression(modifier, self.relationship + modifier)
