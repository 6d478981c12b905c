"""What a book takes to find and to finish (TD-11)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Query

from ..rules.arithmetic import reading
from ..state.abilities import MAX_STARS, StarCount
from ..state.pcs import MAX_BOOKS, Hours


class BookOutlook(Model):
    """A book for one reader."""

    difficulty: int
    """The society achievement that finds it."""
    cells: int
    """The length of the reader's gauge; 0 if their stars already unlock the effect."""
    dice: int
    """The D6s that such a day rolls."""
    mean_gain: float
    """The cells that such a day fills, on average."""
    expected_days: float | None
    """The mean number of such days to finish, or null if they never would."""
    fewest_days: int | None
    """The days that it takes with the best dice, or null if even they gain nothing."""
    most_days: int | None
    """The days that it takes with the worst dice, or null if they gain nothing."""


class Book(Query[BookOutlook]):
    """A book's difficulty, a reader's gauge, and the days that it should take."""

    rules = ("TD-11.1", "TD-11.2", "TD-11.3")
    cost = 7

    unlock: StarCount
    """The unlock value of the effect that it teaches."""
    stars: StarCount = 0
    """The reader's stars in the effect's ability."""
    hours: Hours = reading.FIRST_DIE_HOURS
    """Whole hours of reading each day."""
    books: Annotated[int, Meta(ge=1, le=MAX_BOOKS)] = 1
    """How many books are read at once, this one included."""
    filled: Annotated[int, Meta(ge=0, le=MAX_STARS * reading.CELLS_PER_STAR)] = 0
    """The cells filled so far."""

    def answer(self) -> BookOutlook:
        cells = reading.gauge_cells(self.unlock, self.stars)
        left = max(cells - self.filled, 0)
        gains = reading.daily_gains(self.hours, self.books)
        return BookOutlook(
            difficulty=reading.book_difficulty(self.unlock),
            cells=cells,
            dice=reading.reading_dice(self.hours),
            mean_gain=sum(gain * ways for gain, ways in gains.items()) / gains.total(),
            expected_days=reading.expected_days(left, self.hours, self.books),
            fewest_days=_days(left, max(gains)),
            most_days=_days(left, min(gains)),
        )


def _days(cells: int, gain: int) -> int | None:
    if not cells:
        return 0
    return -(-cells // gain) if gain else None
