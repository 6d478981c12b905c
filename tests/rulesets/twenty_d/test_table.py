"""What a scenario cannot say briefly: odds against every fall of the dice, limits, and real dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from hantei.registry import RULESETS
from tests.support.drivers import Denied, KernelDriver

AKIRA, CHIYO, THUG = "character-1", "character-3", "character-4"


def demo(**opening):
    table = KernelDriver(RULESETS["twenty-d"])
    seats = table.open({"demo": True, **opening})
    return table, seats


def refusal_of(table, seat, command, body):
    with pytest.raises(Denied) as denied:
        table.command(seat, command, body)
    return denied.value.refusal


@pytest.mark.parametrize("achievement", [5, 7, 10])
def test_psychological_warfare_odds_are_what_play_gives(achievement):
    seen = Counter()
    for dice in product(range(1, 7), repeat=2):
        table, _ = demo(script={"dice": list(dice)})
        waged = {"character": CHIYO, "target": THUG, "achievement": achievement}
        table.command("gm", "wage-psychological-warfare", waged)
        table.command("gm", "resist", {"step": "step-1", "character": THUG})
        verdict = next(event["verdict"] for event in table.latest_events("gm") if "verdict" in event)
        thug = table.view("gm")["enemies"][0]
        seen[verdict.lower()] += 1
        seen["losesWill"] += thug["condition"] == "BROKEN"
        seen["mayFaint"] += thug["figures"]["mayFaint"]

    asked = {"achievement": achievement, "stars": 5, "vigor": 12, "meteors": 3}
    odds = table.query("gm", "psychological-warfare-odds", asked)
    for outcome in ("failed", "shaken", "broken", "losesWill", "mayFaint"):
        assert Fraction(odds[outcome]["fraction"]) == Fraction(seen[outcome], 36), outcome


def test_check_odds_count_every_fall_of_the_dice():
    table, _ = demo()
    odds = table.query(
        "gm", "check-odds", {"character": AKIRA, "ability": "MELEE", "dice": 4, "modifier": -2}
    )

    # At ★5 the example recipe succeeds on 5 and 6, with a bonus of 1.
    falls = product(range(1, 7), repeat=4)
    ways = Counter(max(sum(face >= 5 for face in dice) + 1 - 2, 0) for dice in falls)
    assert {row["achievement"]: Fraction(row["exactly"]["fraction"]) for row in odds["achievements"]} == {
        achievement: Fraction(count, 6**4) for achievement, count in ways.items()
    }


@pytest.mark.parametrize("meteors", [1, 50])
def test_real_dice_asked_of_a_player_say_nothing_of_the_target(meteors):
    table, seats = demo(realDice="REQUIRED")
    table.command("gm", "correct", {"character": THUG, "field": "METEORS", "value": meteors})
    waged = {"character": CHIYO, "target": THUG, "dice": 2}

    needed = refusal_of(table, seats["Chiyo"], "wage-psychological-warfare", waged)
    assert needed["errors"] == [{"field": "realDice", "message": "2D6"}]
    table.command(seats["Chiyo"], "wage-psychological-warfare", {**waged, "realDice": [6, 6]})
    assert [(wait["kind"], wait["seat"]) for wait in table.view("gm")["table"]["waitingFor"]] == [
        ("resist", "gm")
    ]


@pytest.mark.parametrize(
    ("command", "body", "room", "code"),
    [
        ("add-character", {"name": "Extra"}, 32 - 5, "TABLE_FULL"),
        ("grant-book", {"character": AKIRA, "effect": "overheat"}, 64 - 1, "TOO_MANY_BOOKS"),
    ],
)
def test_a_table_fills_to_its_limit_and_no_further(command, body, room, code):
    table, _ = demo()
    for _ in range(room):
        table.command("gm", command, body)
    assert refusal_of(table, "gm", command, body)["code"] == code


def test_effects_added_over_several_commands_share_one_limit():
    table, _ = demo()
    effects = [{"id": f"e{n}", "name": "Effect", "ability": "VICE", "unlock": 9} for n in range(201)]
    table.command("gm", "set-options", {"effects": effects[:200]})
    table.command("gm", "set-options", {"effects": effects[199:200]})
    assert refusal_of(table, "gm", "set-options", {"effects": effects[200:]})["code"] == "INVALID_INPUT"


@pytest.mark.parametrize(
    ("command", "body", "en", "ja"),
    [
        (
            "grant-book",
            {"effect": "killing-hand"},
            "Chiyo receives “Killing Hand”.",
            "Chiyoが『キリングハンド』を得ました。",
        ),
        (
            "grant-book",
            {"effect": "overheat", "title": "熱"},
            "Chiyo receives “熱”.",
            "Chiyoが『熱』を得ました。",
        ),
        (
            "stamp",
            {"cell": "find-book"},
            "Chiyo gets a stamp: Find a book.",
            "Chiyoの「本を手に入れる」にスタンプが押されました。",
        ),
    ],
)
def test_our_names_are_told_in_the_readers_language_and_a_tables_as_typed(command, body, en, ja):
    table, _ = demo()
    table.command("gm", command, {"character": CHIYO, **body})
    told = table.move.events[0].event.describe()
    assert (told.en, told.ja) == (en, ja)
