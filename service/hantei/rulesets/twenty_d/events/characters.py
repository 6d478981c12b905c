"""Characters who come and go (TD-B1)."""

from hantei.kernel import CharacterEvent, SeatId, Text


class CharacterAdded(CharacterEvent):
    """A PC joined the table."""

    sentence = Text("{name} joins the story.", "{name}が参加しました。")

    seat: SeatId


class CharacterRemoved(CharacterEvent):
    """A PC or an enemy left the table."""

    sentence = Text("{name} leaves the story.", "{name}が退場しました。")
