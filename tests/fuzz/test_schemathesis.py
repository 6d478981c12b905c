"""Schemathesis on both schemas, with real sessions and tokens so that its cases reach the rules."""

import re
from collections import Counter
from functools import cache
from random import Random

import graphql
import hypothesis
import pytest
import schemathesis
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from hantei.registry import RULESETS
from tests.support.receiver import Receiver
from tests.support.table import BACKEND_KEY, Table, bearer, ok

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
ENDS_PLAY = ("CloseSession", "DeleteSession", "IssueToken", "RevokeToken")
THE_SAME_IN_EVERY_GAME = re.compile(r"/sessions/\{id\}/(seats|invitations|clock|title|metadata)")


def settings(examples):
    return hypothesis.settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )


def for_each(strategy, examples, act):
    settings(examples)(hypothesis.given(strategy)(lambda case: act(case)))()


class Play:
    """A demo in play, whose ids take the place of the ones that Schemathesis invents."""

    def __init__(self, server, ruleset):
        self.rng = Random(ruleset)
        self.table = Table.open(server, ruleset, {"X-API-Key": BACKEND_KEY}, demo=True, seed=1)
        self._action_for = cache(self._look_for_action)

    def cast(self, mutation, body):
        """The seat that has an action for a mutation, and the body with that action's ids in it."""
        if (found := self._action_for(mutation)) and isinstance(body, dict):
            seat, example = found
            ids = {name: value for name, value in example.items() if "-" in str(value)}
            return seat, {name: value for name, value in body.items() if name != "realDice"} | ids
        return self.rng.choice(list(self.table.tokens)), body

    def _look_for_action(self, mutation):
        for seat in self.table.tokens:
            for action in self.table.get(seat, "/actions?allowed=true")["actions"]:
                if action["mutation"] == mutation:
                    return seat, action["example"]
        return None


@pytest.fixture(scope="module")
def contract(hantei):
    return ok(hantei.http.get("/openapi.json"))


def rest_schema(contract, hantei, ruleset):
    paths = {
        path: item
        for path, item in contract["paths"].items()
        if path.split("/")[3] == ruleset
        or (ruleset is None and item[next(iter(item))]["tags"] == ["service"])
    }
    config = schemathesis.Config.from_dict(
        {"base-url": hantei.url, "generation": {"with-security-parameters": False}}
    )
    return schemathesis.openapi.from_dict(contract | {"paths": paths}, config=config)


@pytest.fixture
def webhook(hantei, ruleset):
    """The id of one on loopback, for the operations that belong to no ruleset."""
    if ruleset:
        yield None
        return
    backend = {"X-API-Key": BACKEND_KEY}
    with Receiver() as receiver:
        made = ok(hantei.http.post("/api/v1/webhooks", headers=backend, json={"url": receiver.url}))
        yield made["id"]
        ok(hantei.http.delete(f"/api/v1/webhooks/{made['id']}", headers=backend))


@pytest.mark.parametrize("ruleset", [*RULESETS, None])
def test_rest(contract, hantei, ruleset, webhook):
    statuses = Counter()
    play = Play(hantei, ruleset or next(iter(RULESETS)))

    def send(case):
        name = case.operation.definition.raw["operationId"]
        table = Play(hantei, ruleset).table if name.endswith(ENDS_PLAY) else play.table
        seat, case.body = play.cast(name, case.body) if "/commands/" in case.path else ("gm", case.body)
        if "/sessions/" in case.path:
            case.path_parameters |= {"id": table.id} | ({"seat": "seat-1"} if "{seat}" in case.path else {})
        elif "/webhooks/" in case.path and name != "deleteWebhook":
            case.path_parameters["id"] = webhook
        case.headers = {"X-API-Key": BACKEND_KEY, **bearer(table.tokens[seat])}
        statuses[case.call_and_validate(checks=CHECKS).status_code] += 1

    for result in rest_schema(contract, hantei, ruleset).get_all_operations():
        operation = result.ok()
        if ruleset != "magic-circle" and THE_SAME_IN_EVERY_GAME.search(operation.path):
            continue
        # A webhook with an invented URL would have the server connect to it.
        if not operation.path.endswith("/stream") and operation.label != "POST /api/v1/webhooks":
            for_each(operation.as_strategy(GenerationMode.POSITIVE), 3, send)
            if operation.body:
                for_each(operation.as_strategy(GenerationMode.NEGATIVE), 2, send)
    assert statuses[200] + statuses[201] > statuses[401] + statuses[404], statuses
    assert statuses[422], statuses


def test_rest_by_its_links(contract, hantei):
    """With nothing but the document's links, it gets from creating a session to playing in it."""
    reached = Counter()
    schema = rest_schema(contract, hantei, "magic-circle").include(
        path_regex=r"/sessions$|/(note|add-character|actions)$"
    )

    class Linked(schema.as_state_machine()):
        def before_call(self, case):
            case.headers = {
                name: value for name, value in (case.headers or {}).items() if name == "Authorization"
            }

        def validate_response(self, response, case, **_):
            reached[case.path.rpartition("/")[2], response.status_code] += 1
            case.validate_response(response, checks=CHECKS)

    Linked.run(settings=hypothesis.settings(settings(30), stateful_step_count=5))
    assert reached["note", 200] + reached["add-character", 200], reached


@pytest.fixture(scope="module")
def graphql_schema(hantei):
    return schemathesis.graphql.from_url(f"{hantei.url}/graphql")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_graphql(graphql_schema, hantei, ruleset):
    outcomes = Counter()
    play = Play(hantei, ruleset)

    def send(case):
        document = graphql.parse(case.body)
        name = case.operation.definition.field_name
        table = Play(hantei, ruleset).table if name.endswith(ENDS_PLAY) else play.table
        query = graphql.print_ast(graphql.visit(document, AtTable(table)))
        headers = {"X-API-Key": BACKEND_KEY, **bearer(table.tokens[play.cast(name, {})[0]])}
        response = hantei.http.post("/graphql", json={"query": query}, headers=headers)
        assert response.status_code < 500, query
        assert "INTERNAL_ERROR" not in response.text, query
        outcomes.update(error["extensions"]["code"] for error in response.json().get("errors", []))
        outcomes["answered"] += any((response.json().get("data") or {}).values())

    for result in graphql_schema.get_all_operations():
        if result.ok().definition.field_name.startswith(RULESETS[ruleset].prefix):
            for_each(result.ok().as_strategy(), 2, send)
    assert "Unexpected" not in hantei.whole_log()
    assert play.table.get("gm")["revision"] > 0, outcomes
    assert outcomes["answered"] > outcomes["UNKNOWN_SESSION"] + outcomes["BAD_TOKEN"], outcomes


class AtTable(graphql.Visitor):
    """Points a generated document at a real session, seat and character."""

    def __init__(self, table):
        super().__init__()
        self.real = {"session": table.id, "id": table.id, "seat": "seat-1", "character": "character-1"}

    def leave_argument(self, node, *_):
        if node.name.value in ("expectedRevision", "idempotencyKey", "realDice"):
            return graphql.REMOVE
        if node.name.value in self.real:
            return type(node)(name=node.name, value=graphql.StringValueNode(value=self.real[node.name.value]))
        return None

    leave_object_field = leave_argument
