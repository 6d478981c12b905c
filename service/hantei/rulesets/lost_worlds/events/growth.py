"""What a fighter gained between fights (LW-B8)."""

from hantei.kernel import Text

from ..rules.growth import IMPROVEMENTS, Improvement
from .base import FighterEvent


class Advanced(FighterEvent):
    """A fighter spent experience and grew."""

    improved: Improvement
    """What rose by 1 besides body points."""
    move_number: int | None
    """The move whose MOD rose."""
    max_body_points: int
    """Their maximum body points now."""

    def describe(self) -> Text:
        mod = Text(f"the MOD of move {self.move_number}", f"行動{self.move_number}の修整値")
        return self._said(
            "{name} advances to {most} body points, and raises {what}.",
            "{name}が成長しました(最大体力{most}、上昇した能力: {what})。",
            most=self.max_body_points,
            what=mod if self.move_number else IMPROVEMENTS[self.improved],
        )
