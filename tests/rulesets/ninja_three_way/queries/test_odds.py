"""The odds of a form as it stands, against counting every roll."""

from fractions import Fraction
from itertools import product

import pytest

from hantei.kernel import Refused

MOTH, TIDE = "character-1", "character-3"
LEVELS = {"NORMAL": (4, 1), "ULTRA_HARD": (6, 1), "ULTRA_HARD_2": (6, 2), "ULTRA_HARD_3": (6, 3)}


def successes(faces, level):
    least, needed = LEVELS[level]
    met = sum(face >= least for face in faces)
    return met if met >= needed else 0


def rolls(dice):
    return list(product(range(1, 7), repeat=dice))


def share(outcomes):
    return str(Fraction(sum(outcomes), len(outcomes)))


@pytest.mark.parametrize("level", LEVELS)
def test_an_attack_with_a_share_extra_dice_and_a_response_die(demo, level):
    table = demo(splitPools=True, responseDice=True, multipleSixes=True)
    table.play("gm", "set-techniques", {"character": MOTH, "techniques": [{"name": "Flurry", "strikes": 2}]})
    form = {
        "character": MOTH,
        "target": TIDE,
        "share": 1,
        "extraDice": 1,
        "responseDice": 1,
        "difficulty": level,
    }
    odds = table.ask("seat-1", "attack-odds", form)
    hits = [successes(faces, level) for faces in rolls(3)]

    assert (odds.roll.dice, odds.pool_left) == (3, 3)
    assert [
        (each.successes, each.exactly.fraction, each.at_least.fraction) for each in odds.roll.distribution
    ] == [(n, share([hit == n for hit in hits]), share([hit >= n for hit in hits])) for n in range(4)]
    assert odds.satsubatsu.fraction == share(
        [faces.count(6) >= 2 and successes(faces, level) > 0 for faces in rolls(3)]
    )
    assert [each.dice for each in odds.evasion] == list(range(6 + 1 + 5 + 1))
    answers = list(product(hits, (successes(faces, "NORMAL") for faces in rolls(3))))
    assert odds.evasion[3].lands.fraction == share([hit > 0 == dodge for hit, dodge in answers])
    assert odds.evasion[3].counter.fraction == share([dodge > hit > 0 for hit, dodge in answers])


def test_an_evasion_has_a_column_for_every_number_of_dice_and_counts_those_given(demo):
    table = demo(4, 1, 1, 1)
    table.play(
        "seat-1", "attack", {"step": "step-1", "character": MOTH, "target": TIDE, "technique": "Shuriken"}
    )
    table.play("seat-4", "give-dice", {"step": "step-2", "character": "character-4"})
    odds = table.ask("seat-3", "evasion-odds", {"step": "step-2", "dice": 1, "emergencyDice": 1})
    assert (odds.chosen.dice, odds.chosen.evade.fraction, odds.chosen.counter.fraction) == (3, "7/8", "0")
    assert [(each.spent, each.evade.probability) for each in odds.choices] == [
        (spent, 1 - 0.5 ** (spent + 1)) for spent in range(6 + 1 + 1)
    ]
    with pytest.raises(Refused, match="too few evasion dice"):
        table.ask("seat-3", "evasion-odds", {"step": "step-2", "dice": 7})
