"""What the events of registration and deletion share."""

from hantei.kernel import CharacterId, Event, Name, Text

from .wording import quoted, remark


class ElementsEvent(Event):
    character: CharacterId
    name: Name
    elements: list[str]
    """The elements' names."""

    def say(self, en: str, ja: str, reason: str | None = None) -> Text:
        return Text(en, ja).format(name=self.name, elements=quoted(self.elements), reason=remark(reason))
