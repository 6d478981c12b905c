"""Cooperation, which swaps cards, and support, which gives one (PBC-6)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, MAX_CHARACTERS, Barred, CharacterId, Offer, Table, Text

from .. import refusals
from ..events.cards import CardGiven, CardPassed, CardsSwapped, SwapDeclined, SwapOffered
from ..rules import dealing
from ..rules.checks import CheckKind, Trial
from ..state.cards import Card, SomeCards
from ..state.table import Pbc, Person
from ..view import PbcView, PersonView
from . import base
from .base import ELLIPSIS, Answer, Narrated, PersonCommand


class Cooperate(Answer):
    """Before playing in a check, hold a card out to each helper, who answers with one in return."""

    """判定でカードを切る前に、協力者に1枚ずつ差し出し、代わりの1枚をもらいます。"""

    label = Text("Ask for help", "協力を求める")
    rules = ("PBC-6.1",)
    answers = "play"

    helpers: Annotated[list[CharacterId], Meta(min_length=1, max_length=MAX_CHARACTERS)]
    """The PCs who are asked to swap. None may be in the check."""
    """協力者: 交換を頼む PC。判定の当事者は選べません。"""
    cards: SomeCards
    """The card for each helper, in the same order."""
    """カード: 協力者に差し出すカード。協力者と同じ順に1枚ずつ選びます。"""
    narration: Narrated

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        view.pc(who.id)
        allies = base.others(view.party(), who)
        base.require_cards(who)
        if not allies:
            raise refusals.SAME_CHARACTER(name=who.name)
        return Offer(
            cls(step, who.id, [allies[0].id], base.weakest(who), ELLIPSIS),
            base.pick_characters("helpers", allies, least=1),
            base.pick_cards(who),
        )

    def verify(self, view: PbcView, who: PersonView) -> None:
        view.pc(who.id)
        check, side = view.check_at(self.step), view.side(self.step, who.id)
        if not (check and side) or check.kind is not CheckKind.ACTION or side.drew or side.cooperated:
            raise refusals.CANNOT_COOPERATE()
        engaged = {side.character for side in check.sides} | {
            swap.helper for side in check.sides for swap in side.swaps
        }
        if not len(self.cards) == len(self.helpers) == len(set(self.helpers) - engaged):
            raise refusals.ONE_CARD_PER_HELPER()
        for helper in map(view.pc, self.helpers):
            base.require_able(helper)
            if not helper.hand_size:
                raise refusals.HELPER_HAS_NO_CARD(name=helper.name)
        base.require_playable(view, who, self.cards)

    def apply(self, game: Pbc, table: Table) -> None:
        who, side = game.character(self.character), game.step(Trial, self.step).side(self.character)
        dealing.take(who.hand, self.cards)
        side.cooperated, side.offers = True, dict(zip(self.helpers, self.cards, strict=True))
        for helper in map(game.character, self.helpers):
            offered = SwapOffered(who.id, who.name, helper.id, helper.name, self.narration)
            table.emit("PBC-6.1", offered, to=EVERYONE)


class SwapAnswer(Answer):
    answers = "swap"

    def take_offer(self, game: Pbc) -> tuple[Person, Card]:
        """Who asked this helper, and the card that they held out."""
        side = next(side for side in game.step(Trial, self.step).sides if self.character in side.offers)
        return game.character(side.character), side.offers.pop(self.character)


class SwapCard(SwapAnswer):
    """As a helper, give a card for the one held out. Only the two of you see either."""

    """協力者として、差し出されたカードと手札の1枚を交換します。カードは2人にしか見えません。"""

    label = Text("Swap a card", "カードを交換する")
    rules = ("PBC-6.1",)

    card: Card
    """The card of the hand to give in return."""
    """カード: 代わりに渡す手札。"""

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        base.require_cards(who)
        return Offer(cls(step, who.id, base.weakest(who, len(who.cards))[-1]), base.pick_card(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_playable(view, who, [self.card])

    def apply(self, game: Pbc, table: Table) -> None:
        helper, (asker, offered) = game.character(self.character), self.take_offer(game)
        helper.hand.remove(self.card)
        helper.hand.append(offered)
        asker.hand.append(self.card)
        table.emit("PBC-6.1", CardsSwapped(helper.id, helper.name, asker.id, asker.name), to=EVERYONE)
        _tell_both(game, table, asker, helper, offered, "PBC-6.1")
        _tell_both(game, table, helper, asker, self.card, "PBC-6.1")


class DeclineSwap(SwapAnswer):
    """As a helper, keep your cards. The master may decline for anyone."""

    """協力者として、交換を断ります。マスターは誰の分でも行えます。"""

    label = Text("Decline the swap", "交換を断る")
    rules = ("PBC-6.1",)
    gm_may = True

    def apply(self, game: Pbc, table: Table) -> None:
        helper, (asker, offered) = game.character(self.character), self.take_offer(game)
        asker.hand.append(offered)
        table.emit("PBC-6.1", SwapDeclined(helper.id, helper.name, asker.id, asker.name), to=EVERYONE)


class GiveCard(PersonCommand):
    """Support an ally with a card. In a combat, this is the turn's action."""

    """仲間を援護してカードを1枚渡します。戦闘中は、その手番の行動になります。"""

    label = Text("Give a card", "援護してカードを渡す")
    rules = ("PBC-6.2",)
    pcs_only = True

    target: Annotated[CharacterId, Meta(title="Ally")]
    """The PC who gets the card."""
    """渡す相手: カードを受け取る PC。"""
    card: Card
    """A card of the hand, which only the two of you see."""
    """カード: 渡す手札。2人にしか見えません。"""
    narration: Narrated

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self] | Barred]:
        base.require_scenario(view)
        return super().ready(view)

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_action(view, who)
        base.require_cards(who)
        allies = base.others(view.party(), who)
        example = cls(who.id, base.first(allies).id, base.weakest(who)[0], ELLIPSIS)
        return Offer(example, base.pick_character("target", allies), base.pick_card(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_free(view, who)
        base.other_than(who, view.pc(self.target))
        base.require_turn(view, who)
        base.require_playable(view, who, [self.card])

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        who, ally = game.character(self.character), game.character(self.target)
        base.spend_action(game, who.id)
        who.hand.remove(self.card)
        ally.hand.append(self.card)
        table.emit("PBC-6.2", CardGiven(who.id, who.name, ally.id, ally.name, self.narration), to=EVERYONE)
        _tell_both(game, table, who, ally, self.card, "PBC-6.2")


def _tell_both(game: Pbc, table: Table, giver: Person, taker: Person, card: Card, rule: str) -> None:
    table.reveal()
    table.emit(
        rule, CardPassed(giver.id, giver.name, taker.id, taker.name, card), to=game.privy(giver, taker)
    )
