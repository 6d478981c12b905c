"""What the tests of a production server look at it with."""

import json
from itertools import count

from prometheus_client.parser import text_string_to_metric_families

_clients = count(1)


def new_client():
    """The header by which a proxy tells of a client that the server has not seen. It is never called."""
    return {"X-Forwarded-For": f"198.51.100.{next(_clients)}"}


def ask(server, query, headers=None, **variables):
    return server.http.post("/graphql", json={"query": query, "variables": variables}, headers=headers)


def refusal_in(answer):
    """The refusal in a problem, in a GraphQL result's errors or in a mutation's payload; or None."""
    if "code" in answer and "status" in answer:
        return answer
    if answer.get("errors"):
        return answer["errors"][0]["extensions"]
    payloads = [each for each in (answer.get("data") or {}).values() if isinstance(each, dict)]
    return next((each["refusal"] for each in payloads if each.get("refusal")), None)


def limit_in(response):
    """The setting that an answer says was exceeded, if any."""
    refusal = refusal_in(response if isinstance(response, dict) else response.json())
    return refusal["detail"].split("`")[1] if refusal and "limit `" in refusal.get("detail", "") else None


def samples(text):
    families = text_string_to_metric_families(text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def metric(server, *key):
    return samples(server.http.get("/metrics").text).get(key, 0)


def logged(server, request_id):
    lines = map(json.loads, server.whole_log().splitlines())
    return [line for line in lines if line.get("requestId") == request_id]
