"""Dead stock (PBC-O3), with which the master makes a PC's play count for nothing."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import GM, CharacterId, GmAside, Offer, StepId, Table, Text

from .. import refusals
from ..events.checks import DeadStockDeclared
from ..rules.checks import Trial
from ..state.table import Pbc, Stage
from ..view import PbcView
from . import base


def require_dead_stock(view: PbcView, character: str) -> None:
    base.require_option(view.options.dead_stock, "deadStock")
    view.pc(character)


class DeclareDeadStock(GmAside[Pbc, PbcView]):
    """Make dead whatever a PC plays in a pending check: an attack, an evasion, a spell or any other."""

    """進行中の判定で、PC が切るカードをデッドカードにします。攻撃、回避、魔法などどの判定にも使えます。"""

    label = Text("Declare dead stock", "デッドストックを宣言する")
    rules = ("PBC-O3",)

    step: StepId
    character: CharacterId
    """A PC who has yet to play in that step. Its player learns of this with the result."""
    """キャラクター: まだカードを切っていない PC。プレイヤーには結果とともに伝わります。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        base.require_option(view.options.dead_stock, "deadStock")
        for check in view.checks:
            for side in check.sides:
                if view.anyone(side.character).is_pc:
                    yield Offer(cls(check.step, side.character))

    def check(self, view: PbcView) -> None:
        require_dead_stock(view, self.character)
        view.require_pending(self.step)
        name, side = view.character(self.character).name, view.side(self.step, self.character)
        if side is None:
            raise refusals.NO_CHECK_FOR_DEAD_STOCK(name=name)
        if side.stage is not Stage.CHOOSING:
            raise refusals.TOO_LATE_FOR_DEAD_STOCK(name=name)
        if side.dead_stock:
            raise refusals.DEAD_STOCK_DECLARED(name=name)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        game.step(Trial, self.step).side(who.id).dead_stock = True
        table.emit("PBC-O3", DeadStockDeclared(who.id, who.name), to=GM)
