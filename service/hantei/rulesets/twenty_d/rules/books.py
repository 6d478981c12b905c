"""Coming by a book, and reading it (TD-11)."""

from hantei.kernel import EVERYONE, Table

from ..events.books import BookObtained, BookRead, Means, ReadingRolled
from ..state.effects import Effect
from ..state.pcs import Pc
from ..state.table import Book, TwentyD
from .arithmetic.reading import reading_dice, reading_gain
from .consequences import judge_now


def obtain(
    game: TwentyD, table: Table, pc: Pc, effect: Effect, title: str | None, means: Means | None
) -> None:
    book = Book(
        table.new_id("book"),
        effect.id,
        pc.id,
        name=title or effect.name,
        name_ja=None if title else effect.name_ja,
    )
    game.books.append(book)
    obtained = BookObtained(pc.id, pc.name, book.id, book.name, book.name_ja, effect.id, means)
    table.emit("TD-11.1", obtained, to=EVERYONE)


def read(game: TwentyD, table: Table, pc: Pc) -> None:
    """TD-11.3: the day's one reading check, whose lowered total goes to every book being read."""
    count = reading_dice(pc.today.reading_hours)
    if not (count and pc.today.books):
        return
    dice = table.chance.dice(count)
    gain = reading_gain(sum(dice), len(pc.today.books))
    table.emit("TD-11.3", ReadingRolled(pc.id, pc.name, dice, gain), to=EVERYONE)
    for book in map(game.book, pc.today.books):
        cells = pc.reading_cells(game.effect(book.effect))
        filled = pc.reading[book.effect] = min(pc.reading.get(book.effect, 0) + gain, cells)
        progress = BookRead(pc.id, pc.name, book.id, book.name, book.name_ja, filled, cells)
        table.emit("TD-11.2", progress, to=EVERYONE)
    judge_now(game, table, pc)
