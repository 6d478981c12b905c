"""When convenience cards are worth their price. A narration that the rules ask for is left as `…`."""

from typing import Final

from hantei.kernel import Advice, BotLevel, Text

from ..commands.base import ELLIPSIS
from ..commands.combat import COVER_PRICE, Cover, TakeHit
from ..commands.conveniences import (
    AcceptFailure,
    BuySuccess,
    Feint,
    PayConvenience,
    Stand,
    WithdrawConvenience,
)
from ..rules.arithmetic import face_value
from ..state.cards import Card, spelled
from .asked import Asked, Option
from .hands import cheapest_payment, combinations_of, cost_of
from .odds import shown, win_chance
from .stakes import A_FALL, harm_of_hit, stake_of

EVENS: Final = 0.5
"""Once the cards are shown, only a total that is secret leaves any doubt."""


def feint(asked: Asked) -> list[Advice]:
    who, check, side = asked.who, asked.view.check_at(asked.step), asked.view.side(asked.step, asked.who.id)
    assert check
    assert side
    own, wins, stand = shown(side), win_chance(check, side), Stand(asked.step, who.id)
    assert own
    if wins(own) > EVENS:
        return [Advice(stand, Text("It is winning as things stand.", "このままで勝っています。"))]
    options: list[Option] = [
        (stand, Text("It loses the check, and keeps its cards.", "この判定は譲り、カードを温存します。"), 0)
    ]
    winning = (
        cards
        for cards in combinations_of(who.cards, who.suits)
        if wins(own._replace(total=own.total + face_value(cards))) > EVENS
    )
    cards = min(winning, key=lambda cards: cost_of(cards, who.cards, who), default=None)
    if cards and asked.level is not BotLevel.EASY:
        reason = Text(
            "Adding {cards} makes {total}, which wins.", "{cards}を足すと達成値{total}になり、逆転できます。"
        )
        said = reason.format(cards=spelled(cards), total=own.total + face_value(cards))
        worth = stake_of(asked, check) - cost_of(cards, who.cards, who)
        options.append((Feint(asked.step, who.id, cards[0]), said, worth))
    return asked.best_of(options)


def buy_success(asked: Asked) -> list[Advice]:
    who, check = asked.who, asked.view.check_at(asked.step)
    assert check
    price = check.price or 0
    cards = cheapest_payment(who, price)
    declined = (
        Text("It keeps its convenience cards for later.", "ご都合カードは、あとのために温存します。")
        if cards
        else _cannot_pay(price)
    )
    options: list[Option] = [(AcceptFailure(asked.step, who.id), declined, 0)]
    if cards and asked.level is not BotLevel.EASY:
        worth = stake_of(asked, check) - cost_of(cards, who.cards, who)
        options.append((BuySuccess(asked.step, who.id, cards, ELLIPSIS), _pays(cards, price), worth))
    return asked.best_of(options)


def take_hit(asked: Asked) -> list[Advice]:
    return [
        Advice(
            TakeHit(asked.step, asked.who.id),
            Text("Nobody has covered it.", "かばう者がいないので、そのまま受けます。"),
        )
    ]


def cover(asked: Asked) -> list[Advice]:
    """NORMAL covers an ally who would likely fall, and HARD whenever the hit costs itself much less."""
    view, who = asked.view, asked.who
    hit = next(hit for hit in view.hits if hit.step == asked.step)
    attacker, target = view.anyone(hit.character), view.anyone(hit.target)
    cards = cheapest_payment(who, COVER_PRICE)
    if not cards or asked.level is BotLevel.EASY or not target.is_pc:
        return []
    saved = harm_of_hit(attacker, target) - harm_of_hit(attacker, who) - cost_of(cards, who.cards, who)
    if saved < (0.3 if asked.level is BotLevel.HARD else A_FALL / 3):
        return []
    reason = Text(
        "{name} (life {own}) can bear this hit better than {ally} (life {other}).",
        "この攻撃には、{ally}(生命点{other})より{name}(生命点{own})のほうがよく耐えられます。",
    )
    said = reason.format(name=who.name, own=who.life_points, ally=target.name, other=target.life_points)
    return [Advice(Cover(asked.step, who.id, cards, ELLIPSIS), said)]


def pay(asked: Asked) -> list[Advice]:
    """The bot never asks for a convenience, so its player wanted this one."""
    who = asked.who
    price = next(each.price for each in asked.view.conveniences if each.step == asked.step)
    if price is None:
        return []
    if cards := cheapest_payment(who, price):
        return [Advice(PayConvenience(asked.step, who.id, cards), _pays(cards, price))]
    return [Advice(WithdrawConvenience(asked.step, who.id), _cannot_pay(price))]


def _pays(cards: list[Card], price: int) -> Text:
    said = Text(
        "The cheapest way to pay {price} is {cards}.",
        "ご都合値{price}は、{cards}で払うのが最も安く済みます。",
    )
    return said.format(cards=spelled(cards), price=price)


def _cannot_pay(price: int) -> Text:
    return Text(f"Its convenience cards are not worth {price}.", f"ご都合カードが{price}に足りません。")
