"""What the GM changed by hand."""

from enum import auto

from hantei.kernel import Event, Narration, Term, Text

from ..book.moves import GEAR, RANGES, Gear, Range
from ..rules.corrections import FIGURES, Figure
from ..state import GearState
from .base import FighterEvent, PairEvent

GEAR_STATES = {
    GearState.HELD: Text("held", "所持"),
    GearState.DROPPED: Text("dropped", "落とした状態"),
    GearState.DESTROYED: Text("destroyed", "破壊"),
}


def _correction(name: str, what: Text, change: Text, reason: str | None) -> Text:
    return Text(
        "The GM corrected {name}'s {what}: {change}{why}.",
        "GM が{name}の{what}を修正しました: {change}{why}。",
    ).format(name=name, what=what, change=change, why=_why(reason))


def _why(reason: str | None) -> Text:
    return Text(f" ({reason})", f"({reason})") if reason else Text.of("")


class Corrected(FighterEvent):
    """The GM set one of a fighter's numbers."""

    field: Figure
    """Which."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: Narration | None

    def describe(self) -> Text:
        return _correction(
            self.name, FIGURES[self.field], Text.of(f"{self.before} → {self.after}"), self.reason
        )


class ModCorrected(FighterEvent):
    """The GM set a move's MOD."""

    corrected_move: int
    """The move's number."""
    before: int
    """What its MOD was."""
    after: int
    """What it is."""
    reason: Narration | None

    def describe(self) -> Text:
        what = Text(f"MOD for move {self.corrected_move}", f"行動{self.corrected_move}の修整値")
        return _correction(self.name, what, Text.of(f"{self.before} → {self.after}"), self.reason)


class GearCorrected(FighterEvent):
    """The GM said where a weapon or a shield is."""

    gear: Gear
    """Which piece."""
    state: GearState
    """Where it is."""
    reason: Narration | None

    def describe(self) -> Text:
        return _correction(self.name, GEAR[self.gear], GEAR_STATES[self.state], self.reason)


class RangeCorrected(PairEvent):
    """The GM set a pair's range."""

    range: Range
    """Their range now."""
    reason: Narration | None

    def describe(self) -> Text:
        what = Text(f"range from {self.target_name}", f"{self.target_name}との距離")
        return _correction(self.name, what, RANGES[self.range], self.reason)


class TableField(Term):
    """A number of the table's own."""

    TURN = auto()


class TableCorrected(Event):
    """The GM renumbered the turn."""

    table_field: TableField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: Narration | None

    def describe(self) -> Text:
        return Text(
            "The GM corrected the turn: {before} → {after}{why}.",
            "GM がターン数を修正しました: {before} → {after}{why}。",
        ).format(before=self.before, after=self.after, why=_why(self.reason))


class EffectsLifted(FighterEvent):
    """The GM freed a fighter of every restriction and bonus."""

    reason: Narration | None

    def describe(self) -> Text:
        what = Text("restrictions and bonuses", "制限とボーナス")
        return _correction(self.name, what, Text("all lifted", "すべて解除"), self.reason)
