"""Choosing cards before a fight (LW-B10)."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    Offer,
    StepAnswer,
    Table,
    Text,
    some_of,
)

from .. import refusals
from ..book.format import MAX_CARDS, CardId
from ..events.exchange import Sealed
from ..rules.cards import card_named
from ..rules.turns import CardsStep
from ..state import LostWorlds
from ..view import FighterView, LostWorldsView
from .picks import card_option


class ChooseCards(StepAnswer[LostWorlds, LostWorldsView]):
    """Take cards from the fighter's book, within their card points. Each is secret until played."""

    """持ち点の範囲で、ブックからカードを選びます。カードは使うまで秘密です。"""

    label = Text("Choose cards", "カードを選ぶ")
    rules = ("LW-B10",)
    answers = "cards"

    cards: Annotated[list[CardId], Meta(max_length=MAX_CARDS)] = []
    """The cards, by id or by name; perhaps none."""
    """カード: 持ち込むカードの ID か名前。1枚も選ばなくてもかまいません。"""

    @classmethod
    def offer(cls, view: LostWorldsView, step: str, fighter: FighterView) -> Offer[Self]:
        cards = [card_option(fighter.book_id, card.id, priced=True) for card in fighter.book.cards]
        costs = [card.cost for card in fighter.book.cards]
        return Offer(cls(step, fighter.id), some_of("cards", cards).within(fighter.card_points, costs))

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        cards = [card_named(fighter.book, card) for card in self.cards]
        if len({card.id for card in cards}) < len(cards):
            raise refusals.CARD_TWICE()
        if (cost := sum(card.cost for card in cards)) > fighter.card_points:
            raise refusals.CARDS_TOO_COSTLY(name=fighter.name, cost=cost, points=fighter.card_points)

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        fighter.hand = [card_named(fighter.book, card).id for card in self.cards]
        game.step(CardsStep, self.step).undecided.remove(fighter.id)
        table.emit("LW-B10", Sealed(fighter.id, fighter.name), to=EVERYONE)
