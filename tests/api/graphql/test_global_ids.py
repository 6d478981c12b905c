"""Two objects have one `globalId` only if a cache may take them for one."""

import json
from random import Random

import graphql
import pytest

from hantei.api.graphql import global_ids
from hantei.api.graphql.projection import KEY_FUNCTIONS, plan_for
from tests.support.probes import ask
from tests.support.rulesets import ALL_RULESETS
from tests.support.selections import event_types, schema
from tests.support.table import Table, bearer, ok


def data_of(server, query, token=None, **variables):
    answer = ok(ask(server, query, bearer(token) if token else None, **variables))
    assert "errors" not in answer, answer
    return answer["data"]


def keys_in(data):
    """Each `globalId` in an answer, with its object."""
    if isinstance(data, dict) and "globalId" in data:
        yield data["globalId"], data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from keys_in(inner)


def identities(kind, ruleset):
    """A selection of every `globalId` below a type; empty if there is none."""
    kind = graphql.get_named_type(kind)
    if graphql.is_leaf_type(kind):
        return ""
    if graphql.is_abstract_type(kind):
        members = kind.types if graphql.is_union_type(kind) else event_types(ruleset)
        parts = [f"... on {each} {inner}" for each in members if (inner := identities(each, ruleset))]
    else:
        parts = [
            f"{name} {inner}"
            for name, field in kind.fields.items()
            if (inner := identities(field.type, ruleset)) or name == "globalId"
        ]
    return f"{{ {' '.join(parts)} }}" if parts else ""


def test_every_type_with_an_id_has_one():
    fields = [kind.fields for kind in schema().core.type_map.values() if graphql.is_object_type(kind)]
    assert {"globalId" in each for each in fields if "id" in each} == {True}


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_none_is_shared_within_an_answer_or_by_two_seats_or_a_fork(hantei, ruleset):
    table = Table.open(hantei, ruleset, demo=True, seed=1)
    table.play_at_random(Random(ruleset), 6)
    fork = Table(hantei, ruleset, ok(table.request("gm", "POST", "/forks", json={})))
    field = f"{ALL_RULESETS[ruleset].prefix}Session"
    selection = identities(schema().core.query_type.fields[field].type, ALL_RULESETS[ruleset])
    query = f"query ($id: ID!) {{ {field}(id: $id) {selection} }}"
    keys = []
    for session, seat in [(table, "gm"), (table, "seat-1"), (fork, "gm")]:
        keys += (key for key, _ in keys_in(data_of(hantei, query, session.tokens[seat], id=session.id)))
    assert len(set(keys)) == len(keys) > 3 * 5


@pytest.mark.parametrize("name", ["hantei", "replica"])
def test_a_read_a_command_and_a_frame_agree_under_any_alias(request, name):
    server = request.getfixturevalue(name)
    table = Table.open(server, "sword-world-pbc", demo=True)
    view, token = "view { globalId characters { id globalId } }", table.tokens["seat-1"]
    aliased = "seen: view { globalId ...F } } } fragment F on PbcView { characters { id globalId } }"
    read = data_of(server, f'{{ it: pbcSession(id: "{table.id}") {{ {aliased}', token)["it"]["seen"]
    note = f'mutation {{ pbcNote(session: "{table.id}", input: {{text: "Hi"}}) {{ {view} }} }}'
    follow = {"query": f'subscription {{ pbcEvents(session: "{table.id}") {{ {view} }} }}'}
    headers = bearer(token) | {"Accept": "text/event-stream"}
    with server.http.stream("POST", "/graphql", json=follow, headers=headers) as response:
        line = next(line for line in response.iter_lines() if line.startswith("data: "))
    assert read == data_of(server, note, token)["pbcNote"]["view"]
    assert read == json.loads(line.removeprefix("data: "))["data"]["pbcEvents"]["view"]
    assert read["characters"][0] == {
        "id": "character-1",
        "globalId": f"{table.id}/seat-1/view/characters/character-1",
    }


def test_an_events_copy_of_an_object_is_neither_the_present_one_nor_another_events(hantei, replica):
    table = Table.open(hantei, "twenty-d")
    for unlock in (1, 2):
        effect = {"id": "a/b", "name": "Glow", "ability": "MELEE", "unlock": unlock}
        table.play("gm", "set-options", {"effects": [effect]})
    options = "options { effects { unlock globalId } }"
    changes = f"events {{ ... on TwentyDOptionsChanged {{ {options} }} }}"
    query = f'{{ twentyDSession(id: "{table.id}") {{ events {{ {changes} }} view {{ {options} }} }} }}'
    found = dict(keys_in(data_of(replica, query, table.tokens["gm"])))
    assert [each["unlock"] for each in found.values()] == [1, 2, 2]

    again = f"""mutation {{ twentyDSetOptions(session: "{table.id}", idempotencyKey: "k",
        input: {{effects: [{{id: "a/b", name: "Glow", ability: MELEE, unlock: 3}}]}}) {{ {changes} }} }}"""
    compiled, executed = (
        dict(keys_in(data_of(each, again, table.tokens["gm"]))) for each in (hantei, replica)
    )
    history = dict(keys_in(data_of(replica, query, table.tokens["gm"])))
    assert len(compiled) == 1
    assert compiled == executed == {key: history[key] for key in compiled}


@pytest.mark.parametrize("name", ["hantei", "replica"])
def test_new_sessions_seats_are_apart_and_a_refusal_has_no_key(request, name):
    create = "choHanCreateSession(input: {demo: true}) { globalId seats { globalId } }"
    refused = 'choHanAddSeat(session: "gone", input: {name: "Aki"}) { globalId }'
    data = data_of(request.getfixturevalue(name), f"mutation {{ a: {create} b: {create} c: {refused} }}")
    assert data.pop("c") == {"globalId": None}
    assert len(dict(keys_in(data))) == 2 * 3


def test_repeats_of_an_id_and_ids_that_look_like_paths_are_apart():
    items = [{"id": "a"}, {"id": "a"}, {"id": "a;1"}, {"id": "a/hand"}, {}, {"id": "4"}]
    keys = [key for _, key in global_ids.of_items("list", items)]
    assert keys == ["list/a", "list/a;1", "list/a%3B1", "list/a%2Fhand", "list/4", "list/4;1"]


def test_a_querys_objects_are_keyed_by_the_question(hantei):
    table = Table.open(hantei, "ninja-three-way", demo=True, options={"grid": False})
    query = """query ($id: ID!, $caught: [String!]) { ninjaPreviewArea(session: $id, input: {
        character: "character-1", technique: "Ember burst", target: "character-3", caught: $caught
    }) { victims { id globalId } } }"""

    def targets_key(*caught):
        data = data_of(hantei, query, table.tokens["gm"], id=table.id, caught=caught)
        return next(key for key, victim in keys_in(data) if victim["id"] == "character-3")

    assert targets_key() == targets_key() != targets_key("character-4")


@pytest.mark.parametrize(("field", "calls"), [("id", set()), ("globalId", set(KEY_FUNCTIONS))])
def test_a_plan_has_code_for_keys_only_if_one_is_selected(field, calls):
    document = graphql.parse(f'{{ pbcSession(id: "x") {{ view {{ characters {{ {field} }} }} }} }}')
    ((root, _),) = plan_for(schema(), document, graphql.get_operation_ast(document)).bind({})
    assert set(root.project.__code__.co_names) & set(KEY_FUNCTIONS) == calls
