"""A tester reads a session's state, edits it, and opens another session from it."""

from random import Random

import pytest

from tests.support.rulesets import ALL_RULESETS
from tests.support.table import Table, bearer, ok, refused

SESSIONS = "/api/v1/cho-han/sessions"


@pytest.fixture
def state(hantei):
    table = Table.open(hantei, "cho-han", demo=True, seed=1)
    table.play("gm", "shake-cup")
    return table.get("gm", "/state")


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_a_session_from_a_state_looks_the_same_and_with_a_seed_plays_alike(hantei, ruleset):
    original = Table.open(hantei, ruleset, demo=True, seed=2)
    original.play_at_random(Random(2), 9)
    state = original.get("gm", "/state")
    copies = [Table.open(hantei, ruleset, state=state, seed=7) for _ in range(2)]
    for seat in original.tokens:
        before, after = (table.get(seat) for table in (original, copies[0]))
        assert after["view"] | {"table": None} == before["view"] | {"table": None}
        assert after["view"]["table"]["waitingFor"] == before["view"]["table"]["waitingFor"]
    for copy in copies:
        copy.play_at_random(Random(3), 9)
    assert copies[0].get("gm", "/state") == copies[1].get("gm", "/state") != state
    ok(hantei.http.post(f"/api/v1/{ruleset}/imports", json=copies[0].get("gm", "/export")))


def test_an_edited_state_is_played_on_from_with_scripted_dice(hantei, state):
    rich, poor = state["game"]["gamblers"]
    rich["coins"], poor["coins"] = 19, 1
    table = Table.open(hantei, "cho-han", state=state, script={"dice": [2, 5]})
    table.play_example("seat-1", "place-bet", call="HAN", stake=19)
    view = table.play_example("seat-2", "place-bet", call="CHO")["view"]
    assert [gambler["coins"] for gambler in view["gamblers"]] == [38, 0]


def test_it_is_a_test_session_for_ever(hantei, state):
    table = Table.open(hantei, "cho-han", state=state)
    ok(table.request("gm", "POST", "/close"))
    copy = ok(hantei.http.post("/api/v1/cho-han/imports", json=table.get("gm", "/export")))
    assert (table.created["test"], copy["test"]) == (True, True)


def test_only_the_gm_of_a_test_session_reads_it(hantei, table):
    assert refused(table.request("gm", "GET", "/state")) == (409, "NOT_A_TEST_SESSION")
    seeded = Table.open(hantei, "cho-han", demo=True, seed=1)
    assert refused(seeded.request("seat-1", "GET", "/state")) == (403, "ROLE_NOT_ALLOWED")


def test_each_malformed_field_is_named(hantei, state):
    first, second = state["game"]["gamblers"]
    first["coins"], second["purse"] = "many", 3
    problem = hantei.http.post(SESSIONS, json={"state": state}).json()
    assert [error["field"] for error in problem["errors"]] == [
        "state.game.gamblers[0].coins",
        "state.game.gamblers[1].purse",
    ]


def test_each_broken_rule_is_named(hantei, state):
    first, second = state["game"]["gamblers"]
    first["seat"], second["coins"] = "seat-9", 11
    response = hantei.http.post(SESSIONS, json={"state": state})
    assert refused(response) == (422, "BAD_STATE")
    assert "has no seat: seat-9" in response.text
    assert "coins are not conserved" in response.text


def test_a_new_id_does_not_repeat_one_that_the_tester_wrote(hantei, state):
    state["game"] |= {"steps": [], "gamblers": [state["game"]["gamblers"][0] | {"id": "character-3"}]}
    table = Table.open(hantei, "cho-han", state=state)
    gamblers = table.play("gm", "add-gambler", {"name": "Ran", "seat": "gm"})["view"]["gamblers"]
    assert [gambler["id"] for gambler in gamblers] == ["character-3", "character-4"]


def test_graphql_gives_and_takes_the_same_state(hantei, state):
    create = "mutation($state: JSON) { choHanCreateSession(input: {state: $state, seed: 1}) { id token } }"
    created = ok(hantei.http.post("/graphql", json={"query": create, "variables": {"state": state}}))
    session = created["data"]["choHanCreateSession"]
    read = {"query": f'{{ choHanState(session: "{session["id"]}") {{ state }} }}'}
    answer = ok(hantei.http.post("/graphql", json=read, headers=bearer(session["token"])))
    assert answer["data"]["choHanState"]["state"] == state


def test_an_import_with_a_seed_plays_alike_and_one_without_does_not(hantei, table):
    ok(table.request("gm", "POST", "/close"))
    export = table.get("gm", "/export")

    def rolled(**chance):
        copy = Table(hantei, "cho-han", ok(hantei.http.post("/api/v1/cho-han/imports", json=export | chance)))
        return copy.created["test"], copy.play("gm", "roll", {"command": "40D6"})["events"][0]["text"]

    assert rolled(seed=5) == rolled(seed=5) != rolled(seed=6)
    assert rolled(script={"dice": [1] * 40})[1].endswith("40")
    assert (rolled(seed=5)[0], rolled()[0]) == (True, False)
    assert rolled() != rolled()


def test_a_scripted_demo_deals_alike_every_time(hantei):
    tables = [Table.open(hantei, "sword-world-pbc", demo=True, script={}) for _ in range(2)]
    assert tables[0].get("gm", "/state") == tables[1].get("gm", "/state")
