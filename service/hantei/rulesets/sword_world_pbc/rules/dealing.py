"""Moving cards between decks, hands and piles (PBC-1.7, 2.2, 7.1).

Whether a sealed side has drawn is secret. So a deck is counted as though none had, and keeps a card in
reserve for each: neither its size nor the moment at which the pile goes back then tells anyone anything.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hantei.kernel import EVERYONE, GM, GM_SEAT, Table

from ..events.cards import CardsDealt, CardsReceived, JudgementCardsDealt, PileShuffledBack
from ..events.stock import StockCause, StockChanged
from ..state.cards import Card, in_order
from ..state.sheet import MAX_COUNT
from ..state.table import JUDGEMENT_CARDS, Deck, Pbc, Person


def top_up(game: Pbc, table: Table, deck: Deck, needed: int) -> None:
    """PBC-2.2: the pile goes back unless the deck has this many cards beyond its reserve."""
    shown = game.public_count(deck)
    if shown.size - shown.reserved < needed:
        shuffle_back(table, deck, automatic=True)


def pile(deck: Deck) -> list[Card]:
    return [*deck.played, *(card for cards in deck.face_down.values() for card in cards)]


def shuffle_back(table: Table, deck: Deck, *, automatic: bool) -> None:
    if cards := pile(deck):
        deck.cards += cards
        deck.played, deck.face_down = [], {}
        table.emit("PBC-2.2", PileShuffledBack(deck.name, len(cards), automatic), to=EVERYONE)


def turn_up(game: Pbc, table: Table, deck: Deck) -> Card:
    """The top card, whatever it is."""
    top_up(game, table, deck, needed=1)
    return table.chance.card(deck.cards)


def deal(game: Pbc, table: Table, who: Person, count: int, rule: str) -> None:
    """Give a PC new action cards."""
    cards = _draw_past_fumbles(game, table, game.players_deck, count)
    who.hand += cards
    table.emit(rule, CardsDealt(who.id, who.name, count), to=EVERYONE)
    table.emit(rule, CardsReceived(who.id, who.name, cards), to=game.privy(who))


def refill_master(game: Pbc, table: Table) -> None:
    """PBC-7.1: the master always has five judgement cards, any that are sealed among them."""
    deck, hand = game.master_deck, game.master_hand
    lacking = JUDGEMENT_CARDS - len(hand) - sum(side.borrowed for side in game.sides_on(deck))
    if lacking < 0:
        lay_face_down(deck, hand, GM_SEAT, sorted(in_order(hand), key=lambda card: card.points)[:-lacking])
    elif lacking and (count := min(lacking, _dealable(game, deck) + _without_fumbles(pile(deck)))) > 0:
        cards = _draw_past_fumbles(game, table, deck, count)
        hand += cards
        table.emit("PBC-7.1", JudgementCardsDealt(cards), to=GM)


def take(hand: list[Card], cards: Sequence[Card]) -> None:
    for card in cards:
        hand.remove(card)


def lay_face_down(deck: Deck, hand: list[Card], holder: str, cards: Sequence[Card]) -> None:
    take(hand, cards)
    deck.face_down.setdefault(holder, []).extend(cards)


def lay_face_up(game: Pbc, table: Table, who: Person, cards: Sequence[Card]) -> None:
    game.deck_of(who).played += cards
    table.reveal()


def play_from_hand(game: Pbc, table: Table, who: Person, cards: Sequence[Card]) -> None:
    take(game.hand_of(who), cards)
    lay_face_up(game, table, who, cards)


@contextmanager
def tallying_dead_card(table: Table, who: Person, card: Card | None) -> Iterator[None]:
    """PBC-O2.3: every second dead card played earns a stock. It goes around the event of the play."""
    earned = 0
    if card and card.is_of(who.dead_suit):
        earned, who.dead_cards_played = divmod(who.dead_cards_played + 1, 2)
    yield
    if earned:
        change_stock(table, who, earned, StockCause.DEAD_CARDS, "PBC-O2.3")


def change_stock(table: Table, who: Person, change: int, cause: StockCause, rule: str) -> None:
    """PBC-5.3: stock never goes below 0."""
    before, who.stock = who.stock, min(max(who.stock + change, 0), MAX_COUNT)
    table.emit(rule, StockChanged(who.id, who.name, cause, before, who.stock), to=EVERYONE)


def _without_fumbles(cards: list[Card]) -> int:
    return len(cards) - cards.count(Card.FUMBLE)


def _dealable(game: Pbc, deck: Deck) -> int:
    """How many cards the deck can deal into hands without the pile."""
    sealed = [side for side in game.sides_on(deck) if side.concealed]
    return _without_fumbles(deck.cards) + sum(side.drew and not side.fumbled for side in sealed) - len(sealed)


def _draw_past_fumbles(game: Pbc, table: Table, deck: Deck, count: int) -> list[Card]:
    """PBC-1.7, 5.1: a fumble is replaced, and goes back into the deck once the draw is over."""
    if _dealable(game, deck) < count:
        shuffle_back(table, deck, automatic=True)
    cards: list[Card] = []
    fumbles: list[Card] = []
    while len(cards) < count:
        card = table.chance.card(deck.cards)
        (fumbles if card is Card.FUMBLE else cards).append(card)
    deck.cards += fumbles
    return cards
