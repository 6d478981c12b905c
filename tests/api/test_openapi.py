"""What the OpenAPI documents tell people and generators."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from importlib.resources import files

import jsonschema_rs
import pytest

from hantei import open_table
from hantei.api.contracts import flat_document, openapi_document
from hantei.conformance.tour import SEED, tour
from hantei.registry import RULESETS
from tests.support.rulesets import ALL_RULESETS
from tests.support.table import Table

DUEL = {"lost-worlds": RULESETS["lost-worlds"]}
DOCUMENTS = {
    "whole": cache(lambda: openapi_document(ALL_RULESETS)),
    "duel": cache(lambda: openapi_document(DUEL, one_game=True)),
    "flat": cache(lambda: flat_document(DUEL)),
}


def faults(document, schema, value):
    validator = jsonschema_rs.Draft202012Validator(schema | {"components": document["components"]})
    return [error.message[-200:] for error in validator.iter_errors(value)]


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def operations_of(document):
    return [operation for item in document["paths"].values() for operation in item.values()]


def examples_in(document):
    """Each schema of a body or a path's parameter, with its example."""
    shared = document["components"]
    for response in shared["responses"].values():
        yield from ((each["schema"], each["example"]) for each in response["content"].values())
    for operation in operations_of(document):
        yield from ((p["schema"], p["example"]) for p in operation["parameters"] if p.get("in") == "path")
        if "requestBody" in operation:
            body = operation["requestBody"]["content"]["application/json"]
            yield body["schema"], body["example"]
        for answer in (
            each for r in operation["responses"].values() for each in r.get("content", {}).values()
        ):
            if "x-frame" in answer:
                yield answer["x-frame"], json.loads(answer["example"].partition("data: ")[2])
            elif "example" in answer:
                yield answer["schema"], answer["example"]
            else:
                name = answer["examples"]["example"]["$ref"].rpartition("/")[2]
                yield answer["schema"], shared["examples"][name]["value"]


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_every_operation_has_a_summary_and_examples_that_fit(kind):
    """Where the example of a field with a pattern does not fit, give the field `Meta(examples=[…])`."""
    document = DOCUMENTS[kind]()
    assert all(0 < len(operation["summary"]) <= 60 for operation in operations_of(document))
    schemas, examples = zip(*examples_in(document), strict=True)
    assert faults(document, {"prefixItems": list(schemas)}, list(examples)) == []


def test_the_examples_are_real_where_a_demo_gives_them(hantei):
    paths = DOCUMENTS["duel"]()["paths"]
    seal = paths["/api/v1/lost-worlds/sessions/{id}/commands/seal-move"]["post"]
    assert seal["summary"] == "Seal a move"
    table = Table.open(hantei, "lost-worlds", demo=True)
    assert table.play("seat-1", "seal-move", seal["requestBody"]["content"]["application/json"]["example"])


def test_the_example_of_every_query_that_needs_no_session_is_answered(hantei):
    for path, item in DOCUMENTS["whole"]()["paths"].items():
        if re.fullmatch(rf"/api/v1/(dice/roll|({'|'.join(RULESETS)})/queries/.*)", path):
            example = item["post"]["requestBody"]["content"]["application/json"]["example"]
            assert hantei.http.post(path, json=example).status_code == 200, (path, example)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_tour_leads_to_most_commands(ruleset):
    found = tour(RULESETS[ruleset])
    assert len(found) > 0.7 * len(RULESETS[ruleset].commands)
    turns = max(found.values(), key=len)
    table = open_table(ruleset, demo=True, seed=SEED)
    assert [table.play(*turn).revision for turn in turns][-1] == len(turns) > 1


def test_the_document_is_the_same_in_another_process():
    code = (
        "import json, hantei.registry as r, hantei.api.contracts as c;"
        "print(json.dumps(c.openapi_document(r.load('lost-worlds'), one_game=True)))"
    )
    other = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert other.decode().strip() == json.dumps(DOCUMENTS["duel"]())


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_an_answer_may_hold_what_a_later_release_adds_and_an_input_may_not(kind):
    document = DOCUMENTS[kind]()
    answer = document["components"]["examples"]["LostWorldsCommandResult"]["value"]
    later = answer["events"][0] | {"type": "Eclipsed", "moons": 2}
    assert faults(document, named("LostWorldsEvent"), later) == []
    assert faults(document, named("LostWorldsEvent"), {"type": "Eclipsed"}) != []
    assert faults(document, named("Seat"), answer["view"]["table"]["me"] | {"role": "JUDGE"}) == []
    assert faults(document, named("AddSeatInput"), {"name": "Aldo", "role": "JUDGE"}) != []
    problem = document["components"]["responses"]["Problem"]["content"]["application/problem+json"]
    assert faults(document, problem["schema"], problem["example"] | {"code": "MOON_TOO_FULL"}) == []


def test_a_known_event_cannot_pass_for_an_unknown_one():
    document = DOCUMENTS["duel"]()
    noted = document["components"]["examples"]["LostWorldsCommandResult"]["value"]["events"][0]
    assert faults(document, named("LostWorldsEvent"), noted | {"type": "TimedOut"}) != []
    mapping = document["components"]["schemas"]["LostWorldsEvent"]["discriminator"]["mapping"]
    assert mapping.keys() == RULESETS["lost-worlds"].events.keys()


def test_every_code_in_the_source_is_listed():
    source = "".join(path.read_text("utf-8") for path in files("hantei").rglob("*.py"))
    written = set(re.findall(r'= Reason\(\s*"([A-Z_]+)"', source))
    assert {"NO_SUCH_ROUTE", "NOT_YOUR_CHARACTER"} < written
    assert written - set(DOCUMENTS["whole"]()["components"]["schemas"]["RefusalCode"]["enum"]) == set()


def test_the_flat_document_has_no_union_and_requires_of_an_event_only_what_all_have():
    document = DOCUMENTS["flat"]()
    assert set(document["components"]["schemas"]["LostWorldsEvent"]["required"]) == {
        *("type", "rule", "text", "revision", "cursor", "actor", "at", "figureChanges")
    }
    parts = []
    json.loads(json.dumps(document), object_hook=lambda part: parts.append(part) or part)
    assert not [part for part in parts if "oneOf" in part]
    assert {json.dumps(part["anyOf"][1:]) for part in parts if "anyOf" in part} == {'[{"type": "null"}]'}
