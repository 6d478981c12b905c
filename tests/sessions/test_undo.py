from random import Random

import pytest

from tests.support.rulesets import ALL_RULESETS
from tests.support.table import Table, refused


def test_a_player_takes_back_only_their_own_latest_command(table):
    table.play_example("seat-1", "place-bet")
    assert refused(table.send("seat-2", "undo")) == (409, "CANNOT_TAKE_BACK")
    assert refused(table.send("seat-1", "undo", {"count": 2})) == (409, "CANNOT_TAKE_BACK")
    assert table.play("seat-1", "undo")["view"]["gamblers"][0]["bet"] is None
    assert refused(table.send("seat-1", "undo")) == (409, "CANNOT_TAKE_BACK")
    table.play_example("seat-1", "place-bet")
    table.play("seat-2", "note", {"text": "Too late now."})
    assert refused(table.send("seat-1", "undo")) == (409, "CANNOT_TAKE_BACK")


def test_the_gm_undoes_a_reveal_in_public_and_chance_goes_on(hantei):
    table = Table.open(hantei, "cho-han", demo=True, script={"dice": [1, 1, 2, 3]})
    table.play("gm", "shake-cup")
    table.play_example("seat-2", "place-bet")
    bet = table.allowed("seat-1", "place-bet")[0]["example"]
    assert table.play("seat-1", "place-bet", bet)["view"]["gamblers"][0]["coins"] == 11
    assert refused(table.send("seat-1", "undo")) == (409, "CANNOT_TAKE_BACK")

    assert table.play("gm", "undo")["view"]["gamblers"][0]["coins"] == 10
    log = table.events("seat-2")
    assert [event["type"] for event in log[-2:]] == ["BetSettled", "Undone"]
    assert log[-1]["revisions"] == [3]
    assert refused(table.send("seat-1", "place-bet", bet)) == (409, "STEP_NOT_OPEN")
    assert table.play_example("seat-1", "place-bet")["events"][-1]["dice"] == [2, 3]


def test_undo_reaches_25_commands_back_and_no_further(hantei):
    table = Table.open(hantei, "cho-han")
    assert refused(table.send("gm", "undo")) == (409, "NOTHING_TO_UNDO")
    for number in range(27):
        table.play("gm", "add-gambler", {"name": f"G{number}", "seat": "gm"})
    late = table.add_seat("Seats are not undone")
    assert len(table.play("gm", "undo", {"count": 20})["view"]["gamblers"]) == 7
    assert refused(table.send("gm", "undo", {"count": 6})) == (409, "NOTHING_TO_UNDO")
    assert len(table.play("gm", "undo", {"count": 5})["view"]["gamblers"]) == 2
    assert table.get(late)["view"]["table"]["undoDepth"] == 0


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_undo_restores_the_characters_of_every_ruleset(hantei, ruleset):
    def characters():
        view = table.get("seat-1")["view"]
        return view.get("characters") or view["gamblers"]

    table = Table.open(hantei, ruleset, demo=True, seed=3)
    before = characters()
    table.play_at_random(Random(3), 20)
    table.play("gm", "undo", {"count": table.get("gm")["revision"]})
    assert characters() == before


def test_a_card_sealed_before_a_handover_is_not_given_away_or_restored(hantei):
    def hand(seat):
        return table.get(seat)["view"]["characters"][0]["hand"]

    table = Table.open(hantei, "sword-world-pbc", demo=True)
    aldo, dealt = table.get("gm")["view"]["characters"][0]["id"], hand("seat-1")
    table.play_example("gm", "call-opposed-check")
    table.play_example("seat-1", "play-cards")
    table.play("gm", "assign-character", {"character": aldo, "seat": "gm"})
    assert hand("gm") == dealt
    table.play("gm", "undo")
    assert hand("seat-1") == dealt
    assert "seat-1" in [wait["seat"] for wait in table.get("gm")["waitingFor"] if not wait["optional"]]


@pytest.mark.parametrize(
    ("ruleset", "beginning", "answer"),
    [
        ("cho-han", "shake-cup", "place-bet"),
        ("lost-worlds", "note", "seal-move"),
        ("sword-world-pbc", "call-opposed-check", "play-cards"),
    ],
)
def test_the_gm_cannot_answer_a_sealed_move_see_it_undo_and_answer_again(hantei, ruleset, beginning, answer):
    def awaited():
        return [wait["seat"] for wait in table.get("gm")["waitingFor"] if not wait["optional"]]

    table = Table.open(hantei, ruleset, demo=True, seed=1)
    table.play("gm", "assign-character", {"character": "character-2", "seat": "gm"})
    table.play_example("gm", beginning)
    table.play_example("seat-1", answer)
    assert awaited() == ["gm"]
    table.play_example("gm", answer)
    table.play("gm", "undo")
    assert sorted(awaited()) == ["gm", "seat-1"]
