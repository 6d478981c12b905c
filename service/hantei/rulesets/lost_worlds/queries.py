"""Questions for tables that play with paper books, and a fighter as a Cocofolia sheet."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from hantei.kernel import (
    GM_SEAT,
    CocofoliaQuery,
    Model,
    Query,
    Sheet,
    SheetParam,
    SheetStatus,
    Term,
    invalid,
)

from . import refusals
from .book.faults import Flaw
from .book.format import CardId, Height, Weight
from .book.instructions import Instruction
from .book.moves import Gear, MoveNumber, Range
from .book.numbers import MOVES, SPECIAL, is_distant, row_of
from .book.shelf import BOOKS, BookName, book_id
from .cards import card_named, check_conversion
from .clash import Clash, Half
from .damage import Blow
from .events.base import Numbered
from .lookup import Side
from .reach import USUAL_THROW_LIMITS, Obstacle, obstacles, throw_limits
from .state import Fighter, GearState, HeightRule
from .view import LostWorldsView


class ThrowVerdict(Model):
    """Whether an opponent can be thrown."""

    allowed: bool
    """Whether a throw can be chosen."""
    obstacles: list[Obstacle]
    """All that stands in the way."""


class CanThrow(Query[ThrowVerdict]):
    """Whether an opponent can be thrown: a humanoid of height 3 to 5 and weight 18 or less."""

    rules = ("LW-2.1", "LW-1")

    humanoid: bool
    """Whether the opponent has a human shape."""
    height: Height
    weight: Weight
    book: BookName | None = None
    """The thrower's book, whose own limits then apply."""

    def needs(self) -> list[str]:
        return [book_id(self.book)] if self.book else []

    def answer(self) -> ThrowVerdict:
        limits = throw_limits(BOOKS[book_id(self.book)]) if self.book else USUAL_THROW_LIMITS
        found = obstacles(limits, humanoid=self.humanoid, height=self.height, weight=self.weight)
        return ThrowVerdict(not found, found)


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


class Plan(Model):
    """How to hold the book while a move is secret, and what to say."""

    special: bool
    """Whether it is a special ranged move (特殊遠距離行動)."""
    open_page: int
    """The page to open, on which the opponent's declared number is then looked up."""
    sheet_face_down: bool
    """Whether to lay the character sheet on that page face down. Otherwise it lies face up, or not at all."""
    declare: int
    """The number to say, which the opponent looks up as a column."""


class PlanMove(Query[Plan]):
    """How to plan a move on paper. A special ranged move has no page, and borrows the one 20 lower."""

    rules = ("LW-3.1", "LW-3.2")

    move: MoveNumber

    def answer(self) -> Plan:
        if self.move not in MOVES:
            raise invalid(*Flaw.NOT_A_MOVE.at("move", number=self.move))
        special = self.move in SPECIAL
        return Plan(special, row_of(self.move), sheet_face_down=special, declare=self.move)


class CardHeld(Term):
    """How a conversion card lay on the open page at the reveal."""

    FACE_UP = auto()
    FACE_DOWN = auto()
    NOT_HELD = auto()


class CardUse(Term):
    """Whether a conversion card counts."""

    USED = auto()
    NOT_USED = auto()
    OPPONENT_DECIDES = auto()


class ConversionVerdict(Model):
    """The verdict on a declaration."""

    verdict: CardUse
    """Whether the card is used, or who says."""


class JudgeConversion(Query[ConversionVerdict]):
    """Whether a conversion card counts on paper. If face and declaration disagree, the opponent says."""

    rules = ("LW-6.2",)

    card: CardHeld
    """How the card was held."""
    declared: bool
    """Whether the player declared a conversion."""

    def answer(self) -> ConversionVerdict:
        if self.declared != (self.card is CardHeld.FACE_UP):
            return ConversionVerdict(CardUse.OPPONENT_DECIDES)
        return ConversionVerdict(CardUse.USED if self.declared else CardUse.NOT_USED)


class Cocofolia(CocofoliaQuery[LostWorldsView]):
    """A fighter as a Cocofolia sheet, with the moves in its memo. The game has no dice, so no palette."""

    def sheet(self, view: LostWorldsView) -> Sheet:
        fighter = view.fighter(self.character)
        moves = [
            f"{move.number} {move.title.ja} ({'S' if move.mod is None else format(move.mod, '+')})"
            for move in fighter.moves
        ]
        figures = {"身長": fighter.height, "体重": fighter.weight, "攻撃数": fighter.attacks}
        return Sheet(
            name=fighter.name,
            memo="\n".join([fighter.book.title.ja, *moves]),
            status=[
                SheetStatus("体力", fighter.body_points, fighter.max_body_points),
                SheetStatus("経験点", fighter.experience, fighter.advance_cost),
            ],
            params=[SheetParam(label, str(value)) for label, value in figures.items()],
        )
