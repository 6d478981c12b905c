"""The stamp card, whose lines run outward from the start (TD-12)."""

from collections.abc import Collection, Iterator
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Id, Term, labelled

from .names import Named

MAX_CELLS = 64


class Course(Term):
    """A part of the card: COMMON to all, or the RAPPORT (交流編) or COMBAT (戦闘編) course."""

    COMMON = labelled("common", "共通")
    RAPPORT = labelled("rapport course", "交流編")
    COMBAT = labelled("combat course", "戦闘編")


class Cell(Named):
    """A milestone on the card, named for what earns its stamp."""

    id: Annotated[Id, Meta(title="ID")]
    """A key of the table's choosing."""
    """ID: 卓で自由に決める識別子。"""
    after: Annotated[Id | None, Meta(title="Previous cell")] = None
    """The earlier cell that it follows, or null if it is next to the start."""
    """前のマス: 直前のマスの ID。スタートの隣なら空にします。"""
    star: Annotated[bool, Meta(title="Star cell")] = False
    """Whether it pays a star."""
    """スターのマス: スタートからここまでが埋まると、スターを1個得ます。"""
    course: Course = Course.COMMON
    """Of the rapport and combat courses, only the first to pay a star pays any."""
    """編: 交流編と戦闘編のうち、スターを得られるのは先に得た一方だけです。"""


class StampCard(Named):
    """The card of which each PC has a copy."""

    cells: Annotated[list[Cell], Meta(min_length=1, max_length=MAX_CELLS)]
    """Each listed later than the cell that it follows."""
    """マス: どのマスも、その前のマスより後ろに並べます。"""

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
    name="Hantei's own card, not the author's",
    name_ja="Hantei 独自のカード(原作のものではありません)",
    cells=[
        Cell("introduce", name="Introduce yourself", name_ja="自己紹介をする"),
        Cell("first-check", "introduce", name="Make a check", name_ja="判定をする"),
        Cell("first-night", "first-check", star=True, name="Eat and sleep", name_ja="食べて眠る"),
        Cell("find-book", name="Find a book", name_ja="本を手に入れる"),
        Cell("finish-book", "find-book", star=True, name="Finish a book", name_ja="本を読み終える"),
        Cell("greet", course=Course.RAPPORT, name="Meet an NPC", name_ja="NPC と知り合う"),
        Cell("bargain", "greet", course=Course.RAPPORT, name="Buy something", name_ja="買い物をする"),
        Cell(
            "talk-down",
            "bargain",
            star=True,
            course=Course.RAPPORT,
            name="Talk a foe down",
            name_ja="心理戦に勝つ",
        ),
        Cell("strike", course=Course.COMBAT, name="Land a blow", name_ja="攻撃を当てる"),
        Cell(
            "dig-deep",
            "strike",
            course=Course.COMBAT,
            name="Try adrenaline",
            name_ja="アドレナリンチャレンジをする",
        ),
        Cell(
            "prevail", "dig-deep", star=True, course=Course.COMBAT, name="Win a fight", name_ja="戦闘に勝つ"
        ),
    ],
)
