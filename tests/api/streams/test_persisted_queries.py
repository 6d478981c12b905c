"""Apollo's automatic persisted queries."""

import hashlib
import json
import uuid

from hantei.store import keys
from tests.support.table import bearer, ok
from tests.support.transports import server_sent_events

NOT_FOUND = "PERSISTED_QUERY_NOT_FOUND"


def unseen(query):
    return f"{query} # {uuid.uuid4()}"


def naming(query):
    return {"persistedQuery": {"version": 1, "sha256Hash": hashlib.sha256(query.encode()).hexdigest()}}


def by_hash(server, query, headers=None, **variables):
    params = {"extensions": json.dumps(naming(query)), "variables": json.dumps(variables)}
    return server.http.get("/graphql", params=params, headers=headers)


def register(server, query, headers=None, **variables):
    body = {"query": query, "extensions": naming(query), "variables": variables}
    return server.http.post("/graphql", json=body, headers=headers)


def code(response):
    return response.json()["errors"][0]["extensions"]["code"]


def test_a_query_registered_on_one_replica_is_a_short_get_on_another(hantei, replica, table):
    query = unseen("query ($id: ID!) { choHanSession(id: $id) { me { id } } }")
    miss = by_hash(replica, query, id=table.id)
    assert (miss.status_code, code(miss)) == (200, NOT_FOUND)
    assert miss.json()["errors"][0]["message"] == "PersistedQueryNotFound"
    assert "no-store" in miss.headers["cache-control"]

    ok(register(hantei, query, bearer(table.tokens["gm"]), id=table.id))
    hit = by_hash(replica, query, bearer(table.tokens["seat-1"]), id=table.id)
    assert hit.json() == {"data": {"choHanSession": {"me": {"id": "seat-1"}}}}
    assert code(by_hash(replica, query, id=table.id)) == "TOKEN_REQUIRED"


def test_a_persisted_mutation_runs_by_post_and_never_by_get(server, table):
    query = unseen('mutation ($id: ID!) { choHanNote(session: $id, input: {text: "hi"}) { revision } }')
    gm = bearer(table.tokens["gm"])
    revision = ok(register(server, query, gm, id=table.id))["data"]["choHanNote"]["revision"]
    by_get = by_hash(server, query, gm, id=table.id)
    assert (by_get.status_code, by_get.headers["allow"]) == (405, "POST")
    body = {"extensions": naming(query), "variables": {"id": table.id}}
    assert ok(server.http.post("/graphql", json=body, headers=gm))["data"]["choHanNote"] == {
        "revision": revision + 1
    }


def test_a_subscription_over_sse_can_be_persisted(server, table):
    query = unseen("subscription ($id: ID!) { choHanEvents(session: $id) { cursor } }")
    cursor = ok(table.request("gm", "POST", "/close"))["cursor"]
    headers = bearer(table.tokens["gm"]) | {"Accept": "text/event-stream"}
    miss, first, again = (
        json.loads(next(server_sent_events(send(server, query, headers, id=table.id)))["data"])
        for send in (by_hash, register, by_hash)
    )
    assert miss["errors"][0]["extensions"]["code"] == NOT_FOUND
    assert first == again == {"data": {"choHanEvents": {"cursor": cursor}}}


def test_a_hash_cannot_be_given_to_another_query(hantei):
    honest = unseen("{ rulesets { id } }")
    planted = hantei.http.post("/graphql", json={"query": "{ __typename }", "extensions": naming(honest)})
    assert (planted.status_code, code(planted)) == (400, "NOT_GRAPHQL")
    assert code(by_hash(hantei, honest)) == NOT_FOUND


def test_a_malformed_extension_is_named(hantei):
    for field, value in [("version", 2), ("sha256Hash", "abc")]:
        extension = naming("{ __typename }")["persistedQuery"] | {field: value}
        response = hantei.http.post("/graphql", json={"extensions": {"persistedQuery": extension}})
        assert (response.status_code, code(response)) == (400, "NOT_GRAPHQL")
        assert field in response.text


def test_an_invalid_query_is_not_kept(hantei):
    query = unseen("{ nothing }")
    assert code(register(hantei, query)) == "INVALID_GRAPHQL"
    assert code(by_hash(hantei, query)) == NOT_FOUND


def test_a_query_past_64_kib_runs_and_is_not_kept(hantei):
    longest = unseen("{ __typename }").ljust(64 * 1024)
    too_long = longest[:-1] + "é"
    for query in (longest, too_long):
        assert register(hantei, query).json() == {"data": {"__typename": "Query"}}
    assert "data" in by_hash(hantei, longest).json()
    assert code(by_hash(hantei, too_long)) == NOT_FOUND


def test_redis_keeps_only_the_latest_up_to_the_limit(strict, replica, redis):
    queries = [unseen("{ __typename }") for _ in range(5)]
    for query in queries:
        ok(register(strict, query))
    assert ["data" in by_hash(replica, query).json() for query in queries] == [False, False, True, True, True]
    text, age = keys.PERSISTED_QUERIES
    assert redis.hlen(text) == redis.zcard(age) == 3
