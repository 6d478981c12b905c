import json
import sys

import graphql
import pytest

from hantei.api.graphql.schema import build_schema
from hantei.api.operations import all_operations
from tests.support.rulesets import ALL_RULESETS, ROOT
from tests.support.selections import event_types, schema
from tests.support.servers import Hantei
from tests.support.table import Table, bearer, long_key, ok


@pytest.fixture(params=["hantei", "replica"], ids=["compiled", "graphql-core"])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def table(server):
    return Table.open(server, "cho-han", demo=True)


def run(server, query, token=None, headers=None, **variables):
    sent = (bearer(token) if token else {}) | (headers or {})
    return ok(server.http.post("/graphql", json={"query": query, "variables": variables}, headers=sent))


def test_a_round_is_played_from_the_action_list_alone(server):
    create = """mutation {
        choHanCreateSession(input: {demo: true, script: {dice: [2, 2]}}) { id token seats { token } } }"""
    session = run(server, create)["data"]["choHanCreateSession"]
    read = "query ($id: ID!) { choHanSession(id: $id) { actions { mutation allowed aside example } } }"
    for token in [session["token"], *(seat["token"] for seat in session["seats"])]:
        actions = run(server, read, token, id=session["id"])["data"]["choHanSession"]["actions"]
        action = [each for each in actions if each["allowed"] and not each["aside"]][-1]
        name = action["mutation"]
        play = f"""mutation ($id: ID!, $input: C{name[1:]}Input!) {{
            played: {name}(session: $id, input: $input) {{
                refusal {{ code }} view {{ gamblers {{ coins }} }} }} }}"""
        played = run(server, play, token, id=session["id"], input=action["example"])["data"]["played"]
    assert played == {"refusal": None, "view": {"gamblers": [{"coins": 11}, {"coins": 11}]}}


def test_mutations_run_in_order_and_a_refusal_is_in_its_own_payload(server, table):
    query = """mutation ($id: ID!) {
        a: choHanShakeCup(session: $id) { revision refusal { code } }
        b: choHanShakeCup(session: $id) {
            revision events { type } refusal { code rule status retryable detail } }
        c: choHanNote(session: $id, input: {text: ""}) { refusal { code errors { field } } }
        d: choHanNote(session: $id, input: {text: "late"}, expectedRevision: 0) { refusal { code } }
        e: choHanUndo(session: $id, input: {count: null}, expectedRevision: 1) { revision } }"""
    refusal = {
        "code": "CUP_IS_DOWN",
        "rule": "CH-2",
        "status": 409,
        "retryable": False,
        "detail": "まだ勝負の途中です。",
    }
    assert run(server, query, table.tokens["gm"], {"Accept-Language": "ja"}, id=table.id) == {
        "data": {
            "a": {"revision": 1, "refusal": None},
            "b": {"revision": None, "events": None, "refusal": refusal},
            "c": {"refusal": {"code": "INVALID_INPUT", "errors": [{"field": "text"}]}},
            "d": {"refusal": {"code": "STALE_REVISION"}},
            "e": {"revision": 2},
        }
    }


def test_a_refused_read_is_an_error_beside_the_fields_that_worked(server, table):
    query = (
        "query ($id: ID!) { choHanStreak(input: {wins: 2}) { fraction } mine: choHanSession(id: $id) { id } }"
    )
    answer = run(server, query, "wrong", id=table.id)
    assert answer["data"] == {"choHanStreak": {"fraction": "1/4"}, "mine": None}
    (error,) = answer["errors"]
    assert (error["path"], error["extensions"]["code"], error["extensions"]["status"]) == (
        ["mine"],
        "BAD_TOKEN",
        401,
    )


def test_a_field_that_rest_leaves_out_is_null_at_any_depth(server):
    table = Table.open(server, "lost-worlds", demo=True)
    assert "since" not in table.get("gm")["view"]["table"]["waitingFor"][0]
    query = "query ($id: ID!) { lostWorldsSession(id: $id) { view { table { waitingFor { since } } } } }"
    answer = run(server, query, table.tokens["gm"], id=table.id)
    assert answer == {
        "data": {"lostWorldsSession": {"view": {"table": {"waitingFor": [{"since": None}] * 2}}}}
    }


def test_a_key_works_across_the_two_apis(server, table):
    first = table.play("seat-1", "note", {"text": "once"}, key="k")
    query = """mutation ($id: ID!) {
        choHanNote(session: $id, input: {text: "once"}, idempotencyKey: "k") { replayed revision } }"""
    again = run(server, query, table.tokens["seat-1"], id=table.id)["data"]["choHanNote"]
    assert again == {"replayed": True, "revision": first["revision"]}


def test_a_session_is_managed_from_creation_to_deletion(server):
    def mutate(field, selection, token=None, **variables):
        declared = f"({', '.join(f'${name}: String!' for name in variables)})" if variables else ""
        answer = run(
            server,
            f"mutation {declared} {{ it: {field} {{ {selection} refusal {{ code }} }} }}",
            token,
            **variables,
        )
        assert answer["data"]["it"].pop("refusal") is None
        return answer["data"]["it"]

    create = f'choHanCreateSession(input: {{seed: 5}}, idempotencyKey: "{long_key()}")'
    made = mutate(create, "id token")
    assert mutate(create, "id token") == made
    gm, session = made["token"], f'session: "{made["id"]}"'
    seat = mutate(f'choHanAddSeat({session}, input: {{name: "Aki", role: SPECTATOR}})', "id token", gm)
    assert (
        mutate(f'choHanIssueToken({session}, seat: "seat-1")', "token", seat["token"])["token"]
        != seat["token"]
    )
    mutate(f'choHanRevokeToken({session}, seat: "seat-1")', "replayed", gm)
    assert mutate(f"choHanForkSession({session}, input: {{revision: 0}})", "seats {id}", gm) == {"seats": []}
    mutate(f"choHanCloseSession({session})", "revision", gm)
    exported = run(server, f"{{ choHanExport({session}) {{ whole document }} }}", gm)["data"]["choHanExport"]
    imported = mutate(
        "choHanImportSession(input: {document: $file})", "seats {name}", file=exported["document"]
    )
    assert (exported["whole"], imported) == (True, {"seats": [{"name": "Aki"}]})
    assert mutate(f"choHanDeleteSession({session})", "replayed", gm) == {"replayed": False}


def test_the_catalogue_is_the_same_as_over_rest(server):
    selection = "id origin summary ruling unconfirmed operations"
    for ruleset in run(server, f"{{ rulesets {{ id rules {{ {selection} }} }} }}")["data"]["rulesets"]:
        assert ruleset["rules"] == ok(server.http.get(f"/api/v1/{ruleset['id']}/rules"))["rules"]


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_no_two_events_give_one_field_two_types(ruleset):
    first = {}
    for event in event_types(ALL_RULESETS[ruleset]):
        for name, field in event.fields.items():
            assert first.setdefault(name, str(field.type)) == str(field.type), f"{event}.{name}"


def test_every_field_is_described():
    kinds = [kind for name, kind in schema().core.type_map.items() if not name.startswith("__")]
    fields = [
        (f"{kind}.{name}", field) for kind in kinds for name, field in getattr(kind, "fields", {}).items()
    ]
    assert [name for name, field in fields if not field.description] == []


def test_a_tag_says_its_value_and_no_argument_has_filler():
    core = schema().core
    assert core.get_type("Noted").fields["type"].description == "Always `Noted`."
    roots = [core.query_type, core.mutation_type, core.subscription_type]
    texts = {
        each.description for root in roots for field in root.fields.values() for each in field.args.values()
    }
    assert [text for text in texts if text is not None and len(text.split()) <= 3] == []


def test_two_types_with_one_name_are_refused():
    operations = all_operations(ALL_RULESETS)
    with pytest.raises(TypeError, match="are both called"):
        build_schema(operations, rulesets=[])


def test_the_served_schemas_are_the_committed_ones(tmp_path):
    with Hantei(tmp_path, "--memory", program=(sys.executable, "-m", "hantei")) as server:
        introspected = run(server, graphql.get_introspection_query(one_of=True))["data"]
        contract = ok(server.http.get("/openapi.json"))
    committed = graphql.build_schema((ROOT / "schema" / "schema.graphql").read_text("utf-8"))
    changes = graphql.find_schema_changes(committed, graphql.build_client_schema(introspected))
    # Strawberry prints the specification's own directive in words of its own.
    assert [change for change in changes if "Description of @oneOf" not in change.description] == []
    assert contract == json.loads((ROOT / "schema" / "openapi.json").read_bytes())
