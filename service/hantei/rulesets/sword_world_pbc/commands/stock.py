"""Stock, which buys cards back (PBC-5)."""

from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import GM_ONLY, Offer, Table, Text, between

from .. import refusals
from ..events.stock import StockCause
from ..rules import dealing
from ..state.sheet import MAX_POINTS
from ..state.table import Pbc
from ..view import PbcView, PersonView
from . import base
from .base import PersonCommand

STOCK_PRICE: Final = 500


class StockCommand(PersonCommand):
    pcs_only = True

    amount: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    """How much stock is spent, bought, granted or taken."""
    """数: 増減させるストックの数。"""

    @staticmethod
    def most(view: PbcView, who: PersonView) -> int:
        return MAX_POINTS

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        return Offer(cls(who.id, 1), between("amount", 1, max(min(cls.most(view, who), MAX_POINTS), 1)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_scenario(view)


class SpendStock(StockCommand):
    """Draw a card for each stock spent, at any time, and then discard down to the hand limit."""

    """使ったストックの数だけカードを引き、上限を超えた分を捨てます。いつでも使えます。"""

    label = Text("Spend stock", "ストックを使う")
    rules = ("PBC-5.1",)

    @staticmethod
    def most(view: PbcView, who: PersonView) -> int:
        return min(who.stock, view.players_deck.drawable - view.options.fumbles)

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_scenario(view)
        if self.amount > who.stock:
            raise refusals.NOT_ENOUGH_STOCK(name=who.name, stock=who.stock)
        base.require_cards_to_deal(view, self.amount)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        dealing.change_stock(table, who, -self.amount, StockCause.SPENT, "PBC-5.1")
        dealing.deal(game, table, who, self.amount, "PBC-5.1")


class BuyStock(StockCommand):
    """Buy stock at 500 experience each."""

    """ストックを1つにつき経験点500点で買います。"""

    label = Text("Buy stock", "ストックを買う")
    rules = ("PBC-5.2",)

    @staticmethod
    def most(view: PbcView, who: PersonView) -> int:
        return who.experience // STOCK_PRICE

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_scenario(view)
        if (cost := self.amount * STOCK_PRICE) > who.experience:
            raise refusals.NO_CREDIT(name=who.name, cost=cost, experience=who.experience)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        who.experience -= self.amount * STOCK_PRICE
        dealing.change_stock(table, who, self.amount, StockCause.BOUGHT, "PBC-5.2")


class GrantStock(StockCommand):
    """Give a PC stock, for fine play or out of mercy."""

    """良いプレイへの褒美や救済として、PC にストックを与えます。"""

    label = Text("Grant stock", "ストックを与える")
    rules = ("PBC-5.2",)
    roles = GM_ONLY

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        dealing.change_stock(table, who, self.amount, StockCause.GRANTED, "PBC-5.2")


class ConfiscateStock(StockCommand):
    """Take stock from a PC. It stops at 0."""

    """PC のストックを没収します。0より少なくはなりません。"""

    label = Text("Confiscate stock", "ストックを没収する")
    rules = ("PBC-5.3",)
    roles = GM_ONLY

    @staticmethod
    def most(view: PbcView, who: PersonView) -> int:
        return who.stock

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        dealing.change_stock(table, who, -self.amount, StockCause.CONFISCATED, "PBC-5.3")
