"""How long HARD takes over a move."""

import time
from collections.abc import Iterator, Sequence

from hantei import open_table

MOST_MOVES = 200


def move_times(books: Sequence[str], seed: int) -> Iterator[float]:
    """In milliseconds, with making the move. The first fighter faces the rest, and all have cards."""
    table = open_table("lost-worlds", seed=seed)
    for book in books:
        seat = table.add_seat(book).id
        table.play(seat, "add-character", {"name": seat, "book": book})
        table.set_bot(seat, "HARD")
    first, *rest = (fighter.id for fighter in table.view("gm").characters)
    table.play("seat-1", "start-fight", {"character": first, "opponents": rest})
    for _ in range(MOST_MOVES):
        began = time.perf_counter()
        if not table.play_bots(most=1):
            return
        yield 1000 * (time.perf_counter() - began)
