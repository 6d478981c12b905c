"""What an exchange did: damage, instructions and the new range (LW-B3, LW-B4)."""

from hantei.kernel import CharacterEvent, Text

from ..book.instructions import Instruction
from ..book.moves import NamedGear, Range
from ..rules.damage import Blow
from ..state import GearState
from .base import PairEvent

GEAR_CHANGES = {
    GearState.HELD: Text("{name}: regains the {title}.", "{name}: {title}を拾う。"),
    GearState.DROPPED: Text("{name}: drops the {title}.", "{name}: {title}を落とす。"),
    GearState.DESTROYED: Text("{name}: the {title} is destroyed.", "{name}: {title}が壊れる。"),
}


class BlowStruck(PairEvent):
    """A fighter's move scored on the target, though perhaps for no damage."""

    blow: Blow
    """The damage and its sum."""
    critical: bool
    """Whether it brought on the page's critical instructions."""

    def describe(self) -> Text:
        if not self.blow.damage:
            return self.say(
                "{name}'s blow does {target_name} no harm.", "{name}の攻撃は{target_name}に効きません。"
            )
        return self.say(
            "{name} hits {target_name} for {damage}.{critical}",
            "{name}は{target_name}に{damage}点のダメージを与えました。{critical}",
            damage=self.blow.damage,
            critical=Text(" A critical blow!", "クリティカル!") if self.critical else "",
        )


class InstructionObeyed(CharacterEvent):
    """A page or a card took effect on a fighter."""

    instruction: Instruction
    """The instruction, less the condition that was met."""

    def describe(self) -> Text:
        return self.say("{name}: {told}.", "{name}: {told}。", told=self.instruction.describe())


class NamedGearChanged(CharacterEvent):
    """A page or a card had a fighter drop, regain or lose for good a piece of their named gear."""

    piece: NamedGear
    """The piece, as their book has it."""
    state: GearState
    """Whether it is now held, dropped or destroyed."""

    def describe(self) -> Text:
        return GEAR_CHANGES[self.state].format(name=self.name, title=self.piece.title)


class BodyPointsChanged(CharacterEvent):
    """What an exchange did to a fighter, all told, or what a lowered maximum took from them."""

    sentence = Text(
        "{name} goes from {before} to {after} body points.", "{name}の体力は{before}から{after}になりました。"
    )

    before: int
    """Body points before."""
    after: int
    """Body points now."""


class RangeChanged(PairEvent):
    """A pair's range changed."""

    sentence = Text(
        "{name} and {target_name} are at {range}.", "{name}と{target_name}は{range}になりました。"
    )

    range: Range
    """The range of their next exchange."""
