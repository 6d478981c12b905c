"""Stock, which buys cards back (PBC-5)."""

from collections.abc import Iterator
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import GM_ONLY, CharacterId, Offer, Table, Text, between

from .. import refusals
from ..events.stock import StockCause
from ..rules import dealing
from ..state.sheet import MAX_POINTS
from ..state.table import Pbc
from ..view import PbcView, PersonView
from . import base
from .base import PbcCommand

STOCK_PRICE: Final = 500


class StockCommand(PbcCommand):
    character: CharacterId
    amount: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    """How much stock."""

    @classmethod
    def offer(cls, who: PersonView, most: int) -> Offer[Self]:
        return Offer(cls(who.id, 1), between("amount", 1, max(min(most, MAX_POINTS), 1)))

    def check(self, view: PbcView) -> None:
        view.pc(self.character)
        base.require_scenario(view)


class SpendStock(StockCommand):
    """Draw a card for each stock spent, at any time, and then discard down to the hand limit."""

    label = Text("Spend stock", "ストックを使う")
    rules = ("PBC-5.1",)

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        dealable = view.players_deck.drawable - view.options.fumbles
        return (cls.offer(who, min(who.stock, dealable)) for who in view.mine(view.party()))

    def check(self, view: PbcView) -> None:
        who = view.my(self.character)
        super().check(view)
        if self.amount > who.stock:
            raise refusals.NOT_ENOUGH_STOCK(name=who.name, stock=who.stock)
        base.require_cards_to_deal(view, self.amount)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        dealing.change_stock(table, who, -self.amount, StockCause.SPENT, "PBC-5.1")
        dealing.deal(game, table, who, self.amount, "PBC-5.1")


class BuyStock(StockCommand):
    """Buy stock at 500 experience each."""

    label = Text("Buy stock", "ストックを買う")
    rules = ("PBC-5.2",)

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (cls.offer(who, who.experience // STOCK_PRICE) for who in view.mine(view.party()))

    def check(self, view: PbcView) -> None:
        who = view.my(self.character)
        super().check(view)
        if (cost := self.amount * STOCK_PRICE) > who.experience:
            raise refusals.NO_CREDIT(name=who.name, cost=cost, experience=who.experience)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        who.experience -= self.amount * STOCK_PRICE
        dealing.change_stock(table, who, self.amount, StockCause.BOUGHT, "PBC-5.2")


class GrantStock(StockCommand):
    """Give a PC stock, for fine play or out of mercy."""

    label = Text("Grant stock", "ストックを与える")
    rules = ("PBC-5.2",)
    roles = GM_ONLY

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (cls.offer(who, MAX_POINTS) for who in view.party())

    def apply(self, game: Pbc, table: Table) -> None:
        dealing.change_stock(
            table, game.character(self.character), self.amount, StockCause.GRANTED, "PBC-5.2"
        )


class ConfiscateStock(StockCommand):
    """Take stock from a PC. It stops at 0."""

    label = Text("Confiscate stock", "ストックを没収する")
    rules = ("PBC-5.3",)
    roles = GM_ONLY

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (cls.offer(who, who.stock) for who in view.party())

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        dealing.change_stock(table, who, -self.amount, StockCause.CONFISCATED, "PBC-5.3")
