"""A compiled projection answers exactly as graphql-core does, on documents generated from the schema."""

from random import Random

import graphql
import pytest

from hantei.api.graphql.projection import plan_for
from tests.support.rulesets import ALL_RULESETS
from tests.support.selections import event_types, schema
from tests.support.table import Table, bearer

DOCUMENTS_EACH = 40


class Writer:
    """Writes valid documents full of aliases, repeats, fragments and directives."""

    def __init__(self, rng, ruleset, seen):
        self.rng, self.fragments, self.tested = rng, [], set()
        self.events = [kind for kind in event_types(ruleset) if any(kind.name.endswith(tag) for tag in seen)]

    def document(self, operation, field, arguments):
        kind = schema().core.get_root_type(graphql.OperationType(operation)).fields[field].type
        keys = "aba"[: self.rng.randint(1, 3)]
        body = " ".join(
            f"{key}: {field}({arguments}){self.directive()} {self.selection(kind)}" for key in keys
        )
        if self.rng.random() < 0.3:
            body = f"... on {operation.title()}{self.directive()} {{ {body} }}"
        declared = ", ".join(f"${name}: Boolean = true" for name in sorted(self.tested))
        return f"{operation} {f'({declared})' if declared else ''} {{ {body} }} {' '.join(self.fragments)}"

    def selection(self, kind, depth=0):
        kind = graphql.get_named_type(kind)
        if graphql.is_leaf_type(kind):
            return ""
        return (
            "{ "
            + " ".join(self.part(kind, depth) for _ in range(self.rng.randint(1, max(6 - depth, 2))))
            + " }"
        )

    def part(self, kind, depth):
        rng = self.rng
        fields = {name: field for name, field in getattr(kind, "fields", {}).items() if not field.args}
        if depth < 5 and rng.random() < (0.6 if graphql.is_abstract_type(kind) else 0.15):
            members = (
                self.events
                if graphql.is_interface_type(kind)
                else getattr(kind, "types", None) or kind.interfaces
            )
            on = rng.choice([kind, *members])
            body = self.selection(on, depth + 1)
            if rng.random() < 0.5:
                return (
                    f"... {'' if on is kind and rng.random() < 0.5 else f'on {on}'}{self.directive()} {body}"
                )
            name = f"F{len(self.fragments)}"
            self.fragments.append(f"fragment {name} on {on} {body}")
            return " ".join(f"...{name}{self.directive()}" for _ in range(rng.randint(1, 2)))
        if not fields or rng.random() < 0.1:
            return rng.choice(["__typename", "kindOf: __typename"])
        nested = [
            name
            for name, field in fields.items()
            if not graphql.is_leaf_type(graphql.get_named_type(field.type))
        ]
        name = rng.choice(nested if nested and depth < 3 and rng.random() < 0.5 else list(fields))
        alias = f"{name}_{kind}: " if rng.random() < 0.15 else ""
        return f"{alias}{name}{self.directive()} {self.selection(fields[name].type, depth + 1)}"

    def directive(self):
        chosen = ""
        for name in ("skip", "include"):
            if self.rng.random() < 0.07:
                value = self.rng.choice(["true", "false", "$x", "$y"])
                self.tested |= {value[1:]} if value.startswith("$") else set()
                chosen += f" @{name}(if: {value})"
        return chosen


def plan_of(query):
    document = graphql.parse(query)
    return plan_for(schema(), document, graphql.get_operation_ast(document))


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_a_plan_equals_graphql_core(hantei, replica, ruleset):
    rng, prefix = Random(ruleset), ALL_RULESETS[ruleset].prefix
    table = Table.open(hantei, ruleset, demo=True, seed=1)
    table.play_at_random(rng, 12)
    seat, action = next((seat, action) for seat in reversed(table.tokens) for action in table.allowed(seat))
    events = table.play(seat, action["command"], action["example"], key="k")["events"]
    mutation = schema().core.mutation_type.fields[action["mutation"]]
    offered = graphql.print_ast(graphql.value_to_literal(action["example"], mutation.args["input"].type))
    roots = [
        ("query", f"{prefix}Session", f'id: "{table.id}"'),
        ("query", f"{prefix}Session", 'id: "gone"'),
        ("mutation", action["mutation"], f'session: "{table.id}", input: {offered}, idempotencyKey: "k"'),
        ("mutation", f"{prefix}Undo", f'session: "{table.id}", expectedRevision: 0'),
    ]
    answered = 0
    for _ in range(DOCUMENTS_EACH):
        writer = Writer(rng, ALL_RULESETS[ruleset], {event["type"] for event in events} | {"Noted"})
        query = writer.document(*rng.choices(roots, [5, 1, 5, 1])[0])
        variables = {name: rng.random() < 0.5 for name in sorted(writer.tested) if rng.random() < 0.8}
        sent = {"json": {"query": query, "variables": variables}, "headers": bearer(table.tokens[seat])}
        compiled, executed = (server.http.post("/graphql", **sent) for server in (hantei, replica))
        assert compiled.text == executed.text, query
        if "data" in compiled.json():
            answered += 1
            assert plan_of(query)
    assert answered > DOCUMENTS_EACH * 0.7


@pytest.mark.parametrize(
    "query",
    [
        "{ __typename }",
        "{ __schema { queryType { name } } }",
        '{ choHanSession(id: "x") { ...F } } fragment F on ChoHanSession { events { cursor } }',
        "query ($a: Boolean!, $b: Boolean!, $c: Boolean!, $d: Boolean!, $e: Boolean!) { rulesets {"
        + " ".join(f"id @skip(if: ${name})" for name in "abcde")
        + "} }",
    ],
)
def test_what_a_plan_cannot_do_is_known_before_anything_runs(query):
    assert plan_of(query) is None


@pytest.mark.parametrize("variables", [{"text": 5}, {}, {"text": "fine", "hide": None}])
def test_bad_variables_are_graphql_cores_to_report_and_no_mutation_runs_twice(hantei, replica, variables):
    query = """mutation ($id: ID!, $text: String!, $hide: Boolean = false) {
        choHanNote(session: $id, input: {text: $text}) { revision cursor @skip(if: $hide) } }"""
    outcomes = []
    for server in (hantei, replica):
        table = Table.open(server, "cho-han")
        request = {"query": query, "variables": {"id": table.id, **variables}}
        answer = server.http.post("/graphql", json=request, headers=bearer(table.tokens["gm"])).json()
        outcomes.append((answer, table.get("gm")["revision"]))
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][0]["errors"]
    assert outcomes[0][1] <= 1
