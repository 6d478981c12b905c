"""Several operations in one HTTP request."""

import hashlib
import uuid

import pytest

from tests.support.probes import limit_in, refusal_in
from tests.support.table import Table, bearer, ok

NOTE = """mutation ($id: ID!, $text: String!, $key: String) {
    choHanNote(session: $id, input: {text: $text}, idempotencyKey: $key) {
        revision replayed refusal { code } } }"""


@pytest.fixture
def table(hantei):
    return Table.open(hantei, "cho-han")


def note(table, text, key=None):
    return {"query": NOTE, "variables": {"id": table.id, "text": text, "key": key}}


def send(table, batch, via=None, headers=None):
    sent = bearer(table.tokens["gm"]) | (headers or {})
    return (via or table.server).http.post("/graphql", json=batch, headers=sent)


def outcomes(response):
    """Each answer's refusal, or else its only field's values."""
    return [
        refusal["code"]
        if (refusal := refusal_in(each))
        else (*next(iter(each["data"].values())).values(),)[:2]
        for each in ok(response)
    ]


def test_operations_run_in_order_and_fail_alone(table):
    read = {"query": f'{{ choHanSession(id: "{table.id}") {{ revision }} }}'}
    follow = {"query": f'subscription {{ choHanEvents(session: "{table.id}") {{ revision }} }}'}
    expected = [
        (read, (0,)),
        (note(table, "one"), (1, False)),
        ({"query": "{ nothing }"}, "INVALID_GRAPHQL"),
        ({"query": NOTE}, "INVALID_GRAPHQL"),
        ([read], "NOT_GRAPHQL"),
        ({}, "NOT_GRAPHQL"),
        (follow, "INVALID_GRAPHQL"),
        (note(table, ""), "INVALID_INPUT"),
        (note(table, "two"), (2, False)),
        (read, (2,)),
    ]
    assert outcomes(send(table, [sent for sent, _ in expected])) == [outcome for _, outcome in expected]


def test_a_key_belongs_to_its_mutation_in_any_batch_or_none(table, replica):
    first, second, unkeyed = note(table, "same", "a"), note(table, "same", "b"), note(table, "same")
    header = {"Idempotency-Key": "for the request"}
    assert outcomes(send(table, [first, second, first], headers=header)) == [
        (1, False),
        (2, False),
        (1, True),
    ]
    again = [second, note(table, "other", "a"), unkeyed, unkeyed]
    assert outcomes(send(table, again, replica, header)) == [
        (2, True),
        "IDEMPOTENCY_KEY_REUSED",
        (3, False),
        (4, False),
    ]
    assert table.play("gm", "note", {"text": "same"}, key="b")["revision"] == 2


def test_the_cost_limit_holds_for_the_whole_batch_before_any_of_it_runs(table):
    """A command costs 10 and an export's document 500, against 1,000."""
    export = {"query": f'{{ choHanExport(session: "{table.id}") {{ document }} }}'}
    response = send(table, [note(table, "early"), export, export])
    assert (response.status_code, [limit_in(each) for each in response.json()]) == (
        413,
        ["max-graphql-cost"] * 3,
    )
    assert table.get("gm")["revision"] == 0
    documents = [each["data"]["choHanExport"]["document"] for each in ok(send(table, [export, export]))]
    assert documents == [table.request("gm", "GET", "/export").text] * 2


def test_a_batch_has_1_to_50_operations(table):
    assert refusal_in(send(table, []).json())["code"] == "NOT_GRAPHQL"
    assert limit_in(send(table, [note(table, "many")] * 51)) == "max-graphql-batch"
    assert outcomes(send(table, [note(table, "many")] * 50))[-1] == (50, False)


def test_persisted_queries_are_missed_registered_and_found_in_batches(table, replica):
    query = f'{{ choHanSession(id: "{table.id}") {{ revision }} }} # {uuid.uuid4()}'
    digest = hashlib.sha256(query.encode()).hexdigest()
    by_hash = {"extensions": {"persistedQuery": {"version": 1, "sha256Hash": digest}}}
    assert outcomes(send(table, [by_hash, note(table, "one")])) == ["PERSISTED_QUERY_NOT_FOUND", (1, False)]
    assert outcomes(send(table, [by_hash | {"query": query}])) == [(1,)]
    assert outcomes(send(table, [by_hash], replica)) == [(1,)]
