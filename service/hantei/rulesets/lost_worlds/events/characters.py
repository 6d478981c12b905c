"""Fighters who come and go."""

from hantei.kernel import CharacterEvent, SeatId, Text, WorkId

from .books import TableBook


class CharacterAdded(CharacterEvent):
    """A fighter came to the table."""

    sentence = Text("{name} enters.", "{name}が登場しました。")

    seat: SeatId
    book_id: WorkId


class HiddenFighterMade(CharacterEvent):
    """The book of a fighter whom the GM staged unseen. Only the GM is told."""

    book: TableBook
    """The book's id and name."""

    def describe(self) -> Text:
        return self.say(
            "{name}'s book is {title}.", "{name}のブックは「{title}」です。", title=self.book.title
        )


class CharacterRemoved(CharacterEvent):
    """The GM took a fighter off the table."""

    sentence = Text("{name} leaves.", "{name}が退場しました。")
