"""Each number's before and after go out with the event that changed it."""

import pytest

from tests.rulesets.twenty_d.demo import AKIRA, BOTAN, THUG, demo

COMBAT = ("start-combat", {})
SUB_WEAPON = ("produce-sub-weapon", {"character": BOTAN})
SHOW = ("show-enemy", {"character": THUG})


def changes_of_last(*commands, dice=()):
    table, _ = demo(script={"dice": list(dice)})
    for command, body in commands:
        events = table.play("gm", command, body).events
    return [
        (event.type, {change.figure: (change.before, change.after) for change in event.figure_changes})
        for event in events
        if event.figure_changes
    ]


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        pytest.param(
            [("check", {"character": AKIRA, "ability": "VICE", "achievement": 12, "fatigue": 3})],
            [
                ("CheckMade", {"active": (20, 17), "fatigued": (0, 3)}),
                ("ViceGaugeRose", {"viceGauge": (0, 2), "antisocialLevel": (0, 1)}),
            ],
            id="a check",
        ),
        pytest.param(
            [COMBAT, SUB_WEAPON],
            [("BoostersSpent", {"boosters": (3, 2)}), ("SubWeaponGained", {"subWeapon.stars": (None, 4)})],
            id="a sub-weapon",
        ),
        pytest.param(
            [COMBAT, SUB_WEAPON, ("correct", {"character": BOTAN, "field": "RANGED", "value": 0})],
            [("Corrected", {"stars.ranged": (6, 0)}), ("Corrected", {"subWeapon.stars": (4, 0)})],
            id="a limit that falls",
        ),
        pytest.param(
            [("correct", {"character": AKIRA, "field": "WOUNDED", "value": 10})],
            [("Corrected", {"active": (20, 10), "wounded": (0, 10)})],
            id="a correction that takes active dice",
        ),
        pytest.param(
            [("log-day", {"character": AKIRA, "dinner": False, "sleepHours": 4}), ("end-day", {})],
            [
                ("NeedUnmet", {"active": (20, 19), "wounded": (0, 1)}),
                ("DayEnded", {"today.sleepHours": (4, 7), "day": (1, 2)}),
            ],
            id="a day",
        ),
        pytest.param([("harm", {"character": THUG, "wounds": 5})], [], id="a hidden enemy"),
        pytest.param(
            [SHOW, ("harm", {"character": THUG, "wounds": 5})],
            [("VigorChanged", {"figures.vigor": (12, 7)})],
            id="a shown enemy",
        ),
    ],
)
def test_a_change_goes_with_its_cause(commands, expected):
    assert changes_of_last(*commands) == expected


def test_the_cooldown_gauge_fills_and_then_goes():
    overheat = ("overheat", {"character": BOTAN})
    assert changes_of_last(COMBAT, overheat, ("end-round", {}), dice=[6]) == [
        ("CooldownRolled", {"cooldown": (0, 6)}),
        ("MainWeaponChanged", {"cooldown": (6, None)}),
    ]
