"""The default moves and the forfeit, through the NM's `time-out`."""

import msgspec
import pytest

from hantei.engine.export import read_export
from hantei.engine.verification import verify
from hantei.rulesets.ninja_three_way import RULESET

MOTH, OX, TIDE, HERON, WASP, BELL = (f"character-{number}" for number in range(1, 7))
ONE_SUCCESS = (4, 1, 1, 1)


def call_time(table, kind, on_timeout="DEFAULT"):
    wait = next(wait for wait in table.waiting_for if wait.kind == kind)
    result = table.play("gm", "time-out", {"step": wait.step, "onTimeout": on_timeout})
    assert wait not in table.waiting_for
    return result


def told(result):
    return [event.type for event in result.events]


def awaited(table):
    return [(wait.kind, wait.character) for wait in table.waiting_for]


def correct(table, character, field, value):
    table.play("gm", "correct", {"character": character, "field": field, "value": value})


def moth_attacks_tide(table, technique="Shuriken"):
    table.play(
        "seat-1", "attack", {"step": "step-1", "character": MOTH, "target": TIDE, "technique": technique}
    )


def test_an_absentee_passes(demo):
    table = demo()
    before = table.view("gm").characters[0]
    result = call_time(table, "action")
    assert told(result) == ["TimedOut", "ActionEnded", "ActionBegan"]
    assert result.view.characters[0] == before
    assert awaited(table) == [("action", TIDE)]


def test_an_absentee_takes_the_blow_and_keeps_its_dice(demo):
    table = demo(*ONE_SUCCESS)
    moth_attacks_tide(table)
    tide = call_time(table, "evasion").view.characters[2]
    assert (tide.health, tide.evasion_dice, tide.emergency_dice) == (3, 6, 1)


def test_dice_given_to_an_absentee_are_rolled(demo):
    table = demo(*ONE_SUCCESS, 4)
    moth_attacks_tide(table)
    table.play("seat-4", "give-dice", {"step": "step-2", "character": HERON})
    result = call_time(table, "evasion")
    assert (result.events[1].roll.faces, result.events[1].evaded) == ([4], True)
    assert result.view.characters[2].health == 4


@pytest.mark.parametrize("on_timeout", ["DEFAULT", "FORFEIT"])
def test_a_tie_is_settled_as_listed(demo, on_timeout):
    table = demo()
    correct(table, BELL, "INITIATIVE", 6)
    call_time(table, "action")
    assert call_time(table, "tie", on_timeout).view.order == [MOTH, TIDE, BELL, WASP, HERON, OX]
    assert awaited(table) == [("action", TIDE)]


def test_a_satsubatsu_adds_nothing_to_the_blow(demo):
    table = demo(6, 6, 1, 5, grid=False)
    table.play("gm", "place", {"character": MOTH, "adjacent": [TIDE]})
    moth_attacks_tide(table, "Bare hands")
    call_time(table, "evasion")
    tide = call_time(table, "satsubatsu").view.characters[2]
    assert (tide.health, tide.mind) == (3, 6)
    assert awaited(table) == [("action", TIDE)]


def test_the_objective_goes_by_lot_to_a_team_in_first_place(demo):
    winners = set()
    for seed in range(10):
        table = demo(seed=seed, cutShort=True)
        correct(table, MOTH, "HEALTH", 2)
        table.play("gm", "cut-short")
        winners.add(call_time(table, "objective").view.outcome.winner)
    assert winners == {"Brine Gate", "Cedar Veil"}


def test_a_forfeit_in_an_action_counts_as_down_in_the_ranking(demo):
    table = demo()
    result = call_time(table, "action", "FORFEIT")
    assert told(result) == ["TimedOut", "Forfeited", "KnockedOut", "ActionBegan"]
    assert [(each.figure, each.before, each.after) for each in result.events[1].figure_changes] == [
        ("health", 3, 0)
    ]
    assert (result.view.standings[-1].name, result.view.standings[-1].fraction) == ("Ash Lantern", "2/3")
    assert awaited(table) == [("action", TIDE)]


def test_a_forfeit_in_an_evasion_can_end_the_battle_and_its_export_verifies(demo):
    table = demo(*ONE_SUCCESS)
    for character in (HERON, WASP, BELL):
        correct(table, character, "HEALTH", 0)
    call_time(table, "action")
    call_time(table, "action")
    call_time(table, "action")
    attack = {"step": table.waiting_for[0].step, "character": MOTH, "target": TIDE, "technique": "Shuriken"}
    table.play("seat-1", "attack", attack)
    outcome = call_time(table, "evasion", "FORFEIT").view.table.outcome
    assert (outcome.winners, outcome.losers) == ([MOTH, OX], [TIDE, HERON, WASP, BELL])
    assert verify(RULESET, read_export(msgspec.json.encode(table.export()))).replayed


def test_an_export_with_an_objective_drawn_by_lot_verifies(demo):
    table = demo(cutShort=True)
    table.play("gm", "cut-short")
    winner = call_time(table, "objective").view.outcome.winner
    verdict = verify(RULESET, read_export(msgspec.json.encode(table.export())))
    assert (verdict.replayed, verdict.match.game.outcome.winner) == (True, winner)
