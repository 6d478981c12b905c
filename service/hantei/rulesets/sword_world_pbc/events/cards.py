"""Cards changing hands."""

from hantei.kernel import CharacterEvent, Event, Narration, Text, counted

from ..state.cards import Card, spelled
from ..state.table import DeckName
from .base import TargetEvent


class CardsDealt(CharacterEvent):
    """A character got new action cards. Which ones is not said."""

    count: int
    """How many cards the hand gained."""

    def describe(self) -> Text:
        return self.say(
            "{name} draws {some}.", "{name}がカードを{count}枚引きました。", some=counted(self.count, "card")
        )


class CardsReceived(CharacterEvent):
    """The cards that a character drew or was handed, for those who see its hand."""

    cards: list[Card]
    """Only those that are new to the hand."""

    def describe(self) -> Text:
        return self.say("{name} gets {cards}.", "{name}に来たカード: {cards}", cards=spelled(self.cards))


class JudgementCardsDealt(Event):
    """The master's hand was refilled. Only the master is told."""

    cards: list[Card]
    """The new cards."""

    def describe(self) -> Text:
        return self.say(
            "The master draws {cards}.", "判定カードを補充しました: {cards}", cards=spelled(self.cards)
        )


class CardsDiscarded(CharacterEvent):
    """A character discarded down to the limit, face down."""

    count: int
    """How many cards."""

    def describe(self) -> Text:
        some = counted(self.count, "card")
        return self.say(
            "{name} discards {some} face down.", "{name}がカードを{count}枚伏せて捨てました。", some=some
        )


class DiscardsSeen(CharacterEvent):
    """The cards that a character discarded, for those who see its hand."""

    cards: list[Card]
    """Those that left the hand."""

    def describe(self) -> Text:
        return self.say("{name} gave up {cards}.", "{name}が捨てたカード: {cards}", cards=spelled(self.cards))


class PileShuffledBack(Event):
    """A discard pile went back into its deck."""

    deck: DeckName
    """The deck that took its discards back."""
    count: int
    """How many cards went back."""
    automatic: bool
    """Whether the deck had run short, as against someone asking."""

    def describe(self) -> Text:
        some = counted(self.count, "card")
        return self.say(
            "The pile ({some}) is shuffled into {deck}.",
            "捨て札{count}枚を{deck}に戻して切り直しました。",
            some=some,
        )


class SwapOffered(TargetEvent):
    """A character held a card out to a helper, face down."""

    sentence = Text(
        "{name} asks {target_name} to help: {narration}",
        "{name}が{target_name}に協力を求めました: {narration}",
    )

    narration: Narration


class CardsSwapped(TargetEvent):
    """A helper swapped a card with the character making a check."""

    sentence = Text(
        "{name} swaps a card with {target_name}.", "{name}が{target_name}とカードを1枚交換しました。"
    )


class SwapDeclined(TargetEvent):
    """A helper kept its cards."""

    sentence = Text(
        "{name} does not swap with {target_name}.", "{name}は{target_name}との交換を見送りました。"
    )


class CardGiven(TargetEvent):
    """A character gave an ally a card, face down."""

    sentence = Text(
        "{name} supports {target_name} with a card: {narration}",
        "{name}が{target_name}を援護し、カードを1枚渡しました: {narration}",
    )

    narration: Narration


class CardPassed(TargetEvent):
    """The card that went from one hand to another, for those two."""

    sentence = Text("{target_name} gets {card} from {name}.", "{name}から{target_name}へ渡ったカード: {card}")

    card: Card
    """The card that changed hands."""
