"""How a PC's reputation colours a first meeting (TD-6.2)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import CharacterId, Model, SessionQuery, Term, labelled

from ..view import TwentyDView


class Circle(Term):
    """The world that an NPC belongs to."""

    LAW_ABIDING = labelled("law-abiding", "一般人")
    UNDERWORLD = labelled("underworld", "闇社会")


class FirstImpression(Model):
    """How a first meeting goes."""

    """初対面の結果: NPC との初対面がどうなるか。"""

    modifier: int
    """What the PC's reputation adds."""
    """修正: 反社Lvや悪名Lvによる増減。"""
    relationship: int
    """The relationship (関係性) that they begin with."""
    """関係性: 修正を加えた、最初の関係性。"""


class FirstMeeting(SessionQuery[TwentyDView, FirstImpression]):
    """How a PC's reputation colours a first meeting with an NPC."""

    """初対面: PC の反社Lvや悪名Lvが、NPC との初対面にどう響くかを求めます。"""

    rules = ("TD-6.2",)

    character: CharacterId
    circle: Circle
    """The world that the NPC belongs to."""
    """相手の立場: 出会う NPC が一般人か、闇社会の住人か。"""
    relationship: Annotated[int, Meta(ge=-99, le=99), Meta(title="Base relationship")] = 0
    """The relationship that anyone else would begin with."""
    """元の関係性: 修正を加える前の関係性。"""

    @classmethod
    def examples(cls, view: TwentyDView) -> Iterator[Self]:
        return (cls(pc.id, circle) for pc in view.characters for circle in Circle)

    def answer(self, view: TwentyDView) -> FirstImpression:
        pc = view.pc(self.character)
        modifier = pc.infamy_level if self.circle is Circle.UNDERWORLD else -pc.antisocial_level
        return FirstImpression(modifier, self.relationship + modifier)
