"""What most events share."""

from typing import Self

from hantei.kernel import CharacterEvent, CharacterId, Name, Text

from ..book.format import Card, CardId, Page
from ..book.moves import Move, Named


class Numbered(Named, kw_only=True):
    """A move or a page."""

    number: int
    """Its number in the book."""
    """番号: ブックの中での番号。"""

    @classmethod
    def of(cls, part: Move | Page) -> Self:
        return cls(number=part.number, name=part.name, name_ja=part.name_ja)

    @property
    def label(self) -> Text:
        return Text("{number} ({title})", "{number}「{title}」").format(number=self.number, title=self.title)


class ShownCard(Named, kw_only=True):
    """A card that has been played."""

    id: CardId

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls(id=card.id, name=card.name, name_ja=card.name_ja)


class PairEvent(CharacterEvent):
    target: CharacterId
    """The other fighter."""
    target_name: Name
