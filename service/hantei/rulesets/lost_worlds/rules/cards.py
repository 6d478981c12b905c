"""The cards that a fighter brings and plays (LW-B10, LW-6.1)."""

from .. import refusals
from ..book.format import Book, Card
from ..book.moves import comparable
from ..state import Fighter


def card_named(book: Book, typed: str) -> Card:
    """The card with this id, or failing that with this name."""
    alike = (card for card in book.cards if comparable(card.id) == comparable(typed) or card.is_called(typed))
    if card := book.card.get(typed) or next(alike, None):
        return card
    raise refusals.NO_SUCH_CARD(name=book.title, card=typed)


def check_conversion(card: Card, move: int) -> None:
    """LW-6.1: a conversion card goes with the move that it names, and no other."""
    if card.converts not in (None, move):
        raise refusals.CONVERTS_ANOTHER_MOVE(card=card.title, move=card.converts)


def can_afford_a_card(fighter: Fighter) -> bool:
    return any(card.cost <= fighter.card_points for card in fighter.book.cards)
