"""The stamp card, whose lines run outward from the start (TD-12)."""

from collections.abc import Collection, Iterator
from enum import auto
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Id, Model, Name, Term

MAX_CELLS = 64


class Course(Term):
    """A part of the card: COMMON to all, or the RAPPORT (交流編) or COMBAT (戦闘編) course."""

    COMMON = auto()
    RAPPORT = auto()
    COMBAT = auto()


class Cell(Model):
    """A milestone on the card."""

    id: Id
    """A key of the table's choosing."""
    name: Name
    """What earns the stamp."""
    after: Id | None = None
    """The earlier cell that it follows, or null if it is next to the start."""
    star: bool = False
    """Whether it pays a star."""
    course: Course = Course.COMMON
    """The course that it belongs to."""


class StampCard(Model):
    """The card of which each PC has a copy."""

    name: Name
    cells: Annotated[list[Cell], Meta(min_length=1, max_length=MAX_CELLS)]
    """Each listed later than the cell that it follows."""

    def cell(self, cell_id: str) -> Cell:
        return next(cell for cell in self.cells if cell.id == cell_id)

    def unbroken(self, stamps: Collection[str]) -> Iterator[Cell]:
        """The stamped cells that are joined to the start by stamped cells."""
        joined: set[str | None] = {None}
        for cell in self.cells:
            if cell.id in stamps and cell.after in joined:
                joined.add(cell.id)
                yield cell

    def next_cells(self, stamps: Collection[str]) -> list[str]:
        """The first unstamped cell of each line."""
        joined = {None, *(cell.id for cell in self.unbroken(stamps))}
        return [cell.id for cell in self.cells if cell.after in joined and cell.id not in stamps]


EXAMPLE_CARD = StampCard(
    name="Hantei 独自のカード / Hantei's own card, not the author's",
    cells=[
        Cell("introduce", "自己紹介をする / Introduce yourself"),
        Cell("first-check", "判定をする / Make a check", "introduce"),
        Cell("first-night", "食べて眠る / Eat and sleep", "first-check", star=True),
        Cell("find-book", "本を手に入れる / Find a book"),
        Cell("finish-book", "本を読み終える / Finish a book", "find-book", star=True),
        Cell("greet", "NPC と知り合う / Meet an NPC", course=Course.RAPPORT),
        Cell("bargain", "買い物をする / Buy something", "greet", course=Course.RAPPORT),
        Cell("talk-down", "心理戦に勝つ / Talk a foe down", "bargain", star=True, course=Course.RAPPORT),
        Cell("strike", "攻撃を当てる / Land a blow", course=Course.COMBAT),
        Cell("dig-deep", "アドレナリンを振る / Try adrenaline", "strike", course=Course.COMBAT),
        Cell("prevail", "戦闘に勝つ / Win a fight", "dig-deep", star=True, course=Course.COMBAT),
    ],
)
