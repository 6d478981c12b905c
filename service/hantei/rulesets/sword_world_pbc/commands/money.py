"""Money changing hands (PBC-R8)."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta

from hantei.kernel import (
    AS_NAME,
    CharacterCommand,
    CharacterId,
    GmAside,
    Offer,
    Table,
    Text,
    between,
    in_japanese,
)

from .. import refusals
from ..events.belongings import MoneyReceived, MoneySpent
from ..rules.secrecy import tell
from ..state.sheet import (
    MAX_COUNT,
    Count,
)
from ..state.table import Pbc, Person
from ..view import PbcView, PersonView
from . import base
from .base import Targets

Price = Annotated[
    Count,
    Meta(description="What is paid out of the purse for it, as the rulebook or the master says."),
    in_japanese("値段: 所持金から支払う額。ルールブックやマスターの指示に従います。"),
]
Amount = Annotated[
    int, Meta(ge=1, le=MAX_COUNT, description="How much money."), in_japanese("金額: やり取りするお金の額。")
]
Purpose = Annotated[
    str,
    Meta(min_length=1, max_length=200, description="What the money is for."),
    in_japanese("用途: 何のためのお金か。ログに残ります。"),
    AS_NAME,
]


def require_money(who: PersonView, cost: int) -> None:
    if cost > who.money:
        raise refusals.NOT_ENOUGH_MONEY(name=who.name, cost=cost, money=who.money)


def pay(table: Table, who: Person, amount: int, purpose: str | None) -> None:
    if amount:
        who.money -= amount
        tell(table, "PBC-R8", MoneySpent(who.id, who.name, amount, who.money, purpose), who)


def _receive(table: Table, who: Person, amount: int, purpose: str | None) -> None:
    who.money = min(who.money + amount, MAX_COUNT)
    tell(table, "PBC-R8", MoneyReceived(who.id, who.name, amount, who.money, purpose), who)


class SheetChange(CharacterCommand[Pbc, PbcView]):
    """It takes no action, is open to a draft too, and the master may make it for anyone."""

    rules: ClassVar[tuple[str, ...]] = ("PBC-R8",)
    aside = True
    gm_may = True


class SpendMoney(SheetChange):
    """Pay for a room, a bribe or anything else, or hand money to another character."""

    """宿代や賄賂などを支払うか、ほかのキャラクターにお金を渡します。"""

    label = Text("Spend money", "お金を支払う")

    amount: Amount
    target: Annotated[CharacterId | None, Meta(title="Recipient")] = None
    """A character who receives it. Without one, the money leaves the table."""
    """渡す相手: お金を受け取るキャラクター。省略すると、ただ支払います。"""
    purpose: Purpose | None = None

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        require_money(who, 1)
        recipients = base.pick_character("target", base.others(view.in_play(), who))
        return Offer(cls(who.id, 1), between("amount", 1, who.money), recipients)

    def verify(self, view: PbcView, who: PersonView) -> None:
        require_money(who, self.amount)
        if self.target:
            base.other_than(who, view.character(self.target))

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        pay(table, game.character(self.character), self.amount, self.purpose)
        if self.target:
            _receive(table, game.character(self.target), self.amount, self.purpose)


class GrantMoney(GmAside[Pbc, PbcView]):
    """Pay characters a reward, their share of the loot, or the price of what they sell."""

    """報酬や戦利品の分け前、売った品物の代金をキャラクターに渡します。"""

    label = Text("Grant money", "お金を与える")
    rules = ("PBC-R8",)

    targets: Targets
    """Those who are paid."""
    """対象: お金を受け取るキャラクター。"""
    amount: Amount
    """What each of them receives."""
    """金額: 1人あたりの額。"""
    purpose: Purpose | None = None

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        everyone = view.in_play()
        paid = view.party() or [base.first(everyone)]
        yield Offer(cls([who.id for who in paid], 100), base.pick_characters("targets", everyone, least=1))

    def check(self, view: PbcView) -> None:
        base.require_targets(view, self.targets)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        for target in self.targets:
            _receive(table, game.character(target), self.amount, self.purpose)
