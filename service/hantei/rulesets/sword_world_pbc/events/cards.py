"""Cards changing hands."""

from hantei.kernel import Event, Narration, Text

from ..state.cards import CARD_NAMES, Card, spelled
from ..state.table import DeckName
from .base import CharacterEvent, TargetEvent

DECK_NAMES = {
    DeckName.PLAYERS: Text("the players' deck", "プレイヤーの山"),
    DeckName.MASTER: Text("the master's deck", "マスターの山"),
}


def so_many_cards(count: int) -> Text:
    return Text("1 card" if count == 1 else f"{count} cards", f"{count}枚")


class CardsDealt(CharacterEvent):
    """A character got new action cards. Which ones is not said."""

    count: int
    """How many."""

    def describe(self) -> Text:
        return self.say(
            "{name} draws {some}.", "{name}がカードを{some}引きました。", some=so_many_cards(self.count)
        )


class CardsReceived(CharacterEvent):
    """The cards that a character drew or was handed, for those who see its hand."""

    cards: list[Card]
    """The cards."""

    def describe(self) -> Text:
        return self.say("{name} gets {cards}.", "{name}に来たカード: {cards}", cards=spelled(self.cards))


class JudgementCardsDealt(Event):
    """The master's hand was refilled. Only the master is told."""

    cards: list[Card]
    """The new cards."""

    def describe(self) -> Text:
        return Text("The master draws {cards}.", "判定カードを補充しました: {cards}").format(
            cards=spelled(self.cards)
        )


class CardsDiscarded(CharacterEvent):
    """A character discarded down to the limit, face down."""

    count: int
    """How many cards."""

    def describe(self) -> Text:
        some = so_many_cards(self.count)
        return self.say(
            "{name} discards {some} face down.", "{name}がカードを{some}伏せて捨てました。", some=some
        )


class DiscardsSeen(CharacterEvent):
    """The cards that a character discarded, for those who see its hand."""

    cards: list[Card]
    """The cards."""

    def describe(self) -> Text:
        return self.say("{name} gave up {cards}.", "{name}が捨てたカード: {cards}", cards=spelled(self.cards))


class PileShuffledBack(Event):
    """A discard pile went back into its deck."""

    deck: DeckName
    """Which deck."""
    count: int
    """How many cards went back."""
    automatic: bool
    """Whether the deck had run short, as against someone asking."""

    def describe(self) -> Text:
        return Text(
            "The pile ({some}) is shuffled into {deck}.", "捨て札{some}を{deck}に戻して切り直しました。"
        ).format(some=so_many_cards(self.count), deck=DECK_NAMES[self.deck])


class SwapOffered(TargetEvent):
    """A character held a card out to a helper, face down."""

    narration: Narration

    def describe(self) -> Text:
        return self.say(
            "{name} asks {target_name} to help: {narration}",
            "{name}が{target_name}に協力を求めました: {narration}",
        )


class CardsSwapped(TargetEvent):
    """A helper swapped a card with the character making a check."""

    def describe(self) -> Text:
        return self.say(
            "{name} swaps a card with {target_name}.", "{name}が{target_name}とカードを1枚交換しました。"
        )


class SwapDeclined(TargetEvent):
    """A helper kept its cards."""

    def describe(self) -> Text:
        return self.say(
            "{name} does not swap with {target_name}.", "{name}は{target_name}との交換を見送りました。"
        )


class CardGiven(TargetEvent):
    """A character gave an ally a card, face down."""

    narration: Narration

    def describe(self) -> Text:
        return self.say(
            "{name} supports {target_name} with a card: {narration}",
            "{name}が{target_name}を援護し、カードを1枚渡しました: {narration}",
        )


class CardPassed(TargetEvent):
    """The card that went from one hand to another, for those two."""

    card: Card
    """The card."""

    def describe(self) -> Text:
        return self.say(
            "{target_name} gets {card} from {name}.",
            "{name}から{target_name}へ渡ったカード: {card}",
            card=CARD_NAMES[self.card],
        )
