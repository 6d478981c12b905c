"""What several events have in common."""

from hantei.kernel import CharacterId, Event, Name, Text

from ..state import TeamName


class CharacterEvent(Event):
    character: CharacterId
    name: Name


class RivalryEvent(Event):
    team: TeamName
    rival: TeamName


def because(sentence: Text, reason: str | None) -> Text:
    return Text(f"{sentence.en} ({reason})", f"{sentence.ja}({reason})") if reason else sentence
