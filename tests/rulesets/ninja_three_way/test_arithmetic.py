"""The odds and the geometry, against brute force."""

from fractions import Fraction
from itertools import pairwise, product

import pytest

from hantei.rulesets.ninja_three_way.dice import Difficulty
from hantei.rulesets.ninja_three_way.grid import Map, Square, line, within_walk
from hantei.rulesets.ninja_three_way.queries import PoolOdds

FACES = {"KIDS": 2, "EASY": 3, "NORMAL": 4, "HARD": 5, "ULTRA_HARD": 6}


@pytest.mark.parametrize(("attack", "evasion"), list(product(FACES, ["EASY", "NORMAL", "ULTRA_HARD"])))
@pytest.mark.parametrize(("dice", "spent"), [(0, 1), (1, 3), (3, 2), (4, 0)])
def test_odds_agree_with_counting_every_roll(attack, evasion, dice, spent):
    rolls = [
        (
            sum(face >= FACES[attack] for face in faces[:dice]),
            sum(face >= FACES[evasion] for face in faces[dice:]),
            faces[:dice].count(6),
        )
        for faces in product(range(1, 7), repeat=dice + spent)
    ]

    def share(happens):
        return str(Fraction(sum(happens(*roll) for roll in rolls), len(rolls)))

    odds = PoolOdds(dice, Difficulty(attack), spent, Difficulty(evasion)).answer()
    assert odds.hit.fraction == share(lambda hits, dodges, sixes: hits > 0)
    assert odds.satsubatsu.fraction == share(lambda hits, dodges, sixes: sixes >= 2)
    assert odds.namuamidabutsu.fraction == share(lambda hits, dodges, sixes: sixes >= 3)
    assert odds.evasion[spent].evade.fraction == share(lambda hits, dodges, sixes: dodges > 0)
    assert odds.evasion[spent].lands.fraction == share(lambda hits, dodges, sixes: hits > 0 == dodges)
    assert odds.evasion[spent].counter.fraction == share(lambda hits, dodges, sixes: dodges > hits > 0)


def test_a_line_is_unbroken_and_the_same_both_ways():
    for one, other in product(Map(6, 6).floor(), repeat=2):
        squares = line(one, other)
        assert (squares[0], squares[-1]) == (one, other)
        assert all(max(abs(a.x - b.x), abs(a.y - b.y)) == 1 for a, b in pairwise(squares))
        assert squares == line(other, one)[::-1]


@pytest.mark.parametrize("steps", range(5))
def test_a_walk_on_open_floor_covers_a_square_cut_by_the_edges(steps):
    expected = {Square(x, y) for x in range(6) for y in range(5) if abs(x - 1) <= steps >= abs(y - 3)}
    assert within_walk(Square(1, 3), steps, Map(6, 5).floor()) == expected
