"""The geometry, against brute force."""

from itertools import pairwise, product

import pytest

from hantei.rulesets.ninja_three_way.rules.grid import Map, Square, line, within_walk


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
