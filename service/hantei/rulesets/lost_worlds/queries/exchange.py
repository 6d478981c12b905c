"""What two moves come to, for a table that plays with paper books (LW-B2, LW-B3)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import GM_SEAT, Model, Query

from .. import refusals
from ..book.format import CardId
from ..book.instructions import Instruction
from ..book.moves import Gear, MoveNumber, Range
from ..book.numbers import is_distant
from ..book.shelf import BookName, book_id
from ..events.base import Numbered
from ..options import HeightRule
from ..rules.cards import card_named, check_conversion
from ..rules.damage import Blow
from ..rules.exchange import Clash, Half
from ..rules.lookup import Side
from ..state import Fighter, GearState


class Duellist(Model):
    """One side of an exchange: a fighter as their book has them."""

    book: BookName
    move: MoveNumber
    card: CardId | None = None
    """A card played with the move, by id or by name."""
    lost: Annotated[list[Gear], Meta(max_length=2)] = []
    """Gear that the fighter no longer holds."""

    def as_side(self, role: str) -> Side:
        fighter = Fighter.from_book(role, role, GM_SEAT, book_id(self.book))
        fighter.gear |= dict.fromkeys(self.lost, GearState.DROPPED)
        book = fighter.book
        if self.move not in book.move:
            raise refusals.NO_SUCH_MOVE(name=book.title, move=self.move)
        card = card_named(book, self.card) if self.card else None
        if card:
            check_conversion(card, self.move)
        return Side(fighter, book.move[self.move], card)


class Outcome(Model):
    """What an exchange holds for one side."""

    row: int
    """The row of this fighter's book that was looked up: the opponent's move."""
    column: int
    """The column: their own move."""
    voided: list[int]
    """The pages that sent the reader on."""
    page: Numbered
    """The page about them."""
    score: int | None
    """Its SCORE, if it has one."""
    instructions: list[Instruction]
    """What the page, its critical and their card tell them."""
    rejudged_with: int | None
    """The move with which they re-judged the page about the opponent."""
    holds: bool
    """Whether their throw or grab was told "success"."""
    blow: Blow | None
    """What their move does to the opponent, if it scores."""

    @classmethod
    def of(cls, half: Half, other: Half) -> "Outcome":
        reading, entry = half.reading, half.reading.entry
        return cls(
            row=entry.row,
            column=entry.column,
            voided=entry.voided,
            page=Numbered.of(entry.page),
            score=entry.page.score,
            instructions=reading.instructions + other.criticals_caused(),
            rejudged_with=reading.rejudged.number if reading.rejudged else None,
            holds=half.holds,
            blow=half.blow,
        )


class ExchangeResult(Model):
    """Both sides of an exchange."""

    first: Outcome
    """For the first fighter."""
    second: Outcome
    """For the second."""
    janken: bool
    """Whether both holds took. If so, only the blow of the winner at rock-paper-scissors counts."""
    next_range: Range
    """The range of the next exchange."""


class LookUpExchange(Query[ExchangeResult]):
    """The pages, damage and instructions that two moves lead to. It does not ask whether they were legal."""

    rules = ("LW-B2", "LW-B3", "LW-B5", "LW-2.2", "LW-3.2", "LW-4", "LW-5.3", "LW-6.1")

    first: Duellist
    """One fighter."""
    second: Duellist
    """The other."""
    point_blank: bool = False
    """Whether they stand at point-blank range."""
    height_rule: HeightRule = HeightRule.TALLER
    """How height counts."""

    def needs(self) -> list[str]:
        return [book_id(self.first.book), book_id(self.second.book)]

    def answer(self) -> ExchangeResult:
        sides = self.first.as_side("first"), self.second.as_side("second")
        near = Range.POINT_BLANK if self.point_blank else Range.CLOSE
        apart = Range.EXTENDED if is_distant(self.first.move) and not self.point_blank else near
        for side in sides:
            if is_distant(side.move.number) != (apart is Range.EXTENDED):
                raise refusals.WRONG_RANGE(move=side.move.number)
        clash = Clash.of(*sides, apart, self.height_rule)
        one, other = clash.halves
        return ExchangeResult(
            Outcome.of(one, other), Outcome.of(other, one), clash.deadlocked, clash.next_range()
        )
