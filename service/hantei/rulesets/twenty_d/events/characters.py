"""Characters who come and go (TD-B1)."""

from hantei.kernel import SeatId, Text

from .base import About


class CharacterAdded(About):
    """A PC joined the table."""

    seat: SeatId

    def describe(self) -> Text:
        return Text(f"{self.name} joins the story.", f"{self.name}が参加しました。")


class CharacterRemoved(About):
    """A PC or an enemy left the table."""

    def describe(self) -> Text:
        return Text(f"{self.name} leaves the story.", f"{self.name}が退場しました。")
