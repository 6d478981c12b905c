"""A primary gives way to a replica, and a slot moves to another node, while a table plays on."""

import asyncio

import pytest

from hantei.kernel import Refused
from hantei.store import keys
from tests.support.mishaps import hung
from tests.support.servers import PATIENCE, Hantei, wait_until
from tests.support.stores import with_client
from tests.support.table import Table, long_key, refused
from tests.support.topologies import PASSWORD, Cluster, Guarded, Watched
from tests.support.transports import listening

GAME = "magic-circle"


def note(table, text):
    key = long_key()

    def answered():
        response = table.send("gm", "note", {"text": text}, key=key)
        assert response.status_code in (200, 503), response.text
        return response.is_success and response.json()

    return wait_until(answered, "the note to be acknowledged")


def entries_on(redis, table):
    with redis.client() as client, client.pipeline(transaction=False) as pipeline:
        pipeline.readonly()
        return pipeline.llen(keys.session(table.id).journal).execute(raise_on_error=False)[1]


def test_play_and_streams_follow_a_sentinel_failover(tmp_path):
    with (
        Watched(tmp_path) as store,
        Hantei(tmp_path, "--redis", store.url, "--redis-timeout", 10, games="magic-circle") as server,
    ):
        table = Table.open(server, GAME)
        with listening(table) as stream:
            note(table, "before")
            assert stream.next_notes(1) == ["before"]
            wait_until(lambda: entries_on(store.replica, table) == 2)
            store.lose_the_primary()
            assert note(table, "after")["revision"] == 2
            assert stream.next_notes(1) == ["after"]
        assert entries_on(store.replica, table) == 3
    assert "s3cret" not in server.output


def test_a_deposed_primary_is_left_though_it_still_takes_writes(tmp_path):
    with Watched(tmp_path) as store:

        async def write_across_a_failover(client):
            before = await client.primaries()
            await client.call("SET", "key", "old")
            store.sentinel.do("FAILOVER", "tables")
            async with asyncio.timeout(PATIENCE):
                while await client.primaries() == before:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            await client.call("SET", "key", "new")

        with_client(store.url, write_across_a_failover)
        assert store.replica.do("GET", "key") == b"new"


class TestCluster:
    @pytest.fixture(scope="class")
    @classmethod
    def cluster(cls, tmp_path_factory):
        with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
            yield cluster

    @pytest.fixture(scope="class")
    @classmethod
    def server(cls, cluster, tmp_path_factory):
        with Hantei(
            tmp_path_factory.mktemp("hantei"),
            "--redis",
            cluster.url,
            "--redis-timeout",
            10,
            games="magic-circle",
        ) as server:
            yield server

    def test_a_session_plays_on_while_its_slot_moves(self, cluster, server):
        table = Table.open(server, GAME)
        table.play_example("gm", "add-character")
        its_keys = keys.session(table.id)
        slot, source = cluster.holder_of(its_keys.state)
        target = next(node for node in cluster.nodes[:3] if node is not source)
        with listening(table) as stream:
            target.do("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
            source.do("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
            table.play("gm", "note", {"text": "about to move"})
            source.do("MIGRATE", "127.0.0.1", target.port, "", 0, 60_000, "AUTH", PASSWORD, "KEYS", *its_keys)
            table.play("gm", "note", {"text": "asked"})
            for node in (target, source):
                node.do("CLUSTER", "SETSLOT", slot, "NODE", target.id)
            table.play("gm", "note", {"text": "moved"})
            assert stream.next_notes(3) == ["about to move", "asked", "moved"]
        assert entries_on(target, table) == 5

    def test_a_write_waits_on_the_node_that_took_it(self, cluster):
        replicated, alone = cluster.nodes[1:3]
        replica = cluster.add_replica(replicated)
        key_on = {cluster.holder_of(f"key {number}")[1]: f"key {number}" for number in range(20)}

        def write(node, timeout):
            def job(client):
                return client.call("SET", key_on[node], "value", replicated=True)

            return with_client(cluster.url, job, wait_for_replicas=1, redis_timeout=timeout)

        assert write(replicated, PATIENCE) == b"OK"
        assert replica.do("KEYS", "key *") == [key_on[replicated].encode()]
        with pytest.raises(Refused, match="not answering"):
            write(alone, 0.5)

    def test_play_and_streams_follow_a_failover_of_the_only_node_in_the_url(self, cluster, server):
        seed = cluster.nodes[0]
        heir = cluster.add_replica(seed)
        tables = (Table.open(server, GAME) for _ in range(100))
        table = next(each for each in tables if cluster.holder_of(keys.session(each.id).state)[1] is seed)
        with listening(table) as stream:
            note(table, "before")
            assert stream.next_notes(1) == ["before"]
            wait_until(lambda: entries_on(heir, table) == 2)
            seed.kill()
            heir.do("CLUSTER", "FAILOVER", "TAKEOVER")
            assert note(table, "after")["revision"] == 2
            assert stream.next_notes(1) == ["after"]
        assert entries_on(heir, table) == 3
        wait_until(server.is_ready)


def test_nothing_is_acknowledged_until_a_replica_has_it_not_even_a_retry(tmp_path):
    with (
        Guarded(tmp_path / "primary") as primary,
        primary.replica(tmp_path / "replica") as replica,
        Hantei(
            tmp_path,
            "--redis",
            primary.url,
            "--wait-for-replicas",
            1,
            "--redis-timeout",
            1,
            games="magic-circle",
        ) as server,
    ):

        def create(key):
            return server.http.post(f"/api/v1/{GAME}/sessions", json={}, headers={"Idempotency-Key": key})

        first, second, move = long_key(), long_key(), long_key()
        table = Table(server, GAME, wait_until(lambda: (made := create(first)).is_success and made.json()))

        def send_both():
            return table.send("gm", "note", {"text": "precious"}, key=move), create(second)

        def both_acknowledged():
            answers = send_both()
            return all(each.is_success for each in answers) and answers

        with hung(replica):
            while entries_on(primary, table) == 1 or len(primary.do("KEYS", keys.session("*").state)) == 1:
                assert [refused(each) for each in send_both()] == [(503, "STORE_UNAVAILABLE")] * 2
            primary.do("CLIENT", "KILL", "TYPE", "normal")  # A new connection has no write to wait for.
            assert [refused(each) for each in send_both()] == [(503, "STORE_UNAVAILABLE")] * 2
            assert wait_until(lambda: table.request("gm", "GET").json().get("revision")) == 1

        answers = wait_until(both_acknowledged)
        primary.kill()
        assert [each.json()["replayed"] for each in answers] == [True, True]
        assert entries_on(replica, table) == 2
        assert replica.do("EXISTS", keys.session(answers[1].json()["id"]).state)
    assert "fewer replicas than --wait-for-replicas" in server.output
