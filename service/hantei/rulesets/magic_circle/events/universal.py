"""Elements ruled universal."""

from hantei.kernel import CharacterId, Event, Text

from ..rules.names import ElementName
from .wording import remark


class RuledUniversal(Event):
    """The SD ruled an element universal."""

    element: ElementName
    characters: list[CharacterId]
    """Who held it, and has lost it."""
    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return Text(
            "The SD rules “{element}” universal: nobody may hold it from now on.{reason}",
            "SD は「{element}」を万能と裁定しました。以後、誰も登録できません。{reason}",
        ).format(element=self.element, reason=remark(self.reason))
