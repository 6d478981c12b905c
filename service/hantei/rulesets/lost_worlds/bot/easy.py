"""EASY: everything by lot. It never runs or concedes."""

from collections.abc import Iterator

from hantei.kernel import Advice, Situation, Text

from ..commands.cards import ChooseCards
from ..view import FighterView, LostWorldsView
from .cards import hand_to_play
from .duel import Choice
from .sealing import open_to, sealed

ANY_HAND = Text(
    "These cards were drawn by lot, within the points.", "持ち点の範囲で、くじでカードを選びました。"
)
ANY_MOVE = Text("Every open move is as likely as any other.", "選べる行動を、どれも同じ確率で選びます。")


def hands(situation: Situation[LostWorldsView], fighter: FighterView) -> Iterator[Advice]:
    hand, points = [], fighter.card_points
    for card in situation.rng.sample(fighter.book.cards, len(fighter.book.cards)):
        if card.cost <= points:
            hand.append(card.id)
            points -= card.cost
    yield Advice(ChooseCards(situation.wait.step, fighter.id, hand), ANY_HAND)


def moves(situation: Situation[LostWorldsView], fighter: FighterView) -> Iterator[Advice]:
    for move in open_to(fighter):
        suitable = [card.id for card in hand_to_play(fighter) if card.converts in (None, move)]
        yield Advice(sealed(situation.wait, Choice(move, situation.rng.choice([None, *suitable]))), ANY_MOVE)
