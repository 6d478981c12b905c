"""From two declared moves to the page about each fighter (LW-B2, LW-3, LW-4)."""

from dataclasses import dataclass

from ..book.format import Card, Page
from ..book.instructions import Instruction, Rejudge, TurnTo, first
from ..book.moves import Move, comparable
from ..book.numbers import row_of
from ..state import Fighter


@dataclass(frozen=True, slots=True)
class Side:
    """What a fighter declared to one opponent."""

    fighter: Fighter
    move: Move
    card: Card | None = None

    def heeded(self, instructions: list[Instruction], against: Move) -> list[Instruction]:
        """The instructions whose conditions are met."""
        return [instruction for instruction in instructions if self._meets(instruction, against)]

    def _meets(self, instruction: Instruction, against: Move) -> bool:
        when = instruction.when
        return when is None or (
            (when.own_move is None or self.move in when.own_move)
            and (when.opponent_move is None or against in when.opponent_move)
            and (when.has is None or self.fighter.holds(when.has))
            and (when.lacks is None or not self.fighter.holds(when.lacks))
            and (not when.has_named or self.fighter.holds(comparable(when.has_named)))
            and not (when.lacks_named and self.fighter.holds(comparable(when.lacks_named)))
        )


@dataclass(frozen=True, slots=True)
class Entry:
    """Where one cell of a fighter's matrix leads."""

    row: int
    column: int
    voided: list[int]
    """The pages that sent the reader on."""
    page: Page
    instructions: list[Instruction]


@dataclass(frozen=True, slots=True)
class Reading:
    """One fighter's half of an exchange, once all pages are turned."""

    side: Side
    rejudged: Move | None
    """The move that the fighter was told to re-judge with."""
    entry: Entry
    """The page about the fighter."""
    card_instructions: list[Instruction]

    @property
    def fighter(self) -> Fighter:
        return self.side.fighter

    @property
    def move(self) -> Move:
        """The move whose MOD, colour and kind count."""
        return self.rejudged or self.side.move

    @property
    def instructions(self) -> list[Instruction]:
        return self.entry.instructions + self.card_instructions


def look_up(about: Side, against: Move) -> Entry:
    """LW-B2: in a fighter's book, the row is the opponent's move and the column their own.

    LW-3: a special ranged move borrows a row, but has a column of its own.
    """
    book, row, column = about.fighter.book, row_of(against.number), about.move.number
    page, voided = book.page[book.cells[row, column]], []
    while turn := first(TurnTo, instructions := about.heeded(page.instructions, against)):
        voided.append(page.number)
        page = book.page[turn.page]
    return Entry(row, column, voided, page, instructions)


def read_pair(one: Side, other: Side) -> tuple[Reading, Reading]:
    """LW-4: a re-judge replaces the page about the opponent. Only the first pages can call for one."""
    one_again, other_again = _rejudged(one, other.move), _rejudged(other, one.move)
    return _read(one, one_again, other_again or other.move), _read(other, other_again, one_again or one.move)


def _rejudged(side: Side, against: Move) -> Move | None:
    rejudge = first(Rejudge, look_up(side, against).instructions)
    return side.fighter.book.move[rejudge.move] if rejudge else None


def _read(side: Side, rejudged: Move | None, against: Move) -> Reading:
    card_instructions = side.heeded(side.card.instructions, against) if side.card else []
    return Reading(side, rejudged, look_up(side, against), card_instructions)
