"""The scene and its adverse elements."""

from hantei.kernel import CharacterId, Event, Text

from ..rules.names import Phrase
from .wording import quoted, remark


class AdverseAdded(Event):
    """The SD set an adverse element."""

    element: Phrase
    characters: list[CharacterId]
    """Whom it hinders; everyone, if empty."""
    names: list[str]
    """Those characters' names."""

    def describe(self) -> Text:
        return Text(
            "The adverse element “{element}” now hinders {whom}.",
            "逆成功要素「{element}」が{whom}にかかります。",
        ).format(element=self.element, whom=Text.listing(self.names or [Text("everyone", "全員")]))


class AdverseRemoved(Event):
    """Adverse elements no longer stand."""

    elements: list[str]
    """Their names."""

    def describe(self) -> Text:
        return Text("No longer adverse: {elements}.", "逆成功要素{elements}がなくなりました。").format(
            elements=quoted(self.elements)
        )


class SceneChanged(Event):
    """The scene's situation changed."""

    situation: str | None
    """The new situation."""

    def describe(self) -> Text:
        return Text("The situation changes.{situation}", "シーンの状況が変わりました。{situation}").format(
            situation=remark(self.situation)
        )
