"""How a PC's reputation colours a first meeting (TD-6.2)."""

from collections.abc import Iterator
from enum import auto
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import CharacterId, Model, SessionQuery, Term

from ..view import TwentyDView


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
