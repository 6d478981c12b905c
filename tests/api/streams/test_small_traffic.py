"""ETags, compression and CORS."""

import pytest

from tests.support.table import bearer
from tests.support.transports import RestStream

PAGE = {"Origin": "https://vtt.example"}


@pytest.fixture(params=["", "/actions", "/events", "/export", "graphql"])
def read(request, table):
    """One of a seat's reads."""

    def send(server, seat, headers=None):
        if request.param != "graphql":
            return table.request(seat, "GET", request.param, via=server, headers=headers)
        query = f'{{ choHanSession(id: "{table.id}") {{ revision me {{ id }} }} }}'
        sent = bearer(table.tokens[seat]) | (headers or {})
        return server.http.get("/graphql", params={"query": query}, headers=sent)

    return send


def preflight(server, path, origin):
    asked = "authorization, content-type, idempotency-key, if-match, last-event-id, x-api-key, x-seat"
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": asked,
    }
    response = server.http.options(path, headers=headers)
    allowed = response.is_success and response.headers["access-control-allow-headers"] == asked
    return response.headers["access-control-allow-origin"] if allowed else None


def test_an_unchanged_read_is_304_on_any_replica(read, table, hantei, replica):
    first = read(hantei, "seat-1")
    held = {"If-None-Match": f'"older", {first.headers["etag"]}'}
    again = read(replica, "seat-1", held)
    assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", first.headers["etag"])
    table.play("gm", "shake-cup")
    assert read(replica, "seat-1", held).status_code == 200


def test_a_read_is_private_and_its_etag_is_no_credential(read, table, hantei):
    first = read(hantei, "seat-1", PAGE)
    assert first.headers["cache-control"] == "private, no-cache"
    assert {"authorization", "accept-language"} <= set(first.headers["vary"].lower().split(", "))
    table.tokens["stranger"] = "not-a-token"
    refusal = read(hantei, "stranger", {"If-None-Match": first.headers["etag"]})
    assert "BAD_TOKEN" in refusal.text
    assert "etag" not in refusal.headers


def test_a_commands_answer_is_never_stored(table):
    answer = table.send("gm", "shake-cup")
    assert (answer.headers["cache-control"], answer.headers.get("etag")) == ("private, no-store", None)


@pytest.mark.parametrize("path", ["/api/v1/magic-circle/rules", "/graphql?query={rulesets{rules{summary}}}"])
def test_a_large_answer_is_gzipped_for_those_who_ask(hantei, path):
    plain, packed = (
        hantei.http.get(path, headers={"Accept-Encoding": each}) for each in ("identity", "gzip")
    )
    assert (plain.headers.get("content-encoding"), packed.headers["content-encoding"]) == (None, "gzip")
    assert (packed.content, packed.headers["etag"]) == (plain.content, plain.headers["etag"])
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2


@pytest.mark.parametrize("path", ["/graphql", "/api/v1/cho-han/sessions/any"])
def test_any_page_may_call_unless_origins_are_listed(hantei, strict, path):
    assert preflight(hantei, path, "https://any.example") == "*"
    assert preflight(strict, path, "https://any.example") is None
    for listed in ("https://vtt.example", "https://table.example"):
        assert preflight(strict, path, listed) == listed


def test_a_page_can_read_answers_refusals_streams_and_etags(strict, table):
    with RestStream(table, "gm", via=strict, headers=PAGE) as stream:
        responses = [
            stream.response,
            table.request("gm", "GET", via=strict, headers=PAGE),
            table.send("seat-1", "shake-cup", via=strict, headers=PAGE),
            strict.http.get("/api/v1/nothing", headers=PAGE),
            strict.http.post("/graphql", json={}, headers=PAGE),
        ]
    assert [response.status_code for response in responses] == [200, 200, 403, 404, 400]
    for response in responses:
        assert response.headers["access-control-allow-origin"] == PAGE["Origin"]
        assert "ETag" in response.headers["access-control-expose-headers"]
        assert "access-control-allow-credentials" not in response.headers


def test_an_unlisted_page_is_given_no_leave_to_read(strict, table):
    response = table.request("gm", "GET", via=strict, headers={"Origin": "https://any.example"})
    assert "access-control-allow-origin" not in response.headers
