"""A table in process answers as a server does, and the two exchange their exports."""

import json
import subprocess
import sys
from random import Random

import msgspec
import pytest

import hantei as package
from examples import cho_han
from examples.cho_han.betting import BetSettled, PlaceBet
from hantei import import_table, open_table
from hantei.kernel import Refused
from tests.support.rulesets import ALL_RULESETS
from tests.support.table import Table, ok


def plain(value):
    return json.loads(json.dumps(msgspec.to_builtins(value)))


def timeless(events):
    return [event | {"at": None} for event in events]


def code_of(attempt):
    with pytest.raises(Refused) as raised:
        attempt()
    return raised.value.reason.code


def moves(table, rng, count):
    """The examples of allowed actions, each played before the next is chosen."""
    for _ in range(count):
        offered = [(seat.id, action) for seat in table.seats for action in table.actions(seat.id)]
        ways_on = [(seat, action) for seat, action in offered if action.allowed and not action.aside]
        seat, action = rng.choice([each for each in ways_on if each[1].step] or ways_on)
        yield seat, action.command, action.example


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_every_answer_is_what_rest_gives(hantei, ruleset):
    local = open_table(ALL_RULESETS[ruleset], demo=True, seed=1)
    served = Table.open(hantei, ruleset, demo=True, seed=1)
    for move in [("seat-1", "roll", {"command": "S2D6"}), ("gm", "note", {"text": "…"}), ("gm", "undo", {})]:
        local.play(*move), served.play(*move)
    for move in moves(local, Random(1), 12):
        ours, theirs = plain(local.play(*move)), served.play(*move)
        assert ours | {"events": timeless(ours["events"])} == theirs | {"events": timeless(theirs["events"])}
    for seat in served.tokens:
        assert plain(local.view(seat)) == served.get(seat)["view"]
        assert plain(local.actions(seat)) == served.get(seat, "/actions")["actions"]
        assert timeless(plain(local.events(seat))) == timeless(served.events(seat))
    assert local.state() == served.get("gm", "/state")


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_its_export_imports_into_a_server_and_comes_back(hantei, ruleset, seed):
    local = open_table(ALL_RULESETS[ruleset], demo=True, seed=seed)
    for move in moves(local, Random(2), 2):
        local.play(*move)
    served = Table(
        hantei, ruleset, ok(hantei.http.post(f"/api/v1/{ruleset}/imports", json=plain(local.export())))
    )
    ok(served.request("gm", "POST", "/close"))
    back = import_table(served.request("gm", "GET", "/export").text, ruleset=ALL_RULESETS[ruleset])

    told = [(event.text, event.actor, event.at) for event in local.events("seat-1")]
    assert [(event.text, event.actor, event.at) for event in back.events("seat-1")][: len(told)] == told
    assert plain(back.view("seat-1")) | {"table": None} == plain(local.view("seat-1")) | {"table": None}
    assert local.play("gm", "note", {"text": "Exporting did not close it."}).revision == 3


@pytest.fixture
def table():
    """Chō-han with the cup down on a 2 and a 5, and then on two ones."""
    table = open_table(cho_han.RULESET, demo=True, script={"dice": [2, 5, 1, 1]})
    table.play("gm", "shake-cup")
    return table


def bet(table, call, stake):
    wait = table.waiting_for[0]
    return table.play(wait.seat, PlaceBet(wait.step, wait.character, call, stake))


def test_answers_are_the_rulesets_own_records(table):
    bet(table, "HAN", 3)
    result = bet(table, "CHO", 4)
    assert [gambler.coins for gambler in result.view.gamblers] == [13, 6]
    settled = result.events[-1]
    assert isinstance(settled, BetSettled)
    assert (settled.type, settled.rule, settled.actor, settled.dice) == (
        "BetSettled",
        "CH-3",
        "seat-2",
        [2, 5],
    )
    assert table.events("gm", after=result.events[0].cursor) == result.events[1:]


def test_a_refusal_is_raised_and_changes_nothing(table):
    before = table.state()
    assert code_of(lambda: bet(table, "HAN", 11)) == "STAKE_TOO_HIGH"
    assert code_of(lambda: bet(table, "HAN", 0)) == "INVALID_INPUT"
    assert code_of(lambda: table.play("seat-1", "shake-cup")) == "ROLE_NOT_ALLOWED"
    assert code_of(lambda: table.events("seat-9")) == "UNKNOWN_SEAT"
    assert code_of(lambda: table.events("gm", after=3)) == "INVALID_INPUT"
    assert code_of(lambda: open_table("twenty-d", language="jp")) == "INVALID_INPUT"
    assert code_of(lambda: open_table("chess")) == "UNKNOWN_RULESET"
    with pytest.raises(Refused, match="Did you mean place-bet"):
        table.play("seat-1", "place_bet")
    assert (table.state(), table.revision) == (before, 1)


def test_a_fork_goes_its_own_way_with_the_chance_that_lay_ahead(table):
    bet(table, "HAN", 3)
    bet(table, "HAN", 3)
    earlier = table.fork(revision=1)
    bet(earlier, "CHO", 5)
    assert [gambler.coins for gambler in bet(earlier, "CHO", 5).view.gamblers] == [5, 5]
    assert [gambler.coins for gambler in table.view("gm").gamblers] == [13, 13]
    assert import_table(earlier.export(), ruleset=cho_han.RULESET).state()["game"]["house"] == 10


def test_a_table_opens_from_an_edited_state_in_japanese(table):
    state = table.state()
    first, second = state["game"]["gamblers"]
    first["coins"], second["coins"] = 19, 1
    edited = open_table(cho_han.RULESET, state=state, seed=1, language="ja")
    assert bet(edited, "CHO", 19).events[0].text.endswith("が張りました。")


def test_seats_are_added_and_queries_answered():
    table = open_table("lost-worlds")
    assert table.add_seat("Kenji").id == "seat-1"
    assert table.add_seat("Mika", "SPECTATOR").role == "SPECTATOR"
    assert code_of(lambda: table.add_seat("Usurper", "GM")) == "INVALID_INPUT"
    assert open_table(cho_han.RULESET).ask("gm", "streak", {"wins": 3}).fraction == "1/8"


def test_playing_imports_neither_the_web_stack_nor_redis():
    script = (
        "import sys, hantei; hantei.open_table('lost-worlds', demo=True, seed=1).export();"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "msgspec" in loaded.split()
    assert not {"asyncio", "graphql", "redis", "starlette", "strawberry", "uvicorn"} & set(loaded.split())


def test_every_public_name_is_there():
    assert all(getattr(package, name) for name in package.__all__)
