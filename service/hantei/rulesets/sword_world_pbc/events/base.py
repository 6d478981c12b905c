"""What the events share."""

from hantei.kernel import CharacterEvent, CharacterId, Name


class TargetEvent(CharacterEvent):
    """Something between two characters."""

    target: CharacterId
    target_name: Name
