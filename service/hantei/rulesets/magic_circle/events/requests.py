"""What the events of registration and deletion share."""

from hantei.kernel import CharacterId, Event, Name, Text

from .wording import quoted, remark


class ElementsEvent(Event):
    character: CharacterId
    name: Name
    elements: list[str]
    """The elements' names."""

    def say(self, en: str, ja: str, **values: object) -> Text:
        reason = remark(getattr(self, "reason", None))
        return super().say(en, ja, elements=quoted(self.elements), reason=reason, **values)
