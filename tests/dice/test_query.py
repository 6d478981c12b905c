"""The stateless roll: supplied dice, fair dice, and every limit from both sides."""

from collections import Counter
from itertools import product

import pytest

from hantei.dice.query import RollDice
from hantei.dice.roller import ChatDie, random_faces
from hantei.kernel import Refused


def refusal(**arguments):
    with pytest.raises(Refused) as refused:
        RollDice(**arguments).answer()
    answer = refused.value.told("en")
    assert answer.status == 422
    assert refused.value.told("ja").detail != answer.detail
    return answer


def test_the_dice_of_a_roll_replay_it():
    rolled = RollDice(command="x3 4R6[5]>=4").answer()
    assert RollDice(command="x3 4R6[5]>=4", dice=rolled.dice).answer() == rolled


def test_each_number_from_the_system_is_one_throw(monkeypatch):
    numbers = iter(range(6**3))
    monkeypatch.setattr("secrets.randbelow", lambda bound: next(numbers) if bound == 6**3 else None)
    throws = Counter(tuple(random_faces(3, 6)) for _ in range(6**3))
    assert throws == Counter(product(range(1, 7), repeat=3))


@pytest.mark.parametrize(
    ("dice", "field", "problem"),
    [
        ([], "dice", "it needs a D6 after these 0"),
        ([(6, 1)], "dice", "it needs a D6 after these 1"),
        ([(6, 1), (6, 2), (6, 3)], "dice", "it rolls 2 dice, not 3"),
        ([(6, 1), (8, 2)], "dice[1].sides", "it rolls a D6 here"),
        ([(6, 7), (6, 2)], "dice[0].value", "a D6 cannot show 7"),
    ],
)
def test_supplied_dice_must_fit(dice, field, problem):
    answer = refusal(command="2D6", dice=[ChatDie(*die) for die in dice])
    assert (answer.code, answer.errors[0].field) == ("SUPPLIED_DICE_MISFIT", field)
    assert problem in answer.detail


def test_an_unknown_system_is_refused_with_the_known_ones():
    answer = refusal(system="Cthulhu", command="1D100")
    assert answer.errors[0].field == "system"
    assert "SwordWorld" in answer.detail


@pytest.mark.parametrize(
    ("system", "largest", "too_large", "named"),
    [
        ("DiceBot", "1D6 " + "あ" * 1996, "1D6 " + "あ" * 1997, "2,000"),
        ("DiceBot", "1D10" + "+1" * 248, "1D100" + "+1" * 248, "500"),
        ("DiceBot", "(" * 32 + "1D6" + ")" * 32, "(" * 33 + "1D6" + ")" * 33, "32"),
        ("DiceBot", "200D6+1", "201D6+1", "200"),
        ("DiceBot", "1D10000+1", "1D10001+1", "10,000"),
        ("DiceBot", "x50 200D10000", "x73 137D6", "10,000"),
        ("DiceBot", "x25 200D66", "x26 200D66", "10,000"),
        (
            "DiceBot",
            f"x100 choice[{'a' * 300},{'b' * 300}]",
            f"x100 choice[{'a' * 400},{'b' * 400}]",
            "100,000",
        ),
        ("NinjaSlayer2", "N6" + ",6" * 19, "N6" + ",6" * 20, "20"),
        ("NinjaSlayer2", "N6" + "[S]" * 10, "N6" + "[S]" * 11, "10"),
    ],
    ids=["line", "formula", "nesting", "pool", "sides", "draws", "draws of D66", "answer", "checks", "tests"],
)
def test_limits(system, largest, too_large, named):
    assert RollDice(system=system, command=largest).answer().text
    answer = refusal(system=system, command=too_large)
    assert answer.errors[0].field == "command"
    assert answer.detail.endswith(f" {named}.")


@pytest.mark.parametrize(
    ("system", "command"), [("DiceBot", "1R6[6]"), ("DiceBot", "1U6[6]"), ("SwordWorld", "K0")]
)
def test_dice_that_keep_calling_for_more_are_stopped(system, command):
    assert refusal(system=system, command=command, dice=[ChatDie(6, 6)] * 10_000).code == "DICE_LIMIT_PASSED"
