import pytest

from tests.support.table import Table, refused


def last_bet(table):
    """Play a round up to the bet that rolls the dice, and give that bet."""
    table.play("gm", "shake-cup")
    table.play_example("seat-2", "place-bet")
    return table.allowed("seat-1", "place-bet")[0]["example"]


def dice_of(result):
    return result["events"][-1]["dice"]


def rounds(table, count):
    return [dice_of(table.play("seat-1", "place-bet", last_bet(table))) for _ in range(count)]


def test_a_seed_gives_the_same_dice_and_marks_the_session(hantei):
    one, same, other = (Table.open(hantei, "cho-han", demo=True, seed=seed) for seed in (7, "7", 8))
    assert rounds(one, 6) == rounds(same, 6) != rounds(other, 6)
    assert one.tokens != same.tokens
    assert one.created["test"] is one.get("seat-1")["test"] is one.events("seat-1")[0]["test"] is True


def test_without_a_seed_each_session_has_its_own_secret(hantei):
    one, other = (Table.open(hantei, "cho-han", demo=True) for _ in range(2))
    assert one.get("seat-1")["secretHash"] == one.created["secretHash"] != other.created["secretHash"]
    assert refused(one.send("gm", "extend-script", {"dice": [6]})) == (409, "NOT_A_TEST_SESSION")


def test_a_script_that_runs_out_changes_nothing_and_can_be_extended(hantei):
    table = Table.open(hantei, "cho-han", demo=True, script={"dice": [6]})
    bet = last_bet(table)
    before = table.get("gm")
    assert refused(table.send("seat-1", "place-bet", bet)) == (409, "SCRIPT_EXHAUSTED")
    assert table.get("gm") == before
    table.play("gm", "extend-script", {"dice": [5]})
    assert dice_of(table.play("seat-1", "place-bet", bet)) == [6, 5]


def test_a_script_that_does_not_fit_can_be_replaced(hantei):
    table = Table.open(hantei, "cho-han", demo=True, script={"dice": [2, 7]})
    bet = last_bet(table)
    misfit = table.send("seat-1", "place-bet", bet)
    assert refused(misfit) == (409, "SCRIPT_MISFIT")
    assert "Item 2" in misfit.json()["detail"]
    table.play("gm", "extend-script", {"dice": [1, 1], "replace": True})
    assert dice_of(table.play("seat-1", "place-bet", bet)) == [1, 1]


def test_a_seed_takes_over_where_the_script_ends(hantei):
    scripted = Table.open(hantei, "cho-han", demo=True, seed=1, script={"dice": [6, 6]})
    assert rounds(scripted, 3) == [[6, 6], *rounds(Table.open(hantei, "cho-han", demo=True, seed=1), 2)]
    assert scripted.get("seat-1")["view"]["table"]["scriptLeft"] is None


def test_real_dice_are_asked_for_checked_and_labelled(hantei):
    table = Table.open(hantei, "cho-han", demo=True, realDice="REQUIRED")
    bet = last_bet(table)
    for faces, asked in (([], "2D6"), ([3], "1D6")):
        response = table.send("seat-1", "place-bet", bet | {"realDice": faces})
        assert refused(response) == (409, "DICE_NEEDED")
        assert response.json()["errors"] == [{"field": "realDice", "message": asked}]
    for faces, field in (([3, 7], "realDice[1]"), ([0, 1], "realDice[0]"), ([1, 2, 3], "realDice")):
        response = table.send("seat-1", "place-bet", bet | {"realDice": faces})
        assert (response.status_code, response.json()["errors"][0]["field"]) == (422, field)
    result = table.play("seat-1", "place-bet", bet | {"realDice": [3, 6]})
    assert dice_of(result) == [3, 6]
    assert table.events("seat-2", after=f"{result['revision']}.0")[0]["type"] == "RealDiceEntered"


@pytest.mark.parametrize(("mode", "status"), [("OFF", 409), ("ALLOWED", 200)])
def test_real_dice_are_the_sessions_choice(hantei, mode, status):
    table = Table.open(hantei, "cho-han", demo=True, realDice=mode)
    assert len(rounds(table, 1)[0]) == 2
    assert table.send("seat-1", "place-bet", last_bet(table) | {"realDice": [1, 2]}).status_code == status
