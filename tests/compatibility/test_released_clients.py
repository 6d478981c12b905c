"""A client generated from the released contract raises on an event type, enum value or null that it lacks.

So a game that is played with released commands alone must not be answered with one.
"""

import json
from functools import cache
from random import Random

import jsonschema_rs
import pytest
from msgspec import to_builtins

from hantei.conformance.player import choose
from hantei.engine import journal
from hantei.engine.local import LocalTable
from hantei.engine.opening import opening_type
from hantei.kernel import Refused, read_as
from hantei.kernel.records.model import kebab
from hantei.kernel.requests.actions import as_input
from hantei.registry import RULESETS
from tests.compatibility.release import BASELINE

GAMES, MOVES = 2, 60
UNAVOIDABLE = {"EffectLocked"}
"""No released event can say that a GM's correction took an effect away."""
RELEASED = json.loads((BASELINE / "openapi.json").read_text("utf-8"))
SCHEMAS = RELEASED["components"]["schemas"]


@cache
def validator():
    """Of `{name of a schema: value}`. Compiling one for each schema would take far longer."""
    named = {name: {"$ref": f"#/components/schemas/{name}"} for name in SCHEMAS}
    return jsonschema_rs.Draft202012Validator({"properties": named, "components": RELEASED["components"]})


def name_of(message):
    return message["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]


def released_fields(name, sent):
    """As an old client would send it, or None if it could not."""
    sent = {field: value for field, value in sent.items() if field in SCHEMAS[name]["properties"]}
    return sent if validator().is_valid({name: sent}) else None


def surprises(result_name, result):
    event_name = result_name.replace("CommandResult", "Event")
    known = {each["$ref"] for each in SCHEMAS[event_name]["oneOf"]}
    types = {SCHEMAS[name := each.rpartition("/")[2]]["properties"]["type"]["const"]: name for each in known}
    for event in result["events"]:
        if event["type"] in types:
            yield from faults(types[event["type"]], event)
        elif event["type"] not in UNAVOIDABLE:
            yield event["type"]
    yield from faults(result_name, result | {"events": []})


def faults(name, value):
    return (
        f"{error.instance_path}: {error.message[:80]}" for error in validator().iter_errors({name: value})
    )


def surprises_in_a_game(ruleset, seed):
    rng = Random(seed)
    options = to_builtins(ruleset.playtest.options(rng))
    creation = SCHEMAS[name_of(RELEASED["paths"][f"/api/v1/{ruleset.id}/sessions"]["post"]["requestBody"])]
    options = released_fields(
        creation["properties"]["options"]["anyOf"][0]["$ref"].rpartition("/")[2], options
    )
    opening = read_as(opening_type(ruleset), {"demo": True, "seed": seed, "options": options})
    table = LocalTable(*journal.opened(ruleset, opening), [], "en")
    for _ in range(5 * MOVES):  # Commands that the release lacks are passed over.
        if table.revision == MOVES:
            break
        if not (chosen := choose(table._timeline.match, rng, aside=rng.random() < 0.25)):
            continue
        seat, name = chosen[0], kebab(type(chosen[1]).__name__)
        route = RELEASED["paths"].get(f"/api/v1/{ruleset.id}/sessions/{{id}}/commands/{name}")
        sent = route and released_fields(name_of(route["post"]["requestBody"]), as_input(chosen[1]))
        if sent is None:
            continue
        try:
            result = json.loads(json.dumps(to_builtins(table.play(seat, name, sent))))
        except Refused:
            continue
        yield from (
            f"{name}: {each}" for each in surprises(name_of(route["post"]["responses"]["200"]), result)
        )
    assert table.revision > 5


@pytest.mark.parametrize("ruleset", RULESETS)
def test_released_commands_are_answered_as_the_released_contract_says(ruleset):
    assert {each for seed in range(GAMES) for each in surprises_in_a_game(RULESETS[ruleset], seed)} == set()
