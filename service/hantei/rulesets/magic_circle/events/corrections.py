"""What the SD changed by hand."""

from hantei.kernel import CharacterId, Event, Name, NumberCorrected, Text

from ..rules.corrections import CharacterField, ElementField, StepField, TableField
from ..rules.names import ElementName
from ..rules.outcome import Outcome
from .base import StoryEvent


class SdCorrected(NumberCorrected):
    referee = Text("The SD", "SD ")


class Corrected(SdCorrected):
    """The SD corrected one of a character's numbers."""

    subject = Text("{name}'s {field}", "{name}の{field}")

    character: CharacterId
    name: Name
    field: CharacterField
    """The number that was corrected."""


class ElementCorrected(SdCorrected):
    """The SD corrected an element's count of uses."""

    subject = Text("{name}'s “{element}” {element_field}", "{name}の「{element}」の{element_field}")

    character: CharacterId
    name: Name
    element: ElementName
    element_field: ElementField
    """The count that was corrected."""


class StepCorrected(SdCorrected):
    """The SD corrected one of the open check's numbers."""

    subject = Text("the check's {step_field}", "判定の{step_field}")

    step_field: StepField
    """The number that was corrected."""


class RollRejudged(Event):
    """A correction changed what the roll comes to."""

    sentence = Text("The roll now comes to: {outcome}.", "修正により、結果は「{outcome}」になりました。")

    outcome: Outcome
    """What it now comes to."""


class TableCorrected(SdCorrected):
    """The SD corrected the number of the play or of the turn."""

    subject = Text("the {table_field}", "{table_field}")

    table_field: TableField
    """The number that was corrected."""


class BansCorrected(StoryEvent):
    """The SD replaced the list of bans."""

    sentence = Text(
        "The SD corrects the bans. Banned now: {elements}.", "SD が使用禁止の一覧を修正しました：{elements}"
    )

    elements: list[str]
    """The names that are now banned."""
    reason: str | None
    """The SD's comment."""


class UniversalCorrected(StoryEvent):
    """The SD struck a name off the universal list."""

    sentence = Text(
        "The SD strikes “{element}” off the universal list.",
        "SD が「{element}」を万能とした記録を取り消しました。",
    )

    element: ElementName
    reason: str | None
    """The SD's comment."""
