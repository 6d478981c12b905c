"""What the SD changed by hand."""

from hantei.kernel import CharacterId, Event, Name, Text

from ..rules.corrections import (
    CHARACTER_FIGURES,
    ELEMENT_FIGURES,
    STEP_FIGURES,
    TABLE_FIGURES,
    CharacterField,
    ElementField,
    Figure,
    StepField,
    TableField,
)
from ..rules.names import ElementName
from ..rules.outcome import OUTCOMES, Outcome
from .wording import quoted, remark


class Corrected(Event):
    """The SD corrected one of a character's numbers."""

    character: CharacterId
    name: Name
    field: CharacterField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        whose = Text(f"{self.name}'s", f"{self.name}の")
        return _corrected(CHARACTER_FIGURES[self.field], whose, self.before, self.after, self.reason)


class ElementCorrected(Event):
    """The SD corrected an element's count of uses."""

    character: CharacterId
    name: Name
    element: ElementName
    element_field: ElementField
    """Which count."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        whose = Text(f"{self.name}'s “{self.element}”", f"{self.name}の「{self.element}」の")
        return _corrected(ELEMENT_FIGURES[self.element_field], whose, self.before, self.after, self.reason)


class StepCorrected(Event):
    """The SD corrected one of the open check's numbers."""

    step_field: StepField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        whose = Text("the check's", "判定の")
        return _corrected(STEP_FIGURES[self.step_field], whose, self.before, self.after, self.reason)


class RollRejudged(Event):
    """A correction changed what the roll comes to."""

    outcome: Outcome
    """What it now comes to."""

    def describe(self) -> Text:
        return Text(
            "The roll now comes to: {outcome}.", "修正により、結果は「{outcome}」になりました。"
        ).format(outcome=OUTCOMES[self.outcome])


class TableCorrected(Event):
    """The SD corrected the number of the play or of the turn."""

    table_field: TableField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        return _corrected(
            TABLE_FIGURES[self.table_field], Text("the", ""), self.before, self.after, self.reason
        )


class BansCorrected(Event):
    """The SD replaced the list of bans."""

    elements: list[str]
    """The names that are now banned."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        return Text(
            "The SD corrects the bans. Banned now: {elements}.{reason}",
            "SD が使用禁止の一覧を修正しました：{elements}{reason}",
        ).format(elements=quoted(self.elements), reason=remark(self.reason))


class UniversalCorrected(Event):
    """The SD struck a name off the universal list."""

    element: ElementName
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        return Text(
            "The SD strikes “{element}” off the universal list.{reason}",
            "SD が「{element}」を万能とした記録を取り消しました。{reason}",
        ).format(element=self.element, reason=remark(self.reason))


def _corrected(figure: Figure, whose: Text, before: int, after: int, reason: str | None) -> Text:
    return Text(
        "The SD corrects {whose} {label} from {before} to {after}.{reason}",
        "SD が{whose}{label}を{before}から{after}に修正しました。{reason}",
    ).format(whose=whose, label=figure.label, before=before, after=after, reason=remark(reason))
