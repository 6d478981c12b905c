"""`action-odds` at the demo table. From ★3 a 5 or 6 succeeds, with bonus and relief 1, and a 1 tires."""

from fractions import Fraction

import pytest

from hantei.kernel import Refused
from tests.rulesets.twenty_d.demo import AKIRA, BOTAN, CHIYO, THUG, demo


def odds(table, command, character, seat="gm", **fields):
    return table.ask(seat, "action-odds", {"command": command, "character": character, **fields})


def chance(odds):
    return Fraction(odds.fraction)


@pytest.mark.parametrize(
    ("command", "character", "fields", "faces", "lowest", "needed"),
    [
        ("CHECK", AKIRA, {"ability": "ATHLETICS", "difficulty": 4}, [5, 6], 1, 4),
        ("RANGED_ATTACK", BOTAN, {"weapon": "MAIN"}, [4, 5, 6], 2, None),
        ("RANGED_ATTACK", BOTAN, {"weapon": "THROW"}, [4, 5, 6], 0, None),
        ("WAGE_PSYCHOLOGICAL_WARFARE", CHIYO, {"target": THUG, "boosters": 2}, [4, 5, 6], 6, None),
        ("BUY_BOOK", CHIYO, {"effect": "killing-hand"}, [5, 6], 1, 17),
        ("BUY_SUB_WEAPON", BOTAN, {}, [5, 6], 0, None),
    ],
)
def test_each_command_goes_by_its_own_ability_and_goal(command, character, fields, faces, lowest, needed):
    told = odds(demo()[0], command, character, **fields)
    assert (told.roll.dice, told.roll.succeeding_faces) == (20, faces)
    assert (told.achievements[0].achievement, told.needed, told.blow) == (lowest, needed, None)


def test_fatigue_and_the_chance_of_running_out_of_dice():
    table, _ = demo()
    table.play("gm", "harm", {"character": AKIRA, "fatigue": 18})
    unrelieved = odds(table, "CHECK", AKIRA, ability="VICE").roll
    assert (unrelieved.mean_fatigue, chance(unrelieved.exhaustion)) == (1 / 3, Fraction(1, 36))
    relieved = odds(table, "CHECK", AKIRA).roll
    assert (relieved.mean_fatigue, chance(relieved.exhaustion)) == (1 / 36, 0)
    with pytest.raises(Refused, match="active dice: 2"):
        odds(table, "CHECK", AKIRA, dice=3)


def test_a_blow_has_odds_only_for_those_who_see_the_targets_figures():
    table, seats = demo()
    # One die gives 1 or 2, and only a 2 beats the 1 of a resting ★5.
    assert chance(odds(table, "CHECK", AKIRA, target=THUG, dice=1).blow.hit) == Fraction(1, 3 * 6)
    assert odds(table, "CHECK", AKIRA, target=THUG, harmless=True).blow is None
    assert odds(table, "CHECK", AKIRA, seats["Akira"], target=THUG).blow is None
    with pytest.raises(Refused, match="secret"):
        odds(table, "ENEMY_ACT", THUG, seats["Akira"])


@pytest.mark.parametrize(("ties_hit", "needed", "ways"), [(False, 4, 3**2 - 2**2), (True, 5, 1)])
def test_a_defence_needs_what_withstands_the_blow(ties_hit, needed, ways):
    table, _ = demo(script={"dice": [2]})
    table.play("gm", "set-options", {"blowRecipe": {"name": "House", "tiesHit": ties_hit}})
    table.play("gm", "enemy-act", {"character": THUG, "target": AKIRA})  # A calm ★5 comes to 4.
    told = odds(table, "DEFEND", AKIRA, step="step-1", dice=2, boosters=1)
    assert (told.needed, chance(told.success)) == (needed, Fraction(ways, 3**2))
    with pytest.raises(Refused, match="awaits no defence"):
        odds(table, "DEFEND", BOTAN, step="step-1")


def test_an_enemys_status_counts_in_its_defence_and_not_in_resisting():
    table, _ = demo()
    guard = {"name": "Guard", "modifiers": [{"figure": "DEFENCE", "amount": 3}]}
    table.play("gm", "add-status", {"character": THUG, "status": guard})
    table.play("gm", "check", {"character": AKIRA, "ability": "MELEE", "target": THUG, "achievement": 7})
    table.play("gm", "wage-psychological-warfare", {"character": CHIYO, "target": THUG, "achievement": 7})
    # Its six faces come to 1, 4, 4, 7, 7 and 10.
    assert chance(odds(table, "ENEMY_DEFEND", THUG, step="step-1").success) == Fraction(5, 6)
    assert chance(odds(table, "RESIST", THUG).success) == Fraction(3, 6)
