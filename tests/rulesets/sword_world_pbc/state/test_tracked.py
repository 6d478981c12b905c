"""Each change of a figure goes out with the event that causes it."""

import pytest

import hantei

ALDO, BRINA, DARA = "character-1", "character-2", "character-4"


@pytest.fixture
def table():
    """Aldo holds ♠3 ♥J ♥Q and two aces, and the deck has 96 less four hands of 5."""
    return hantei.open_table("sword-world-pbc", demo=True, seed=1, options={"deadSuit": "UNDRAWN"})


def told(result):
    return {
        (event.type, change.character, change.figure, change.before, change.after)
        for event in result.events
        for change in event.figure_changes
    }


def test_buying_stock_tells_the_experience_that_it_takes(table):
    assert told(table.play("seat-1", "buy-stock", {"character": ALDO, "amount": 2})) == {
        ("StockChanged", ALDO, "stock", 3, 5),
        ("StockChanged", ALDO, "experience", 1000, 0),
    }


def test_a_spell_tells_its_cost_and_then_its_healing(table):
    fall = table.play("gm", "correct", {"character": ALDO, "field": "LIFE_POINTS", "value": 0})
    assert told(fall) == {("Corrected", ALDO, "lifePoints", 19, 0)}
    # Priest 3 pays 5 ÷ 3, rounded up. Key 10 gives 3 for a 7, and her magic power is 3 + 2.
    cast = table.play("seat-4", "cast-spell", {"character": DARA, "spell": "Mend", "targets": [ALDO]})
    assert told(cast) == {("SpellCast", DARA, "mentalPoints", 18, 16)}
    table.play("gm", "extend-script", {"cards": ["H7"]})
    assert told(table.play("seat-4", "play-top-card", {"step": "step-2", "character": DARA})) == {
        ("RatingRead", None, "playersDeck.size", 76, 75),
        ("Healed", ALDO, "lifePoints", 0, 8),
    }


def test_a_dead_card_is_tallied_with_its_play(table):
    table.play("gm", "change-dead-suit", {"character": ALDO, "suit": "HEARTS"})
    check = {"character": ALDO, "byLevel": True, "targetValue": 9, "cards": ["HJ"]}
    assert told(table.play("seat-1", "make-check", check)) == {
        ("CheckPlayed", ALDO, "handSize", 5, 4),
        ("CheckPlayed", ALDO, "deadCardsPlayed", 0, 1),
    }


def test_a_new_scenario_tells_the_rest_and_the_stock(table):
    table.play("gm", "correct", {"character": ALDO, "field": "LIFE_POINTS", "value": 4})
    table.play("gm", "grant-stock", {"character": ALDO, "amount": 2})
    assert ("ScenarioEnded", ALDO, "stock", 5, 3) in told(table.play("gm", "end-scenario"))
    assert ("ScenarioStarted", ALDO, "lifePoints", 4, 19) in told(table.play("gm", "start-scenario"))


def test_no_figure_tells_of_a_sealed_play_even_when_it_is_cancelled(table):
    table.play("gm", "call-opposed-check", {"character": ALDO, "byLevel": True, "target": BRINA})
    assert (
        told(table.play("seat-1", "play-cards", {"step": "step-1", "character": ALDO, "cards": ["S3"]}))
        == set()
    )
    assert told(table.play("gm", "cancel-step", {"step": "step-1"})) == {
        ("StepCancelled", None, "playersDeck.reserved", 2, 0)
    }
