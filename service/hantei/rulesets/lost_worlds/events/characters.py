"""Fighters who come and go."""

from hantei.kernel import CharacterEvent, SeatId, Text, WorkId


class CharacterAdded(CharacterEvent):
    """A fighter came to the table."""

    sentence = Text("{name} enters.", "{name}が登場しました。")

    seat: SeatId
    book_id: WorkId


class CharacterRemoved(CharacterEvent):
    """The GM took a fighter off the table."""

    sentence = Text("{name} leaves.", "{name}が退場しました。")
