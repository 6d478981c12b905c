"""What cards are worth, in body points and by rule of thumb, and the best hand by that measure."""

from collections.abc import Iterator
from typing import Final

from hantei.kernel import Advice, Situation, Text

from ..book.format import Card, CardKind
from ..book.instructions import Bonus, Deal, Destroy, Disarm, Drop, Heal, Hurt, Instruction
from ..commands.cards import ChooseCards
from ..view import FighterView, LostWorldsView

LANDS: Final = 0.5
"""How often a blow lands in the exchange for which a card was saved."""
BLOWS: Final = 4
"""How many blows a fighter lands, or suffers, in a fight."""
LOST_GEAR: Final = 1.5
SLIGHT: Final = 0.1
"""For a card that does nothing measured here. It is still better than points left over."""

BEST_HAND = Text(
    "No hand within the card points is worth more: about {worth:.0f} body points over the fight.",
    "持ち点の範囲で最も価値の高い組み合わせです。戦闘全体で、体力にして約{worth:.0f}点の価値があります。",
)


def hands(situation: Situation[LostWorldsView], fighter: FighterView) -> Iterator[Advice]:
    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for card in fighter.book.cards:
        adds = worth(card, fighter)
        for spent, (total, hand) in list(best.items()):
            cost = spent + card.cost
            if cost <= fighter.card_points and total + adds > best.get(cost, (0, []))[0]:
                best[cost] = total + adds, [*hand, card.id]
    total, hand = max(best.values())
    yield Advice(ChooseCards(situation.wait.step, fighter.id, hand), BEST_HAND.format(worth=total))


def worth(card: Card, fighter: FighterView) -> float:
    attacks = [move for move in fighter.book.moves if move.mod is not None]
    helped = [move for move in attacks if card.on is None or move in card.on]
    once = sum(map(_of_an_instruction, card.instructions))
    if card.converts and card.mod is not None:
        once += LANDS * (card.mod - (fighter.move(card.converts).mod or 0))
    if card.kind is CardKind.ITEM:
        # A fighter leans towards the moves that an item helps.
        share = min(2 * len(helped) / len(attacks), 1) if attacks else 0
        total = BLOWS * (card.bonus * share + card.armour + max(once, 0) * LANDS)
    else:
        total = once + LANDS * (card.bonus * bool(helped) + min(card.armour, 3))
    return total or SLIGHT


def hand_to_play(fighter: FighterView) -> list[Card]:
    return [] if fighter.losing_the_turn else fighter.hand or []


def item_to_put_on(fighter: FighterView) -> str | None:
    """The best item in hand that goes with any move and does nothing but help. There is no cause to wait."""
    items = [
        card
        for card in hand_to_play(fighter)
        if card.kind is CardKind.ITEM and not card.converts and not card.instructions and card.bonus >= 0
    ]
    return max(items, key=lambda card: worth(card, fighter)).id if items else None


def cards_to_weigh(fighter: FighterView, most: int) -> list[Card]:
    """The best of the cards that would add something to this turn's move."""
    if fighter.losing_the_turn:
        return []
    open_moves = {None, *(move.number for move in fighter.moves if move.allowed)}
    useful = [
        card
        for card in fighter.playable_cards()
        if card.converts in open_moves and (card not in fighter.played or card.converts or card.instructions)
    ]
    return sorted(useful, key=lambda card: -worth(card, fighter))[:most]


def _of_an_instruction(instruction: Instruction) -> float:
    match instruction:
        case Heal(amount=amount) | Deal(amount=amount):
            return amount
        case Hurt(amount=amount):
            return -amount
        case Bonus(amount=amount):
            return LANDS * amount
        case Drop() | Destroy():
            return -LOST_GEAR
        case Disarm():
            return LOST_GEAR
    return 0
