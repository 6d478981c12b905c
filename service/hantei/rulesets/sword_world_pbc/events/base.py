"""What the events share."""

from msgspec.structs import asdict

from hantei.kernel import CharacterId, Event, Name, Text


class CharacterEvent(Event):
    """Something that a character did, or that befell it."""

    character: CharacterId
    name: Name

    def say(self, en: str, ja: str, **values: object) -> Text:
        """A sentence in which `{field}` stands for any field of the event."""
        return Text(en, ja).format(**asdict(self) | values)


class TargetEvent(CharacterEvent):
    """Something between two characters."""

    target: CharacterId
    target_name: Name


def aside(words: str | None) -> Text:
    """Someone's own words in brackets after a sentence, if there are any."""
    return Text(f" ({words})", f"({words})") if words else Text("", "")
