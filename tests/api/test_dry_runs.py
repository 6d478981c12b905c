"""A command that is tried out with some of its fields, and not played."""

from random import Random

import pytest

from hantei.registry import RULESETS
from tests.support.table import Table, bearer, ok, refused


def dry_run(table, seat, command, fields=None):
    return table.request(seat, "POST", "/dry-runs", json={"command": command, "input": fields})


def verdicts(action, field):
    (choice,) = (choice for choice in action["choices"] if choice["field"] == field)
    return {option["value"]: option["refusal"] and option["refusal"]["code"] for option in choice["options"]}


def test_options_are_judged_with_the_fields_filled_in_so_far(hantei):
    """In the demo, nobody starts next to an enemy, and everyone can throw."""
    table = Table.open(hantei, "ninja-three-way", demo=True, seed=1)
    punch, throw = (
        ok(dry_run(table, "seat-1", "attack", {"technique": each})) for each in ("Bare hands", "Shuriken")
    )
    assert (punch["allowed"], punch["refusal"]["code"], punch["example"]) == (False, "NOT_ADJACENT", None)
    assert verdicts(punch, "target")["character-3"] == "NOT_ADJACENT"
    assert verdicts(punch, "technique") == {"Shuriken": None, "Bare hands": "NOT_ADJACENT"}
    assert verdicts(throw, "target")["character-3"] is None

    aimed = ok(dry_run(table, "seat-1", "attack", {"target": "character-5"}))
    assert table.get("gm")["revision"] == 0
    assert (aimed["example"]["target"], aimed["example"]["technique"]) == ("character-5", "Shuriken")
    table.play("seat-1", "attack", aimed["example"])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_with_no_fields_it_is_the_listed_action(hantei, ruleset):
    table = Table.open(hantei, ruleset, demo=True, seed=4)
    table.play_at_random(Random(4), 5)
    for listed in table.get("seat-1", "/actions", params={"allowed": "true"})["actions"]:
        naming = {name: listed[name] for name in ("character", "step") if name in listed["example"]}
        assert ok(dry_run(table, "seat-1", listed["command"], naming)) == listed


@pytest.mark.parametrize(
    ("seat", "command", "fields", "code"),
    [
        ("seat-1", "place-bet", {"stake": 11}, "STAKE_TOO_HIGH"),
        (
            "seat-1",
            "place-bet",
            {"step": "step-9", "character": "character-1", "call": "CHO", "stake": 1},
            "STEP_NOT_OPEN",
        ),
        ("seat-1", "shake-cup", None, "ROLE_NOT_ALLOWED"),
        ("gm", "place-bet", {"stake": 1}, "NOT_NOW"),
    ],
)
def test_a_refusal_is_the_answers_verdict(hantei, seat, command, fields, code):
    table = Table.open(hantei, "cho-han", demo=True)
    table.play("gm", "shake-cup")
    action = ok(dry_run(table, seat, command, fields))
    assert (action["allowed"], action["refusal"]["code"]) == (False, code)


def test_a_malformed_request_is_refused(hantei):
    table = Table.open(hantei, "cho-han", demo=True)
    assert refused(dry_run(table, "gm", "shake")) == (404, "UNKNOWN_REQUEST")
    assert refused(dry_run(table, "gm", "note", ["text"])) == (422, "INVALID_INPUT")
    assert dry_run(table, "gm", "note", {"text": 5}).json()["errors"][0]["field"] == "text"


def test_graphql_gives_the_same(hantei):
    table = Table.open(hantei, "cho-han", demo=True)
    sent = '{command: "note", input: {text: "Hm."}}'
    query = f'{{ choHanDryRun(session: "{table.id}", input: {sent}) {{ example }} }}'
    answer = ok(hantei.http.post("/graphql", json={"query": query}, headers=bearer(table.tokens["gm"])))
    assert answer["data"]["choHanDryRun"] == {"example": {"text": "Hm."}}
