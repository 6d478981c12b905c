"""NORMAL: it tries each open move against a few replies, and favours those that trade blows best."""

from collections.abc import Iterator
from math import exp
from typing import Final

from hantei.kernel import Advice, Situation

from ..view import FighterView, LostWorldsView
from . import cards
from .duel import Choice, mean_losses
from .sealing import TRADE, fronts, open_to, sealed

EXCHANGES: Final = 36
"""About how many it tries: few, since a clock's `BOT` plays this level between other tables' commands."""
TEMPER: Final = 1.5
"""A move that trades this many body points better is played e times as often."""
CARD_CHANCE: Final = 0.5


def moves(situation: Situation[LostWorldsView], fighter: FighterView) -> Iterator[Advice]:
    rng, faced = situation.rng, fronts(situation.view, fighter)
    options = _options(situation, fighter)
    dealt, taken = dict.fromkeys(options, 0.0), dict.fromkeys(options, 0.0)
    for duel, stance, opponent in faced:
        replies = open_to(opponent)
        tried = rng.sample(replies, min(max(EXCHANGES // (len(options) * len(faced)), 1), len(replies)))
        for choice, row in zip(options, duel.results(stance, options, list(map(Choice, tried))), strict=True):
            lost, won = mean_losses(row)
            taken[choice] += lost
            dealt[choice] += won
    best = max(dealt[choice] - taken[choice] for choice in options)
    for choice in options:
        if (weight := exp((dealt[choice] - taken[choice] - best) / TEMPER)) > 0.01:
            reason = TRADE.format(dealt=dealt[choice], taken=taken[choice])
            yield Advice(sealed(situation.wait, choice), reason, weight)


def _options(situation: Situation[LostWorldsView], fighter: FighterView) -> list[Choice]:
    """Items go on at once. Once the fighter is hurt, the best card goes with the attacks that it suits."""
    if item := cards.item_to_put_on(fighter):
        return [Choice(move, item) for move in open_to(fighter)]
    options = {move: Choice(move) for move in open_to(fighter)}
    if fighter.body_points < fighter.max_body_points and situation.rng.random() < CARD_CHANCE:
        for card in cards.cards_to_weigh(fighter, most=1):
            for move in options:
                if card.converts == move or (not card.converts and fighter.move(move).mod is not None):
                    options[move] = Choice(move, card.id)
    return list(options.values())
