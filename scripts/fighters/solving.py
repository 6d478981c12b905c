"""The shipped pairs' solutions, from which HARD plays at once."""

from collections.abc import Iterator
from itertools import product

from hantei.rulesets.lost_worlds.book.shelf import SHORT_NAMES, shipped
from hantei.rulesets.lost_worlds.bot import library
from hantei.rulesets.lost_worlds.bot.duel import Duel, StandIn
from hantei.rulesets.lost_worlds.options import Options

from .binding import SHIPPED

SOLVED = SHIPPED.parents[1] / "bot/solved"
PAIRS = list(product(SHORT_NAMES, SHORT_NAMES))
"""HARD's fighter, and its opponent."""


def duel_of(first: str, second: str) -> Duel:
    return Duel.between(
        StandIn.fresh(shipped()[first]), StandIn.fresh(shipped()[second]), Options().height_rule
    )


def write(*, only_missing: bool) -> Iterator[tuple[str, str]]:
    """Gives each pair once it is written."""
    files = {SOLVED / (library.key_of(duel_of(*pair)) + library.SUFFIX): pair for pair in PAIRS}
    SOLVED.mkdir(exist_ok=True)
    for outdated in set(SOLVED.iterdir()) - set(files):
        outdated.unlink()
    for file, pair in files.items():
        if not (only_missing and file.exists()):
            file.write_bytes(library.work_out(duel_of(*pair)))
            yield pair
