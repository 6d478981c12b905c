"""The playing cards that stand in for 2D6 (PBC-0.2)."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Term, Text, in_japanese, labelled


class Suit(Term):
    """A suit. Aces and fumbles have none."""

    SPADES = labelled("spades", "スペード")
    HEARTS = labelled("hearts", "ハート")
    DIAMONDS = labelled("diamonds", "ダイヤ")
    CLUBS = labelled("clubs", "クラブ")


class Card(Term):
    """A suit's initial and a rank from 3 to Q (J counts 11, Q 12); or an ace; or a fumble, which is any 2."""

    S3, S4, S5, S6, S7, S8, S9, S10, SJ, SQ = "S3", "S4", "S5", "S6", "S7", "S8", "S9", "S10", "SJ", "SQ"
    H3, H4, H5, H6, H7, H8, H9, H10, HJ, HQ = "H3", "H4", "H5", "H6", "H7", "H8", "H9", "H10", "HJ", "HQ"
    D3, D4, D5, D6, D7, D8, D9, D10, DJ, DQ = "D3", "D4", "D5", "D6", "D7", "D8", "D9", "D10", "DJ", "DQ"
    C3, C4, C5, C6, C7, C8, C9, C10, CJ, CQ = "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "CJ", "CQ"
    ACE = "ACE"
    FUMBLE = "FUMBLE"

    @property
    def suit(self) -> Suit | None:
        return _SUITS.get(self)

    @property
    def points(self) -> int:
        """The roll that the card stands for: an ace reads as a Q, and a fumble as a 2."""
        return _POINTS[self]

    @property
    def label(self) -> Text:
        return _LABELS[self]

    def is_of(self, suit: Suit | None) -> bool:
        return suit is not None and _SUITS.get(self) is suit


class Operation(Term):
    """The three ways to play (PBC-2.1): 1 draws and then plays, 2 turns up the top card, 3 uses the hand."""

    DRAW_AND_PLAY = auto()
    TOP_CARD = auto()
    FROM_HAND = auto()


_RANKS: Final = {str(points): points for points in range(3, 11)} | {"J": 11, "Q": 12}
_SUITS: Final = {Card(suit[0] + rank): suit for suit in Suit for rank in _RANKS}
_POINTS: Final = {card: _RANKS[card[1:]] for card in _SUITS} | {Card.ACE: 12, Card.FUMBLE: 2}
_PLACES: Final = {card: place for place, card in enumerate(Card)}
_SIGNS: Final = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}

SUIT_CARDS: Final = tuple(_SUITS)
_LABELS: Final = {card: Text.of(_SIGNS[suit] + card[1:]) for card, suit in _SUITS.items()} | {
    Card.ACE: Text("an ace", "エース"),
    Card.FUMBLE: Text("a fumble", "ファンブル"),
}

MAX_HELD: Final = 88
"""Every card of the players' deck that a hand can take."""

Cards = Annotated[
    list[Card],
    Meta(max_length=MAX_HELD, description="Cards of the hand."),
    in_japanese("カード: 手札から選ぶカード。"),
]
SomeCards = Annotated[
    list[Card],
    Meta(min_length=1, max_length=MAX_HELD, description="Cards of the hand."),
    in_japanese("カード: 手札から選ぶカード。"),
]


def pack(copies: int, aces: int, fumbles: int) -> list[Card]:
    """A whole deck: each suit card twice for the players, once for the master and for creation."""
    return [*SUIT_CARDS * copies, *[Card.ACE] * aces, *[Card.FUMBLE] * fumbles]


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By suit and rank, aces last. The order in which hidden cards arrived would tell which was sealed."""
    return sorted(cards, key=_PLACES.__getitem__)


def spelled(cards: Iterable[Card]) -> Text:
    return Text.listing(card.label for card in cards)
