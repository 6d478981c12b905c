"""Redis stops, hangs, fills up, loses a reply or a notification, or comes back with less than it had."""

import hashlib
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from hantei.registry import RULESETS
from hantei.store import keys
from tests.support.mishaps import DURABLE, full, hung, killed
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.stores import hantei_command
from tests.support.table import Table, bearer, long_key, ok, refused
from tests.support.transports import listening

GAME = "magic-circle"


@pytest.fixture
def table(server):
    return Table.open(server, GAME)


def notes(table):
    return [event["narration"] for event in table.events("gm") if event["type"] == "Noted"]


def assert_retryable(response, code="STORE_UNAVAILABLE"):
    assert refused(response) == (503, code)
    assert (response.json()["retryable"], response.headers["retry-after"]) == (True, "1")


def test_without_redis_requests_are_retryable_and_all_recovers_unaided(server, redis, table):
    key = long_key()
    mutation = f'mutation {{ sent: {RULESETS[GAME].prefix}Note(session: "{table.id}", input: {{text: "x"}})'
    with listening(table) as stream:
        with killed(redis):
            assert_retryable(table.send("gm", "note", {"text": "patient"}, key=key))
            assert_retryable(table.request("gm", "GET"))
            assert_retryable(server.http.get("/readyz"))
            query = {"query": mutation + " { refusal { code retryable } } }"}
            answer = ok(server.http.post("/graphql", json=query, headers=bearer(table.tokens["gm"])))
            assert answer["data"]["sent"]["refusal"] == {"code": "STORE_UNAVAILABLE", "retryable": True}
            ok(server.http.get("/healthz"))
            ok(server.http.get("/api/v1/rulesets"))
        wait_until(server.is_ready)
        assert table.play("gm", "note", {"text": "patient"}, key=key)["replayed"] is False
        assert stream.next_notes(1) == ["patient"]


def test_a_restart_while_idle_goes_unnoticed(redis, table):
    with killed(redis):
        pass
    assert table.play("gm", "note", {"text": "still here"})["revision"] == 1


def test_commands_queued_for_a_hung_redis_are_all_refused_and_all_land_once_later(server, redis, table):
    """Were each to wait out its own timeout, the client would give up long before the last."""
    texts = [f"note {number:02}" for number in range(60)]

    def send(text):
        return table.send("gm", "note", {"text": text}, key=text)

    with hung(redis), ThreadPoolExecutor(len(texts) + 1) as pool:
        readiness = pool.submit(server.http.get, "/readyz")
        for response in [*pool.map(send, texts), readiness.result()]:
            assert_retryable(response)
        ok(server.http.get("/healthz"))
    wait_until(server.is_ready)
    for text in texts:
        ok(send(text))
    assert notes(table) == texts


def test_a_commit_whose_reply_is_lost_is_acknowledged_without_a_key(relay, table):
    relay.replies_to_cut = 1
    assert table.play("gm", "note", {"text": "once"})["revision"] == 1
    assert (relay.replies_to_cut, notes(table)) == (0, ["once"])


def test_a_commit_whose_reply_is_lost_twice_is_found_by_its_key(relay, table):
    relay.replies_to_cut, key = 2, long_key()
    assert table.play("gm", "note", {"text": "once"}, key=key)["replayed"] is True
    assert (relay.replies_to_cut, notes(table)) == (0, ["once"])


def test_a_full_redis_takes_no_part_of_a_command_and_still_reads_replays_and_deletes(server, redis, table):
    earlier, key, spare = long_key(), long_key(), Table.open(server, GAME)
    table.play("gm", "note", {"text": "earlier"}, key=earlier)
    with full(redis), redis.client() as client:
        before = [client.dump(each) for each in keys.session(table.id)]
        assert_retryable(table.send("gm", "note", {"text": "later"}, key=key), "STORE_FULL")
        assert_retryable(server.http.post(f"/api/v1/{GAME}/sessions", json={}), "STORE_FULL")
        assert [client.dump(each) for each in keys.session(table.id)] == before
        assert table.play("gm", "note", {"text": "earlier"}, key=earlier)["replayed"] is True
        assert server.is_ready()
        assert notes(table) == ["earlier"]
        ok(spare.request("gm", "DELETE", key=long_key()))
    table.play("gm", "note", {"text": "later"}, key=key)
    assert notes(table) == ["earlier", "later"]


def test_a_lost_notification_only_delays_an_event(redis, relay, table):
    with listening(table) as stream, redis.client() as client:
        wait_until(lambda: client.pubsub_numsub(keys.channel(table.id))[0][1])
        relay.losing_notifications = True
        for text in ("one", "two", "three"):
            table.play("gm", "note", {"text": text})
            assert stream.next_notes(1) == [text]
        wait_until(lambda: relay.notifications_lost)
        relay.losing_notifications = False


def test_whoever_saw_a_move_that_redis_then_lost_is_told_to_resync(redis, table, tmp_path):
    assert hantei_command("backup", tmp_path / "behind", "--redis", redis.url).exit_code == 0
    with listening(table) as stream:
        cursor = table.play("gm", "note", {"text": "lost"})["cursor"]
        assert stream.next_notes(1) == ["lost"]
        hantei_command(
            "restore", tmp_path / "behind", "--redis", redis.url, "--replace", "--session", table.id
        )
        assert stream.read_to_the_end() == "RESYNC"
    assert refused(table.request("gm", "GET", "/events", params={"after": cursor})) == (409, "RESYNC")


class Unready(Hantei):
    def is_ready(self):
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False


def test_hantei_starts_before_redis_and_checks_it_when_it_comes(tmp_path):
    with Redis(tmp_path, *DURABLE, "--maxmemory-policy", "allkeys-lru") as redis:
        redis.stop()
        with Unready(tmp_path, "--redis", redis.url, "--redis-timeout", 30) as server:
            assert_retryable(server.http.get("/readyz"))
            assert "Connection refused" in server.output
            redis.start()
            assert Table.open(server, GAME).get("gm")["revision"] == 0
            wait_until(lambda: "maxmemory-policy allkeys-lru" in server.output, "the warning")


def test_a_persisted_query_is_asked_for_in_full_while_redis_is_away(server, redis):
    query = "{ rulesets { __typename } }"
    named = {"persistedQuery": {"version": 1, "sha256Hash": hashlib.sha256(query.encode()).hexdigest()}}
    with killed(redis):
        miss = server.http.post("/graphql", json={"extensions": named})
        assert (miss.status_code, miss.json()["errors"][0]["message"]) == (200, "PersistedQueryNotFound")
        assert server.http.post("/graphql", json={"extensions": named, "query": query}).json()["data"][
            "rulesets"
        ]
