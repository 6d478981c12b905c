"""Elements ruled universal."""

from hantei.kernel import CharacterId, Text

from ..rules.names import ElementName
from .base import StoryEvent


class RuledUniversal(StoryEvent):
    """The SD ruled an element universal."""

    sentence = Text(
        "The SD rules “{element}” universal: nobody may hold it from now on.",
        "SD は「{element}」を万能と裁定しました。以後、誰も登録できません。",
    )

    element: ElementName
    characters: list[CharacterId]
    """Who was known to hold it, and has lost it."""
    reason: str | None
    """The SD's comment."""
