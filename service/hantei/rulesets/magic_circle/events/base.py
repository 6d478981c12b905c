"""What several events have in common."""

from collections.abc import Iterable
from typing import ClassVar

from hantei.kernel import CharacterEvent, Event, Text


class StoryEvent(Event):
    """Its sentence quotes any `elements`, and ends with someone's own words if they gave any."""

    own_words: ClassVar[str] = "reason"
    """The field that holds them."""

    def say(self, en: str, ja: str, **values: object) -> Text:
        elements = quoted(getattr(self, "elements", ()))
        return super().say(en, ja, elements=elements, **values).aside(getattr(self, self.own_words, None))


class PersonaEvent(CharacterEvent, StoryEvent):
    """One that is about a character."""


class ElementsEvent(PersonaEvent):
    elements: list[str]
    """The elements' names."""


def quoted(names: Iterable[str]) -> Text:
    """Elements in a row, each in its language's quotation marks."""
    listed = list(names)
    if not listed:
        return Text("nothing", "なし")
    return Text(", ".join(f"“{name}”" for name in listed), "".join(f"「{name}」" for name in listed))
