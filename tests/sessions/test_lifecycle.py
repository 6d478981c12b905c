import json

import pytest

from hantei.store import keys
from hantei.store.compression import decompress
from tests.support.contract import assert_as_declared
from tests.support.rulesets import ALL_RULESETS
from tests.support.table import Table, bearer, long_key, ok, refused


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_a_demo_is_ready_to_play_and_every_read_is_as_declared(hantei, ruleset):
    table = Table.open(hantei, ruleset, demo=True)
    assert len(table.tokens) >= 3
    assert any(table.allowed(seat) for seat in table.tokens)
    for seat in table.tokens:
        for path in ("", "/actions", "/events", "/seats", "/export"):
            response = table.request(seat, "GET", path)
            assert response.status_code == 200
            assert "private" in response.headers["cache-control"]
            assert_as_declared(f"/api/v1/{ruleset}/sessions/{{id}}{path}", response)


@pytest.mark.parametrize("ruleset", ALL_RULESETS)
def test_the_catalogue_speaks_both_languages_and_names_real_operations(hantei, ruleset):
    path = f"/api/v1/{ruleset}/rules"
    english = ok(hantei.http.get(path))["rules"]
    japanese = ok(hantei.http.get(path, headers={"Accept-Language": "fr, ja-JP;q=0.8, en;q=0.5"}))["rules"]
    routes = {
        path.rpartition("/")[2] for path in ok(hantei.http.get("/openapi.json"))["paths"] if ruleset in path
    }
    assert ruleset in [each["id"] for each in ok(hantei.http.get("/api/v1/rulesets"))["rulesets"]]
    for en, ja in zip(english, japanese, strict=True):
        assert en["summary"] != ja["summary"]
        assert not ja["summary"].isascii()
        assert en["operations"]
        assert set(en["operations"]) <= routes


def test_an_empty_body_opens_an_empty_table(hantei):
    response = hantei.http.post("/api/v1/cho-han/sessions")
    assert response.status_code == 201
    session = Table(hantei, "cho-han", response.json()).get("gm")
    assert (session["revision"], session["status"], session["test"]) == (0, "OPEN", False)
    assert (session["me"]["role"], session["view"]["gamblers"], session["waitingFor"]) == ("GM", [], [])


def test_a_session_is_kept_unless_a_ttl_is_asked_for(hantei, redis_server):
    kept, passing = Table.open(hantei, "cho-han"), Table.open(hantei, "cho-han", ttlSeconds=5000)
    with redis_server.client() as redis:
        redis.expire(keys.session(passing.id).state, 100)
        for table in (kept, passing):
            table.play("gm", "note", {"text": "Each command starts the time again."})
        assert [redis.ttl(key) for key in keys.session(kept.id)] == [-1] * 3
        assert all(100 < redis.ttl(key) <= 5000 for key in keys.session(passing.id))


def test_closing_is_for_the_gm_public_and_final(table):
    assert refused(table.request("seat-1", "POST", "/close")) == (403, "ROLE_NOT_ALLOWED")
    ok(table.request("gm", "POST", "/close"))
    assert table.events("seat-1")[-1]["type"] == "SessionClosed"
    assert table.get("seat-1")["status"] == "CLOSED"
    assert not any(action["allowed"] for action in table.get("gm", "/actions")["actions"])
    for command, body in (("note", {"text": "more"}), ("undo", {})):
        assert refused(table.send("gm", command, body)) == (409, "SESSION_CLOSED")


def test_deleting_leaves_nothing(table, redis_server):
    assert refused(table.request("seat-1", "DELETE")) == (403, "ROLE_NOT_ALLOWED")
    assert table.request("gm", "DELETE").status_code == 204
    assert refused(table.request("gm", "GET")) == (404, "UNKNOWN_SESSION")
    with redis_server.client() as redis:
        assert redis.keys(f"*{table.id}*") == []


def test_a_retried_delete_succeeds_and_its_creation_key_can_be_used_again(hantei, redis_server):
    created_with = {"Idempotency-Key": long_key()}
    table = Table.open(hantei, "cho-han", created_with)
    assert [table.request("gm", "DELETE", key="bye").status_code for _ in range(2)] == [204, 204]
    again = Table.open(hantei, "cho-han", created_with)
    assert again.tokens != table.tokens
    with redis_server.client() as redis:
        assert redis.ttl(keys.session(again.id).state) == -1


def test_a_session_is_found_only_under_its_own_ruleset(table, hantei):
    for ruleset in set(ALL_RULESETS) - {"cho-han"}:
        response = hantei.http.get(table.path.replace("cho-han", ruleset), headers=bearer(table.tokens["gm"]))
        assert refused(response) == (404, "UNKNOWN_SESSION")


def test_a_refusal_changes_nothing_that_is_stored(table, redis_server):
    bet = table.allowed("seat-1", "place-bet")[0]["example"]
    with redis_server.client() as redis:
        before = [redis.dump(key) for key in keys.session(table.id)]
        response = table.send(
            "seat-1", "place-bet", bet | {"stake": 11}, key="k", headers={"Accept-Language": "ja"}
        )
        assert [redis.dump(key) for key in keys.session(table.id)] == before
    assert refused(response) == (409, "STAKE_TOO_HIGH")
    assert (response.json()["rule"], response.json()["retryable"]) == ("CH-2", False)
    assert response.json()["detail"] == "Oryuの持ち金は10文だけです。"
    assert not table.play("seat-1", "place-bet", bet, key="k")["replayed"]


def test_if_match_holds_a_command_to_a_revision(table):
    note = {"text": "now or never"}
    assert refused(table.send("gm", "note", note, headers={"If-Match": '"0"'})) == (412, "STALE_REVISION")
    assert table.play("gm", "note", note, headers={"If-Match": '"1"'})["revision"] == 2
    assert (
        table.send("gm", "note", note, headers={"If-Match": "soon"}).json()["errors"][0]["field"]
        == "If-Match"
    )


def test_no_token_is_stored_in_the_clear(hantei, redis_server):
    key = long_key()
    table = Table.open(hantei, "cho-han", {"Idempotency-Key": key}, demo=True)
    table.add_seat("Late")
    table.play("gm", "shake-cup")
    state, journal, undo = keys.session(table.id)
    with redis_server.client() as redis:
        lists = [decompress(item) for key in (journal, undo) for item in redis.lrange(key, 0, -1)]
        stored = repr([redis.hgetall(state), lists])
        assert json.loads(redis.hget(state, "snapshot"))["format"] == 2
    kept = stored + hantei.whole_log()
    assert [secret for secret in (key, *table.tokens.values()) if secret in kept] == []
