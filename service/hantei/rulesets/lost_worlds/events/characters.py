"""Fighters who come and go."""

from hantei.kernel import SeatId, Text, WorkId

from .base import FighterEvent


class CharacterAdded(FighterEvent):
    """A fighter came to the table."""

    seat: SeatId
    book_id: WorkId

    def describe(self) -> Text:
        return self._said("{name} enters.", "{name}が登場しました。")


class CharacterRemoved(FighterEvent):
    """The GM took a fighter off the table."""

    def describe(self) -> Text:
        return self._said("{name} leaves.", "{name}が退場しました。")
