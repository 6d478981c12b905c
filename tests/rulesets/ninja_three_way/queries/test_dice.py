"""The odds, against brute force."""

from fractions import Fraction
from itertools import product

import pytest

from hantei.rulesets.ninja_three_way.queries.dice import PoolOdds
from hantei.rulesets.ninja_three_way.rules.dice import Difficulty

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
