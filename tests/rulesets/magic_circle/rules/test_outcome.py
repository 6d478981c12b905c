import pytest

from hantei.rulesets.magic_circle.rules.outcome import judge, notation, total_of


@pytest.mark.parametrize(
    ("difficulty", "total", "outcome"),
    [
        (1, 0, "FAILURE"),
        (1, 1, "INTERMEDIATE"),
        (1, 2, "SUCCESS"),
        (100, 99, "FAILURE"),
        (100, 100, "INTERMEDIATE"),
        (100, 199, "INTERMEDIATE"),
        (100, 200, "SUCCESS"),
    ],
)
def test_the_difficulty_and_its_double_divide_the_outcomes(difficulty, total, outcome):
    assert judge(total, difficulty) == outcome


@pytest.mark.parametrize(
    ("faces", "fixed", "written", "total"),
    [
        ([5], 3, "1D6+6", 11),
        ([1, 2, 6], 1, "3D6+2", 11),
        ([3, 4], 0, "2D6", 7),
        ([], 4, "8", 8),
        ([], 0, "0", 0),
    ],
)
def test_a_die_that_is_not_rolled_is_a_two(faces, fixed, written, total):
    assert (notation(len(faces), fixed), total_of(faces, fixed)) == (written, total)
