from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from hantei.rulesets.magic_circle.queries.roll import BestSplit, Odds


def shares(totals, difficulty):
    """Success, intermediate and failure, from the number of ways to each total."""
    ways = sum(totals.values())
    success = sum(count for total, count in totals.items() if total >= 2 * difficulty)
    failure = sum(count for total, count in totals.items() if total < difficulty)
    return [Fraction(count, ways) for count in (success, ways - success - failure, failure)]


def every_throw(dice, fixed):
    return Counter(sum(faces) + 2 * fixed for faces in product(range(1, 7), repeat=dice))


def answered(split):
    return [Fraction(odds.fraction) for odds in (split.success, split.intermediate, split.failure)]


@pytest.mark.parametrize("dice", range(6))
def test_odds_agree_with_counting_every_throw(dice):
    for fixed in range(5):
        totals = every_throw(dice, fixed)
        for difficulty in range(1, 41):
            assert answered(Odds(difficulty, dice, fixed).answer()) == shares(totals, difficulty)


def test_odds_agree_with_adding_one_die_at_a_time_up_to_200():
    totals = Counter({0: 1})
    for dice in range(1, 201):
        before, totals = totals, Counter()
        for (total, count), face in product(before.items(), range(1, 7)):
            totals[min(total + face, 200)] += count
        for difficulty in (1, 37, 99, 100):
            assert answered(Odds(difficulty, dice).answer()) == shares(totals, difficulty)


@pytest.mark.parametrize("pool", range(6))
def test_no_split_beats_the_best_ones(pool):
    throws = [every_throw(dice, pool - dice) for dice in range(pool + 1)]
    for difficulty in range(1, 33):
        expected = [shares(totals, difficulty) for totals in throws]
        best = BestSplit(difficulty, pool).answer()
        assert [answered(split) for split in best.splits] == expected

        likeliest = [each for each in expected if each[0] == max(success for success, _, _ in expected)]
        assert best.most_successes.dice == expected.index(min(likeliest, key=lambda each: each[2]))

        safest = [each for each in expected if each[2] == min(failure for _, _, failure in expected)]
        assert best.fewest_failures.dice == expected.index(max(safest, key=lambda each: each[0]))
