"""The odds against brute force: small decks, in every order that they could be in."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from hantei.rulesets.sword_world_pbc.queries.rule_odds import RatingOdds
from hantei.rulesets.sword_world_pbc.rules import arithmetic, odds
from hantei.rulesets.sword_world_pbc.rules.arithmetic import Suits
from hantei.rulesets.sword_world_pbc.rules.odds import Unseen
from hantei.rulesets.sword_world_pbc.state.cards import Card, Suit, pack

SUITS = Suits(good=Suit.HEARTS, dead=Suit.CLUBS)
RANKS = {"J": 11, "Q": 12}
KEY_20 = dict(zip(range(3, 13), range(1, 11), strict=True))


def rank(card):
    return 12 if card == "ACE" else RANKS.get(card[1:]) or int(card[1:])


def worth(card):
    return 0 if card[0] == "C" else rank(card)


def can_succeed(hand, needed):
    hearts = [card for card in hand if card[0] == "H"]
    plays = [(card,) for card in hand] + [play for n in range(2, 8) for play in combinations(hearts, n)]
    return any(play == ("ACE",) or sum(map(worth, play)) >= needed for play in plays)


def chain_total(deck, critical_value):
    total = 0
    for place, card in enumerate(deck):
        if card == "FUMBLE":
            return total if place else "void"
        total += 0 if card[0] == "C" else KEY_20[rank(card)]
        if not (card[0] in "HA" and rank(card) >= critical_value):
            return total
    return "runs out"


def small_table(seed):
    """A hand, what its holder has not seen, and each deck that leaves the rest in other hands."""
    rng = Random(seed)
    hearts = [card for card in pack(2, 0, 0) if card.suit is Suit.HEARTS]
    cards = rng.sample(pack(1, 4, 0) + hearts, 9)
    hand, plain = cards[: rng.randint(0, 4)], cards[4:]
    fumbles, dealt = [Card.FUMBLE] * rng.randint(0, 2), rng.randint(1, 4)
    decks = [order for some in combinations(plain, dealt) for order in permutations([*some, *fumbles])]
    return hand, Unseen(Counter(plain + fumbles), dealt + len(fumbles)), decks


@pytest.mark.parametrize("seed", range(30))
def test_check_odds_match_every_deal(seed):
    hand, unseen, decks = small_table(seed)
    tops = Counter(deck[0] for deck in decks if deck[0] != "FUMBLE")
    for needed in range(-1, 30):
        by_drawing = sum(count for top, count in tops.items() if can_succeed([*hand, top], needed))
        by_top_card = sum(count for top, count in tops.items() if can_succeed([top], needed))
        assert odds.draw_and_play(unseen, hand, SUITS, needed) == Fraction(by_drawing, len(decks))
        assert odds.top_card(unseen, SUITS, needed) == Fraction(by_top_card, len(decks))


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("critical_value", [3, 10, 13])
def test_rating_spread_matches_every_deal(seed, critical_value):
    _, unseen, decks = small_table(seed)
    counted = Counter(chain_total(deck, critical_value) for deck in decks)
    expected = {ending: Fraction(count, len(decks)) for ending, count in counted.items()}
    spread = odds.rating_spread(unseen, lambda card: arithmetic.read(20, card, critical_value, SUITS))
    assert spread.void == expected.pop("void", 0)
    assert spread.deck_runs_out == expected.pop("runs out", 0)
    assert spread.totals == expected


@pytest.mark.parametrize("seed", range(30))
def test_the_suggested_play_is_legal_and_found_whenever_one_exists(seed):
    hand = Random(seed).sample(pack(2, 8, 0), 7)
    for needed in range(-1, 40):
        play = arithmetic.cheapest_success(hand, SUITS, needed)
        assert (play is not None) == can_succeed(hand, needed)
        if play:
            assert Counter(play) <= Counter(hand)
            assert len(play) == 1 or all(card[0] == "H" for card in play)
            assert play == ["ACE"] or sum(map(worth, play)) >= needed


def test_the_longest_chain_of_a_whole_deck_loses_no_chance():
    chances = RatingOdds(key=20, critical_value=3, good_suit=Suit.HEARTS).answer()
    assert Fraction(chances.outcomes[0].at_least.fraction) + Fraction(chances.fumble.fraction) == 1
    # Twenty hearts worth 1 to 10 twice over, eight aces worth 10, and a last Q.
    assert chances.outcomes[-1].total == 110 + 80 + 10
