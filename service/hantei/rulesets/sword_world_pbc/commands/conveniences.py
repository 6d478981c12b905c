"""Convenience cards (PBC-O4): feints, bought successes, and whatever else the master will put a price on."""

from collections.abc import Iterator
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_ONLY, Offer, StepId, Table, Text, between
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..events import conveniences as events
from ..events.conveniences import Convenience
from ..rules import arithmetic, dealing
from ..rules.checks import Trial
from ..rules.conveniences import ConvenienceStep
from ..state.cards import Card, SomeCards
from ..state.sheet import MAX_POINTS
from ..state.table import Pbc, Person
from ..view import PbcView, PersonView
from . import base
from .base import ELLIPSIS, Answer, Narrated, PbcCommand, PersonCommand

RULES: Final = {
    Convenience.EXTRA_ATTACKS: "PBC-O4.3",
    Convenience.SPELL: "PBC-O4.4",
    Convenience.OTHER: "PBC-O4.5",
    Convenience.COVER: "PBC-O4.6",
    Convenience.SUCCESS: "PBC-O4.7",
}


def require_payment(view: PbcView, who: PersonView, cards: list[Card], price: int) -> None:
    """PBC-O4.1: good cards of the hand, together worth the price."""
    base.require_playable(view, who, cards)
    if not who.suits.all_good(cards):
        raise refusals.NOT_CONVENIENCE_CARDS(name=who.name)
    if (worth := arithmetic.face_value(cards)) < price:
        raise refusals.PRICE_NOT_MET(price=price, worth=worth)


def likely_payment(who: PersonView, price: int) -> list[Card]:
    """Cards for an action's example: enough if the hand has them, and else those that show why not."""
    good = [card for card in who.cards if card.is_of(who.good_suit)]
    return arithmetic.payment(who.cards, who.good_suit, price) or good or who.cards[:1]


def pay(
    game: Pbc, table: Table, who: Person, convenience: Convenience, cards: list[Card], narration: str
) -> None:
    dealing.play_from_hand(game, table, who, cards)
    paid = events.ConveniencePaid(who.id, who.name, convenience, cards, narration)
    table.emit(RULES[convenience], paid, to=EVERYONE)


class Purchase(Answer):
    """An answer that is paid for with convenience cards, and narrated."""

    cards: SomeCards
    narration: Narrated

    @staticmethod
    def price(view: PbcView, step: str) -> int:
        raise NotImplementedError

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        base.require_cards(who)
        cards = likely_payment(who, cls.price(view, step))
        return Offer(cls(step, who.id, cards, ELLIPSIS), base.pick_cards(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        require_payment(view, who, self.cards, self.price(view, self.step))


class Feint(Answer):
    """Add one convenience card to a play that has been shown."""

    """公開したカードに、ご都合カードを1枚足します。"""

    label = Text("Feint", "フェイントで1枚足す")
    rules = ("PBC-O4.1", "PBC-O4.2")
    answers = "feint"

    card: Card
    """A good card of the hand, whose value is added to the total."""
    """カード: 達成値に足す、手札のグッドカード。"""

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        base.require_cards(who)
        return Offer(cls(step, who.id, who.cards[0]), base.pick_card(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        require_payment(view, who, [self.card], price=0)

    def apply(self, game: Pbc, table: Table) -> None:
        game.step(Trial, self.step).feint(game, table, game.character(self.character), self.card)


class Stand(Answer):
    """Add no card this time. The master may stand for anyone."""

    """今回はカードを足しません。マスターは誰の分でも行えます。"""

    label = Text("Stand", "カードを足さない")
    rules = ("PBC-O4.2",)
    answers = "feint"
    gm_may = True

    def apply(self, game: Pbc, table: Table) -> None:
        game.step(Trial, self.step).stand(game, table, game.character(self.character))


class BuySuccess(Purchase):
    """Turn a failed check into a success, with convenience cards worth what it fell short by."""

    """足りなかった分のご都合カードを切り、失敗を成功にします。"""

    label = Text("Buy success", "失敗を成功にする")
    rules = ("PBC-O4.1", "PBC-O4.7")
    answers = "buy-success"

    @staticmethod
    def price(view: PbcView, step: str) -> int:
        return next(check.price or 0 for check in view.checks if check.step == step)

    def apply(self, game: Pbc, table: Table) -> None:
        who, trial = game.character(self.character), game.step(Trial, self.step)
        pay(game, table, who, Convenience.SUCCESS, self.cards, self.narration)
        trial.conclude(game, table, success=not trial.succeeds())


class AcceptFailure(Answer):
    """Let a failed check stand. The master may close it for anyone."""

    """判定の失敗をそのまま受け入れます。マスターは誰の分でも行えます。"""

    label = Text("Accept the failure", "失敗を受け入れる")
    rules = ("PBC-O4.7",)
    answers = "buy-success"
    gm_may = True

    def apply(self, game: Pbc, table: Table) -> None:
        who, trial = game.character(self.character), game.step(Trial, self.step)
        table.emit("PBC-O4.7", events.FailureAccepted(who.id, who.name), to=EVERYONE)
        trial.conclude(game, table, success=trial.succeeds())


class AskConvenience(PersonCommand):
    """Ask for something convenient to be so. The master then names its value."""

    """こうあってほしいことを宣言します。続いてマスターがご都合値を決めます。"""

    label = Text("Ask for a convenience", "ご都合を宣言する")
    rules = ("PBC-O4.1", "PBC-O4.5")
    pcs_only = True

    narration: Narrated

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        return Offer(cls(who.id, ELLIPSIS))

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_option(view.options.convenience_cards, "convenienceCards")
        base.require_room_in_scenario(view)
        for asked in view.conveniences:
            if asked.character == who.id:
                raise refusals.STEPS_PENDING(step=asked.step)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        game.steps.append(ConvenienceStep(table.new_id("step"), who.id, self.narration))
        table.emit("PBC-O4.5", events.ConvenienceAsked(who.id, who.name, self.narration), to=EVERYONE)


class PriceConvenience(PbcCommand):
    """Name the value of a convenience that a player has asked for."""

    """プレイヤーが宣言したご都合に、ご都合値を付けます。"""

    label = Text("Name the price", "ご都合値を決める")
    rules = ("PBC-O4.5",)
    roles = GM_ONLY

    step: StepId
    price: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    """What the cards must be worth."""
    """ご都合値: 切るカードの合計に必要な値。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (Offer(cls(wait.step, 5), between("price", 1, MAX_POINTS)) for wait in view.waits("price"))

    def check(self, view: PbcView) -> None:
        view.awaited("price", self.step)

    def apply(self, game: Pbc, table: Table) -> None:
        step = game.step(ConvenienceStep, self.step)
        who, step.price = game.character(step.character), self.price
        table.emit("PBC-O4.5", events.ConveniencePriced(who.id, who.name, self.price), to=EVERYONE)


class PayConvenience(Answer):
    """Pay the master's price, and the convenience is so."""

    """マスターが決めたご都合値を払い、宣言を通します。"""

    label = Text("Pay for the convenience", "ご都合値を払う")
    rules = ("PBC-O4.1", "PBC-O4.5")
    answers = "pay"

    cards: SomeCards

    @staticmethod
    def price(view: PbcView, step: str) -> int | None:
        return next(asked.price for asked in view.conveniences if asked.step == step)

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        base.require_cards(who)
        return Offer(cls(step, who.id, likely_payment(who, cls.price(view, step) or 0)), base.pick_cards(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        price = self.price(view, self.step)
        if price is None:
            raise common_refusals.NOT_AWAITED(id=self.step)
        require_payment(view, who, self.cards, price)

    def apply(self, game: Pbc, table: Table) -> None:
        who, step = game.character(self.character), game.step(ConvenienceStep, self.step)
        game.steps.remove(step)
        pay(game, table, who, Convenience.OTHER, self.cards, step.narration)


class WithdrawConvenience(Answer):
    """Drop a convenience unpaid. The master turns one down in the same way."""

    """払わずに宣言を取り下げます。マスターが却下するときにも使います。"""

    label = Text("Withdraw the convenience", "ご都合を取り下げる")
    rules = ("PBC-O4.5",)
    answers = "pay"
    gm_may = True

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        game.steps.remove(game.step(ConvenienceStep, self.step))
        table.emit("PBC-O4.5", events.ConvenienceWithdrawn(who.id, who.name), to=EVERYONE)
