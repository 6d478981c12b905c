"""The scene and its adverse elements."""

from hantei.kernel import CharacterId, Event, Text

from ..rules.names import Phrase
from .base import StoryEvent


class AdverseAdded(Event):
    """The SD set an adverse element."""

    element: Phrase
    characters: list[CharacterId]
    """Whom it hinders; everyone, if empty."""
    names: list[str]
    """Those characters' names."""

    def describe(self) -> Text:
        return self.say(
            "The adverse element “{element}” now hinders {whom}.",
            "逆成功要素「{element}」が{whom}にかかります。",
            whom=Text.listing(self.names or [Text("everyone", "全員")]),
        )


class AdverseRemoved(StoryEvent):
    """Adverse elements no longer stand."""

    sentence = Text("No longer adverse: {elements}.", "逆成功要素{elements}がなくなりました。")

    elements: list[str]
    """The names of the adverse elements that were removed."""


class SceneChanged(StoryEvent):
    """The scene's situation changed."""

    sentence = Text("The situation changes.", "シーンの状況が変わりました。")
    own_words = "situation"

    situation: str | None
    """The new situation."""
