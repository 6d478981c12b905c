"""Odds, against every fall of the dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.rulesets.twenty_d.demo import AKIRA, CHIYO, THUG, demo


@pytest.mark.parametrize("achievement", [5, 7, 10])
def test_psychological_warfare_odds_are_what_play_gives(achievement):
    seen = Counter()
    for dice in product(range(1, 7), repeat=2):
        table, _ = demo(script={"dice": list(dice)})
        waged = {"character": CHIYO, "target": THUG, "achievement": achievement}
        table.play("gm", "wage-psychological-warfare", waged)
        events = table.play("gm", "resist", {"step": "step-1", "character": THUG}).events
        verdict = next(event.verdict for event in events if hasattr(event, "verdict"))
        thug = table.view("gm").enemies[0]
        seen[verdict.lower()] += 1
        seen["loses_will"] += thug.condition == "BROKEN"
        seen["may_faint"] += thug.figures.may_faint

    asked = {"achievement": achievement, "stars": 5, "vigor": 12, "meteors": 3}
    odds = table.ask("gm", "psychological-warfare-odds", asked)
    for outcome in ("failed", "shaken", "broken", "loses_will", "may_faint"):
        assert Fraction(getattr(odds, outcome).fraction) == Fraction(seen[outcome], 36), outcome


def test_check_odds_count_every_fall_of_the_dice():
    table, _ = demo()
    odds = table.ask("gm", "check-odds", {"character": AKIRA, "ability": "MELEE", "dice": 4, "modifier": -2})

    # At ★5 the example recipe succeeds on 5 and 6, with a bonus of 1.
    falls = product(range(1, 7), repeat=4)
    ways = Counter(max(sum(face >= 5 for face in dice) + 1 - 2, 0) for dice in falls)
    assert {row.achievement: Fraction(row.exactly.fraction) for row in odds.achievements} == {
        achievement: Fraction(count, 6**4) for achievement, count in ways.items()
    }
