"""Which page to open for a move on paper (LW-3)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Query, invalid

from ..book.faults import Flaw
from ..book.moves import MoveNumber
from ..book.numbers import MOVES, SPECIAL, row_of


class Plan(Model):
    """How to hold the book while a move is secret, and what to say."""

    """行動の伏せ方: 行動を伏せている間のブックの持ち方と、宣言する番号。"""

    special: Annotated[bool, Meta(title="Special ranged move")]
    """Whether it is a special ranged move (特殊遠距離行動)."""
    """特殊遠距離行動: 70〜84 の特殊遠距離行動かどうか。"""
    open_page: Annotated[int, Meta(title="Page to open")]
    """The page to open, on which the opponent's declared number is then looked up."""
    """開くページ: このページで、相手の宣言した番号を引きます。"""
    sheet_face_down: bool
    """Whether to lay the character sheet on that page face down. Otherwise it lies face up, or not at all."""
    """シートを裏向きに置く: 開いたページにキャラクターシートを裏向きに置くかどうか。"""
    declare: Annotated[int, Meta(title="Number to declare")]
    """The number to say, which the opponent looks up as a column."""
    """宣言する番号: 相手はこの番号を対応表の列として引きます。"""


class PlanMove(Query[Plan]):
    """How to plan a move on paper. A special ranged move has no page, and borrows the one 20 lower."""

    """行動の伏せ方を調べる: 紙で遊ぶときに開くページ。特殊遠距離行動では、20小さい番号になります。"""

    rules = ("LW-3.1", "LW-3.2")

    move: Annotated[MoveNumber, Meta(extra_json_schema={"multipleOf": 2})]

    def answer(self) -> Plan:
        if self.move not in MOVES:
            raise invalid(*Flaw.NOT_A_MOVE.at("move", number=self.move))
        special = self.move in SPECIAL
        return Plan(special, row_of(self.move), sheet_face_down=special, declare=self.move)
