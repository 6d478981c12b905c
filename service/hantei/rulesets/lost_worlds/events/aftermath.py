"""What an exchange did: damage, instructions and the new range (LW-B3, LW-B4)."""

from hantei.kernel import Text

from ..book.instructions import Instruction
from ..book.moves import RANGES, Range
from ..rules.damage import Blow
from .base import FighterEvent, PairEvent


class BlowStruck(PairEvent):
    """A fighter's move scored on the target, though perhaps for no damage."""

    blow: Blow
    """The damage and its sum."""
    critical: bool
    """Whether it brought on the page's critical instructions."""

    def describe(self) -> Text:
        if not self.blow.damage:
            return self._said("{name}'s blow does {target} no harm.", "{name}の攻撃は{target}に効きません。")
        return self._said(
            "{name} hits {target} for {damage}.{critical}",
            "{name}は{target}に{damage}点のダメージを与えました。{critical}",
            damage=self.blow.damage,
            critical=Text(" A critical blow!", "クリティカル!") if self.critical else "",
        )


class InstructionObeyed(FighterEvent):
    """A page or a card took effect on a fighter."""

    instruction: Instruction
    """What it said."""

    def describe(self) -> Text:
        return self._said("{name}: {told}.", "{name}: {told}。", told=self.instruction.describe())


class BodyPointsChanged(FighterEvent):
    """What an exchange did to a fighter, all told, or what a lowered maximum took from them."""

    before: int
    """Body points before."""
    after: int
    """Body points now."""

    def describe(self) -> Text:
        return self._said(
            "{name} goes from {before} to {after} body points.",
            "{name}の体力は{before}から{after}になりました。",
            before=self.before,
            after=self.after,
        )


class RangeChanged(PairEvent):
    """A pair's range changed."""

    range: Range
    """The range of their next exchange."""

    def describe(self) -> Text:
        return self._said(
            "{name} and {target} are at {range}.",
            "{name}と{target}は{range}になりました。",
            range=RANGES[self.range],
        )
