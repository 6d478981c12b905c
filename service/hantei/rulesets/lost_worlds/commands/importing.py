"""Bringing fighters in from files (LW-R4)."""

from collections.abc import Iterator

from hantei.kernel import CharacterImport, Refused, Table, Text, invalid, localised

from .. import refusals
from ..book.shelf import BOOKS, SHORT_NAMES, book_id
from ..files import CharacterFile, FiledFighter, wounds_last
from ..state import Fighter, LostWorlds
from ..view import LostWorldsView
from .books import put_on_table, require_room_for
from .characters import FighterAdmission


class ImportCharacter(FighterAdmission, CharacterImport[LostWorlds, LostWorldsView]):
    """Bring fighters in from files, with their growth. Their books must be stored on this server."""

    """ファイルから、成長も含めてキャラクターを読み込みます。ブックはこのサーバーに登録済みのものに限ります。"""

    rules = ("LW-R4",)
    file_type = CharacterFile

    def needs(self) -> list[str]:
        try:
            return list(_books_named(self.read(), with_the_tables=True))
        except Refused:
            return []  # `check` says why.

    @classmethod
    def example(cls, view: LostWorldsView) -> CharacterFile:
        return CharacterFile([FiledFighter(localised("Guest", "旅の戦士"), SHORT_NAMES[0])])

    def verify(self, view: LostWorldsView, file: CharacterFile) -> None:
        named = _books_named(file, with_the_tables=self.adopts(view.me))
        if missing := [
            Text.of(name or book).aside(name and book) for book, name in named.items() if book not in BOOKS
        ]:
            raise refusals.BOOK_NOT_STORED(books=Text.listing(missing))
        if self.adopts(view.me):
            require_room_for(view, [book_id(book.id) for book in file.books])
        for index, entry in enumerate(file.characters):
            _check_against_the_book(entry, f"file.characters[{index}]")

    def adopt(self, game: LostWorlds, table: Table, file: CharacterFile) -> Iterator[str]:
        """A book on the table is public, so a hidden import puts none there."""
        for book in file.books:
            if not self.adopts(table.actor):
                yield f"books: {book.name}"
            elif book_id(book.id) not in game.books:
                put_on_table(game, table, book_id(book.id))
        yield from (f"bodyPoints: {entry.name}" for entry in file.characters if _is_healed(game, entry))

    def build(self, game: LostWorlds, entry: FiledFighter, identity: tuple[str, str, str]) -> Fighter:
        fighter = entry.as_fighter(identity)
        if _is_healed(game, entry):
            fighter.body_points = fighter.max_body_points
        return fighter


def _books_named(file: CharacterFile, *, with_the_tables: bool) -> dict[str, str | None]:
    """Their names by their ids."""
    named = {book_id(entry.book): entry.book_name for entry in file.characters}
    return named | {book_id(book.id): book.name for book in file.books if with_the_tables}


def _check_against_the_book(entry: FiledFighter, place: str) -> None:
    book, moves = BOOKS[book_id(entry.book)], [each.move for each in entry.mods]
    for move in moves:
        if move not in book.move:
            raise refusals.NO_SUCH_MOVE(name=entry.name, move=move)
        if book.move[move].mod is None:
            raise refusals.MOVE_HAS_NO_MOD(move=move)
        if moves.count(move) > 1:
            raise invalid(f"{place}.mods", Text(f"move {move} is given twice", f"行動{move}が重複しています"))
    if (entry.body_points or 0) > (entry.max_body_points or book.body_points):
        raise invalid(f"{place}.bodyPoints", Text("it is above the maximum", "最大体力を超えています"))


def _is_healed(game: LostWorlds, entry: FiledFighter) -> bool:
    """Whether the fighter has wounds that this table does not keep."""
    left = entry.body_points
    return left is not None and not wounds_last(left, carry_wounds=game.options.carry_wounds)
