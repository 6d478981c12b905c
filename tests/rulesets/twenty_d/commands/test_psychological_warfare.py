"""Psychological warfare with real dice."""

import pytest

from tests.rulesets.twenty_d.demo import CHIYO, THUG, demo, refusal_of


@pytest.mark.parametrize("meteors", [1, 50])
def test_real_dice_asked_of_a_player_say_nothing_of_the_target(meteors):
    table, seats = demo(real_dice="REQUIRED")
    table.play("gm", "correct", {"character": THUG, "field": "METEORS", "value": meteors})
    waged = {"character": CHIYO, "target": THUG, "dice": 2}

    needed = refusal_of(table, seats["Chiyo"], "wage-psychological-warfare", waged)
    assert [(fault.field, fault.message) for fault in needed.errors] == [("realDice", "2D6")]
    table.play(seats["Chiyo"], "wage-psychological-warfare", {**waged, "realDice": [6, 6]})
    assert [(wait.kind, wait.seat) for wait in table.waiting_for] == [("resist", "gm")]
