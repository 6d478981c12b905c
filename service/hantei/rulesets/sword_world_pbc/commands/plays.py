"""The three operations, with which any check or rating read is answered (PBC-2.1), and the pile (2.2)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import Offer, Table, Text, one_of, some_of

from .. import refusals
from ..rules import arithmetic, dealing, upkeep
from ..rules.checks import Trial
from ..rules.rating import Reading
from ..state.cards import Card, SomeCards
from ..state.table import DeckName, Pbc, PbcStep
from ..view import PbcView, PersonView
from . import base
from .base import Answer, PbcCommand


class DrawCard(Answer):
    """Operation 1: draw a card for a skilled check, then send `play-cards`. A fumble fails the check."""

    """基本操作1。技能のある判定で1枚引き、続けて手札から切ります。ファンブルカードを引くと失敗です。"""

    label = Text("Draw, then play", "1枚引いてから切る")
    rules = ("PBC-2.1", "PBC-3.2", "PBC-3.3", "PBC-B4")
    answers = "play"

    def verify(self, view: PbcView, who: PersonView) -> None:
        side = view.side(self.step, who.id)
        if side is None:
            raise refusals.NO_DRAW_FOR_RATING()
        if not side.skilled:
            raise refusals.UNSKILLED_CHECK(name=who.name)
        if side.drew:
            raise refusals.ALREADY_DRAWN(name=who.name)
        base.require_card_to_draw(view, who, concealed=side.concealed)

    def apply(self, game: Pbc, table: Table) -> None:
        game.step(Trial, self.step).draw(game, table, game.character(self.character))


class PlayTopCard(Answer):
    """Operation 2: play the top card unseen, in an unskilled check or on the rating table."""

    """基本操作2。ひら目の判定かレーティング表で、山の一番上のカードを見ずに切ります。"""

    label = Text("Play the top card", "山の一番上を切る")
    rules = ("PBC-2.1", "PBC-3.3", "PBC-3.6", "PBC-4.1", "PBC-4.2", "PBC-4.3")
    answers = "play"

    def verify(self, view: PbcView, who: PersonView) -> None:
        side = view.side(self.step, who.id)
        if side and side.skilled:
            raise refusals.SKILLED_CHECK()
        base.require_card_to_draw(view, who, concealed=bool(side and side.concealed))

    def apply(self, game: Pbc, table: Table) -> None:
        match game.step(PbcStep, self.step):
            case Trial() as trial:
                trial.draw(game, table, game.character(self.character))
            case Reading() as reading:
                reading.read(game, table, None)


class PlayCards(Answer):
    """Operation 3, or the end of operation 1: play a card of the hand, or in a check several good cards."""

    """基本操作3、または基本操作1の後半。手札を1枚切ります。判定ではグッドカードを何枚でも組み合わせられます。"""

    label = Text("Play from the hand", "手札から切る")
    rules = (
        "PBC-2.1",
        "PBC-3.2",
        "PBC-3.4",
        "PBC-3.5",
        "PBC-4.1",
        "PBC-4.4",
        "PBC-7.1",
        "PBC-O2.2",
        "PBC-O2.3",
    )
    answers = "play"

    cards: SomeCards
    """One card, or in a check several good ones. A fumble drawn in an opposed check is sent as `FUMBLE`."""
    """カード: 手札1枚。判定ならグッドカードを複数選べます。引いたファンブルカードもここで切ります。"""

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        check, side = view.check_at(step), view.side(step, who.id)
        if side and side.cards:
            fumble = some_of("cards", [base.card_option(Card.FUMBLE, who.suits)], least=1)
            return Offer(cls(step, who.id, [Card.FUMBLE]), fumble)
        base.require_cards(who)
        if not (check and side):
            return Offer(
                cls(step, who.id, base.weakest(who, len(who.cards))[-1:]), base.pick_cards(who, most=1)
            )
        cards = arithmetic.best_play(who.cards, who.suits) or who.cards[:1]
        if check.target_value is not None:
            needed = check.target_value - side.base_value
            cards = arithmetic.cheapest_success(who.cards, who.suits, needed) or base.weakest(who)
        return Offer(cls(step, who.id, cards), base.pick_cards(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        side = view.side(self.step, who.id)
        if side is None:
            if len(self.cards) > 1:
                raise refusals.ONE_CARD_FOR_RATING()
            base.require_playable(view, who, self.cards)
        elif not side.cards:
            require_check_play(view, who, self.cards, skilled=side.skilled, step=self.step)
        elif self.cards != side.cards:
            raise refusals.FUMBLE_DRAWN(name=who.name)

    def apply(self, game: Pbc, table: Table) -> None:
        match game.step(PbcStep, self.step):
            case Trial() as trial:
                trial.play(game, table, game.character(self.character), self.cards)
            case Reading() as reading:
                reading.read(game, table, self.cards[0])


def require_check_play(
    view: PbcView, who: PersonView, cards: list[Card], *, skilled: bool, step: str | None = None
) -> None:
    if not skilled:
        raise refusals.UNSKILLED_CHECK(name=who.name)
    base.require_playable(view, who, cards, step)
    if not who.suits.may_combine(cards):
        raise refusals.CANNOT_COMBINE()


class Discard(Answer):
    """Discard down to the hand limit, face down."""

    """手札が上限の枚数になるまで、伏せて捨てます。"""

    label = Text("Discard", "カードを捨てる")
    rules = ("PBC-1.7", "PBC-2.2")
    answers = "discard"

    cards: SomeCards

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        count = who.must_discard
        return Offer(
            cls(step, who.id, base.weakest(who, count)), base.pick_cards(who, least=count, most=count)
        )

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_held(who, self.cards)
        if len(self.cards) != who.must_discard:
            raise refusals.WRONG_DISCARD_COUNT(name=who.name, count=who.must_discard)

    def apply(self, game: Pbc, table: Table) -> None:
        upkeep.discard(game, table, game.character(self.character), self.cards)


class ShuffleBack(PbcCommand):
    """Shuffle a discard pile back into its deck."""

    """捨て札を山に戻して切り直します。"""

    label = Text("Shuffle the pile back", "捨て札を山に戻す")
    rules = ("PBC-2.2",)

    deck: DeckName = DeckName.PLAYERS
    """The deck that takes its pile back. The master's is for the master alone."""
    """山: 捨て札を戻す山。マスターの山を選べるのはマスターだけです。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(cls(), one_of("deck", DeckName.options()))

    def check(self, view: PbcView) -> None:
        if self.deck is DeckName.MASTER and not view.me.is_gm:
            raise refusals.MASTERS_DECK()
        deck = view.master_deck if self.deck is DeckName.MASTER else view.players_deck
        if not (deck.played or deck.face_down):
            raise refusals.PILE_EMPTY()

    def apply(self, game: Pbc, table: Table) -> None:
        deck = game.master_deck if self.deck is DeckName.MASTER else game.players_deck
        dealing.shuffle_back(table, deck, automatic=False)
