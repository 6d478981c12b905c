from dataclasses import replace

import pytest

from hantei import open_table
from hantei.conformance import simulate
from hantei.kernel import Refused
from tests.kernel import brawl

ANN, BO = "character-1", "character-2"
WEAK = [{"figure": "MIGHT", "amount": -2}]


@pytest.fixture
def table():
    return open_table(brawl.BRAWL, demo=True, seed=1)


def give(table, name, **status):
    return table.play("gm", "add-status", {"character": ANN, "status": {"name": name, **status}})


def hit(table, seat="seat-2", character=BO):
    return [event.text for event in table.play(seat, "hit", {"character": character}).events]


def anns(table, seat="gm"):
    return [(each.name, each.duration) for each in table.view(seat).characters[0].statuses]


def test_a_status_runs_down_and_ends_with_an_event(table):
    told = give(table, "Sleep", duration=2, effects=["CANNOT_HIT"], modifiers=WEAK).events
    assert [event.text for event in told] == ["Ann is under Sleep (2 blows, cannot hit, might -2)."]
    assert [each.refusal.code for each in table.actions("seat-1") if each.command == "hit"] == ["ASLEEP"]
    assert (hit(table), anns(table)) == (["Bo hits for 3."], [("Sleep", 1)])
    assert (hit(table), anns(table)) == (["Bo hits for 3.", "Sleep wears off Ann."], [])
    assert hit(table, "seat-1", ANN) == ["Ann hits for 3."]


def test_only_its_own_unit_runs_it_down_and_a_longer_time_ends_it(table):
    give(table, "Dazed", duration=9)
    give(table, "Cold", duration=2, unit="NIGHT")
    give(table, "Cursed")
    hit(table)
    assert anns(table) == [("Dazed", 8), ("Cold", 2), ("Cursed", None)]
    table.play("gm", "rest")
    assert anns(table) == [("Cold", 1), ("Cursed", None)]


def test_a_namesake_replaces_and_other_statuses_add_up(table):
    for name in ("Poison", "ＰＯＩＳＯＮ", "Fever"):
        give(table, name, modifiers=WEAK)
    assert hit(table, "seat-1", ANN) == ["Ann hits for -1."]


@pytest.mark.parametrize(("audience", "knowing"), [("GM", {"gm"}), ("OWNER", {"gm", "seat-1"})])
def test_a_secret_status_is_known_only_to_its_audience(table, audience, knowing):
    give(table, "Marked", duration=1, audience=audience)
    seats = ("gm", "seat-1", "seat-2")
    assert {seat for seat in seats if anns(table, seat)} == knowing
    hit(table)
    assert {seat for seat in seats if any("Status" in each.type for each in table.events(seat))} == knowing


def test_what_a_secret_status_does_is_seen_without_its_name_or_duration(table):
    give(table, "Curse", duration=1, modifiers=WEAK, audience="GM")
    assert anns(table, "seat-1") == [("Unknown status", None)]
    assert hit(table, "seat-1", ANN) == ["Ann hits for 1.", "Unknown status wears off Ann."]
    assert "Curse" not in str(table.events("seat-1"))
    assert not table.view("seat-1").table.can_take_back


def test_making_a_status_secret_tells_everyone_that_the_public_one_is_gone(table):
    give(table, "Marked")
    give(table, "Marked", audience="GM")
    assert table.events("seat-2")[-1].text == "Ann is rid of Marked."


def test_only_the_gm_removes_one_and_by_its_name(table):
    give(table, "Sleep", nameJa="眠り")
    for seat, name, code in (("seat-1", "Sleep", "ROLE_NOT_ALLOWED"), ("gm", "Slep", "UNKNOWN_STATUS")):
        with pytest.raises(Refused) as refused:
            table.play(seat, "remove-status", {"character": ANN, "name": name})
        assert refused.value.reason.code == code
    table.play("gm", "remove-status", {"character": ANN, "name": "眠り"})
    assert anns(table) == []


def test_the_seventeenth_is_refused(table):
    for number in range(16):
        give(table, f"Status {number}")
    give(table, "Status 3", duration=5)
    with pytest.raises(Refused, match="16 statuses"):
        give(table, "One more")


def test_random_play_scrambles_the_secrets_and_finds_no_leak():
    report = simulate(brawl.BRAWL, games=30)
    assert report.faults == []
    assert report.scrambles


@pytest.mark.parametrize("leak", ["statuses", "hidden"])
def test_a_view_that_leaks_them_is_caught(leak):
    def look(game, table):
        view = brawl.look(game, table)
        if leak == "hidden":
            view.house_rules = [str(len(game.hidden))]
        else:
            view.house_rules = [status.name for each in game.brawlers for status in each.statuses]
        return view

    assert "secret" in simulate(replace(brawl.BRAWL, look=look), games=30).faults[0]
