"""Each change of a public number goes out with the event that causes it."""

import pytest

from hantei import open_table

KAYA, GENSAI = "character-1", "character-2"


def changes(result):
    return {
        (event.type, change.character, change.figure, change.before, change.after)
        for event in result.events
        for change in event.figure_changes
    }


@pytest.fixture
def table():
    return open_table("lost-worlds", demo=True, seed=1)


def test_a_blow_a_win_and_the_healing_before_the_next_fight(table):
    table.play("seat-1", "seal-move", {"step": "step-2", "character": KAYA, "move": 70, "card": "full-cast"})
    exchange = table.play("seat-2", "seal-move", {"step": "step-2", "character": GENSAI, "move": 52})
    # SCORE 2 + the card's MOD 4.
    assert changes(exchange) == {
        ("BodyPointsChanged", GENSAI, "bodyPoints", 15, 9),
        ("TurnOpened", None, "fight.turn", 1, 2),
    }
    assert changes(table.play("seat-2", "concede", {"character": GENSAI})) == {
        ("ExperienceEarned", KAYA, "experience", 0, 15)
    }
    assert changes(table.play("seat-1", "start-fight", {"character": KAYA, "opponents": [GENSAI]})) == {
        ("FightStarted", GENSAI, "bodyPoints", 9, 15),
        ("FightStarted", None, "fight.turn", 2, 0),
    }


def test_an_advance_tells_what_it_takes_and_gives(table):
    table.play("gm", "call-off")
    table.play("gm", "correct", {"character": KAYA, "field": "EXPERIENCE", "value": 80})
    assert changes(table.play("seat-1", "advance", {"character": KAYA, "improve": "ATTACKS"})) == {
        ("Advanced", KAYA, "experience", 80, 80 - 5 * 15),
        ("Advanced", KAYA, "maxBodyPoints", 15, 16),
        ("Advanced", KAYA, "bodyPoints", 15, 16),
        ("Advanced", KAYA, "attacks", 1, 2),
    }
