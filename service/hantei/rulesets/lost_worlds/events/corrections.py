"""What the GM changed by hand."""

from hantei import kernel
from hantei.kernel import CharacterId, CorrectionEvent, Name, NumberCorrected, Text, labelled

from ..book.moves import Gear, NamedGear, Range
from ..state import MAX_EXPERIENCE, GearState


class Figure(kernel.Figure):
    """One of a fighter's numbers."""

    BODY_POINTS = labelled("body points", "体力", (-999, 999))
    MAX_BODY_POINTS = labelled("maximum body points", "最大体力", (1, 999))
    EXPERIENCE = labelled("experience", "経験点", (0, MAX_EXPERIENCE))
    HEIGHT = labelled("height", "身長", (0, 99))
    WEIGHT = labelled("weight", "体重", (0, 999))
    ATTACKS = labelled("attacks", "攻撃数", (1, 99))
    CARD_POINTS = labelled("card points", "カードの持ち点", (0, 999))


class TableField(kernel.Figure):
    """A number of the table's own."""

    TURN = labelled("the turn", "ターン数", (1, 9999))


class Corrected(NumberCorrected):
    """The GM set one of a fighter's numbers."""

    subject = Text("{name}'s {field}", "{name}の{field}")

    character: CharacterId
    name: Name
    field: Figure
    """The number that was set."""


class ModCorrected(NumberCorrected):
    """The GM set a move's MOD."""

    subject = Text("{name}'s MOD for move {corrected_move}", "{name}の行動{corrected_move}の修整値")

    character: CharacterId
    name: Name
    corrected_move: int
    """The move's number."""


class GearCorrected(CorrectionEvent):
    """The GM said where a weapon or a shield is."""

    sentence = Text(
        "The GM marks {name}'s {gear} as {state}.", "GM が{name}の{gear}を「{state}」に修正しました。"
    )

    character: CharacterId
    name: Name
    gear: Gear
    """The weapon or the shield."""
    state: GearState
    """Whether it is now held, dropped or destroyed."""


class NamedGearCorrected(CorrectionEvent):
    """The GM said where a piece of named gear is."""

    character: CharacterId
    name: Name
    piece: NamedGear
    """The piece, as the fighter's book has it."""
    state: GearState
    """Whether it is now held, dropped or destroyed."""

    def describe(self) -> Text:
        said = GearCorrected.sentence.format(name=self.name, gear=self.piece.title, state=self.state.label)
        return said.aside(self.reason)


class RangeCorrected(CorrectionEvent):
    """The GM set a pair's range."""

    sentence = Text(
        "The GM puts {name} and {target_name} at {range}.",
        "GM が{name}と{target_name}の距離を{range}に修正しました。",
    )

    character: CharacterId
    name: Name
    target: CharacterId
    """The other fighter."""
    target_name: Name
    range: Range
    """Their range now."""


class TableCorrected(NumberCorrected):
    """The GM renumbered the turn."""

    subject = Text.of("{table_field}")

    table_field: TableField
    """The number that was set."""


class EffectsLifted(CorrectionEvent):
    """The GM freed a fighter of every restriction and bonus."""

    sentence = Text(
        "The GM lifts {name}'s restrictions and bonuses.", "GM が{name}の制限とボーナスをすべて解除しました。"
    )

    character: CharacterId
    name: Name
