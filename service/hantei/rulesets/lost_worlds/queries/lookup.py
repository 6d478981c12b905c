"""Which page to open for a move on paper (LW-3)."""

from hantei.kernel import Model, Query, invalid

from ..book.faults import Flaw
from ..book.moves import MoveNumber
from ..book.numbers import MOVES, SPECIAL, row_of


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
