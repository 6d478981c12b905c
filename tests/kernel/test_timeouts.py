"""`time-out`, at a chō-han table where Oryu and Ichi have yet to bet. The default bet is one coin."""

from dataclasses import replace

import pytest

from examples import cho_han
from hantei import import_table, open_table
from hantei.kernel import Refused

ORYU, ICHI = "character-1", "character-2"
ON_ORYU = {"step": "step-1", "character": ORYU}


def shaken(ruleset=cho_han.RULESET, **arguments):
    table = open_table(ruleset, demo=True, **arguments)
    table.play("gm", "shake-cup")
    return table


def test_the_default_move_is_made_for_the_absentee_alone():
    table = shaken(seed=1)
    timed_out, sealed = table.play("gm", "time-out", ON_ORYU).events
    assert (timed_out.seat, timed_out.timed_out_character, timed_out.by_clock) == ("seat-1", ORYU, False)
    assert (timed_out.text, sealed.text) == ("Time was called on Oryu: the default move.", "Oryu has bet.")
    assert [wait.character for wait in table.waiting_for] == [ICHI]
    assert table.view("seat-1").gamblers[0].bet.stake == 1


def test_a_sealed_default_varies_and_looks_the_same_to_everyone_else():
    calls, seen = set(), set()
    for seed in range(12):
        table = shaken(seed=seed)
        table.play("gm", "time-out", ON_ORYU)
        calls.add(table.view("seat-1").gamblers[0].bet.call)
        seen |= {
            (*(event.text for event in table.events(seat)), table.view(seat).gamblers[0].bet)
            for seat in ("gm", "seat-2")
        }
    assert (calls, len(seen)) == ({"CHO", "HAN"}, 1)


def test_choosing_the_default_uses_up_no_script():
    table = shaken(script={"dice": [2, 5]})
    table.play("gm", "time-out", ON_ORYU)
    assert table.play("gm", "time-out", {"step": "step-1"}).events[-1].dice == [2, 5]


def test_a_table_that_takes_only_real_dice_rolls_for_an_absentee():
    table = shaken(real_dice="REQUIRED")
    table.play("gm", "time-out", ON_ORYU)
    table.play("gm", "time-out", {"step": "step-1"})
    assert {gambler.coins for gambler in table.view("gm").gamblers} <= {9, 11}


@pytest.mark.parametrize(
    ("seat", "fields", "code"),
    [
        ("seat-2", ON_ORYU, "ROLE_NOT_ALLOWED"),
        ("gm", {"step": "step-2"}, "STEP_NOT_OPEN"),
        ("gm", {"step": "step-1"}, "WHOSE_TIMEOUT"),
        ("gm", ON_ORYU | {"onTimeout": "FORFEIT"}, "NO_FORFEIT"),
    ],
)
def test_refusals(seat, fields, code):
    with pytest.raises(Refused) as refused:
        shaken().play(seat, "time-out", fields)
    assert refused.value.reason.code == code


def test_someone_who_has_answered_cannot_be_timed_out():
    table = shaken()
    table.play("seat-1", "place-bet", ON_ORYU | {"call": "CHO", "stake": 5})
    with pytest.raises(Refused):
        table.play("gm", "time-out", ON_ORYU)
    assert table.view("seat-1").gamblers[0].bet.stake == 5


def test_a_ruleset_that_states_no_default_plays_the_example():
    table = shaken(replace(cho_han.RULESET, waits=()))
    (action,) = (each for each in table.actions("seat-1", allowed=True) if each.command == "place-bet")
    table.play("gm", "time-out", ON_ORYU)
    bet = table.view("seat-1").gamblers[0].bet
    assert (bet.call, bet.stake) == (action.example["call"], action.example["stake"])


def test_an_export_verifies_though_a_later_release_has_another_default():
    def bolder(view, wait, rng):
        return cho_han.betting.PlaceBet(wait.step, wait.character, cho_han.state.Call.CHO, stake=7)

    table = shaken()
    table.play("gm", "time-out", ON_ORYU)
    table.play("gm", "time-out", {"step": "step-1"})
    later = replace(cho_han.RULESET, waits=(replace(cho_han.betting.BET, default=bolder),))
    assert import_table(table.export(), ruleset=later).view("gm").gamblers == table.view("gm").gamblers
