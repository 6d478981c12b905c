"""What a book takes to find and to finish (TD-11)."""

from collections import Counter

FIRST_DIE_HOURS = 2
FURTHER_DIE_HOURS = 3
CELLS_PER_STAR = 5


def book_difficulty(unlock: int) -> int:
    """TD-11.1: the achievement that a society check must reach."""
    return unlock + 5


def gauge_cells(unlock: int, stars: int) -> int:
    """TD-11.2: five cells for each star that the reader lacks."""
    return max(unlock - stars, 0) * CELLS_PER_STAR


def reading_dice(hours: int) -> int:
    """TD-11.3: a D6 for the first 2 hours, and another for each further 3."""
    if hours < FIRST_DIE_HOURS:
        return 0
    return 1 + (hours - FIRST_DIE_HOURS) // FURTHER_DIE_HOURS


def reading_gain(total: int, books: int = 1) -> int:
    """TD-11.3: what each book gains from the dice's total, which every extra book lowers by 1."""
    return max(total - (books - 1), 0)


def daily_gains(hours: int, books: int = 1) -> Counter[int]:
    """Each gain that a day can bring, with the number of ways in which the dice give it."""
    totals = Counter({0: 1})
    for _ in range(reading_dice(hours)):
        before, totals = totals, Counter()
        for total, ways in before.items():
            totals.update({total + face: ways for face in range(1, 7)})
    gains: Counter[int] = Counter()
    for total, ways in totals.items():
        gains[reading_gain(total, books)] += ways
    return gains


def expected_days(cells: int, hours: int, books: int = 1) -> float | None:
    """The mean number of such days that fill this many cells, or None if they never would.

    It is a forecast that decides nothing, and its exact fraction can run to thousands of digits.
    """
    gains = daily_gains(hours, books)
    all_ways = gains.total()
    del gains[0]
    if cells and not gains:
        return None
    days = [0.0]
    for left in range(1, cells + 1):
        afterwards = sum(ways * days[max(left - gain, 0)] for gain, ways in gains.items())
        days.append((all_ways + afterwards) / gains.total())
    return days[cells]
