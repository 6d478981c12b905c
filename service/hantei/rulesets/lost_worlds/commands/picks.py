"""The options that commands offer, each with what a player needs in order to choose.

A book never changes under its id, so what is worded from one is kept between requests.
"""

from functools import lru_cache
from itertools import starmap

from hantei.kernel import Described, Pick, Text, one_of

from ..book.descriptions import describe_book, describe_card, describe_move
from ..book.shelf import BOOKS, SHORT_NAMES, book_id
from ..events.base import Numbered
from ..view import FighterView, LostWorldsView


def move_pick(fighter: FighterView) -> Pick:
    return _move_pick(fighter.book_id, tuple(move.mod for move in fighter.moves))


@lru_cache(maxsize=256)
def _move_pick(book_id: str, mods: tuple[int | None, ...]) -> Pick:
    book = BOOKS[book_id]
    moves = zip(book.moves, mods, strict=True)
    return one_of(
        "move",
        ((move.number, Numbered.of(move).label, describe_move(book, move, mod)) for move, mod in moves),
    )


@lru_cache(maxsize=1024)
def card_option(book_id: str, card_id: str, *, priced: bool = False) -> Described:
    book = BOOKS[book_id]
    card = book.card[card_id]
    with_cost = Text("{title} (cost {cost})", "{title}({cost}点)").format(title=card.title, cost=card.cost)
    return card.id, with_cost if priced else card.title, describe_card(book, card)


def book_pick(view: LostWorldsView) -> Pick:
    """The shipped books, and the uploaded ones that this seat knows of."""
    books = {name: book_id(name) for name in SHORT_NAMES}
    known = [book.id for book in view.books]
    known += [fighter.book_id for fighter in (*view.characters, *view.hidden_characters)]
    books |= {book: book for book in known if book not in BOOKS.built_in}
    return one_of("book", starmap(book_option, books.items()))


@lru_cache(maxsize=256)
def book_option(name: str, book_id: str) -> Described:
    return name, BOOKS[book_id].title, describe_book(BOOKS[book_id])


def opponent_option(fighter: FighterView, body_points: int) -> Described:
    return fighter.id, fighter.name, _sized_up(fighter.book_id, body_points)


@lru_cache(maxsize=1024)
def _sized_up(book_id: str, body_points: int) -> Text:
    return Text("{book}, body points {body_points}", "{book}、体力{body_points}").format(
        book=BOOKS[book_id].title, body_points=body_points
    )
