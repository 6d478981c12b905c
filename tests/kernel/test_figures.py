"""`figureChanges`, at a chō-han table where Oryu and Ichi start with 10 coins, and the dice fall even."""

import pytest

from examples import cho_han
from examples.cho_han import betting
from hantei import open_table
from hantei.kernel import EVERYONE, GM

ORYU, ICHI = "character-1", "character-2"


def bet_on_both_sides():
    table = open_table(cho_han.RULESET, demo=True, script={"dice": [2, 4]})
    table.play("gm", "shake-cup")
    table.play("seat-1", "place-bet", {"step": "step-1", "character": ORYU, "call": "CHO", "stake": 3})
    table.play("seat-2", "place-bet", {"step": "step-1", "character": ICHI, "call": "HAN", "stake": 4})
    return table


def changes(events):
    return [
        (event.type, each.character, each.figure, each.before, each.after)
        for event in events
        for each in event.figure_changes
    ]


def test_each_change_goes_out_once_with_the_event_that_follows_it():
    assert changes(bet_on_both_sides().events("seat-1")) == [
        ("BetSettled", ORYU, "coins", 10, 13),
        ("BetSettled", ICHI, "coins", 10, 6),
    ]


def test_an_undo_tells_the_way_back():
    undone = changes(bet_on_both_sides().play("gm", "undo").events)
    assert [change[1:] for change in undone] == [(ORYU, "coins", 13, 10), (ICHI, "coins", 6, 10)]


@pytest.mark.parametrize("public_last", [True, False])
def test_a_change_goes_with_a_public_event_whichever_comes_first(monkeypatch, public_last):
    def lift_cup(game, table, bets):
        game.gambler(ORYU).coins += 1
        table.emit("CH-3", betting.BetSealed(ORYU, "Oryu"), to=GM)
        if public_last:
            table.emit("CH-3", betting.CupShaken(), to=EVERYONE)

    monkeypatch.setattr(betting, "lift_cup", lift_cup)
    table = bet_on_both_sides()
    told = [("CupShaken" if public_last else "BetSealed", ORYU, "coins", 10, 11)]
    assert changes(table.events("seat-1")) == changes(table.events("gm")) == told
