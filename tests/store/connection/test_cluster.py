"""Play goes on while a Cluster moves a slot, or lacks a primary."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import pytest

from hantei.store import keys
from hantei.store.owners import Change, OwnerIndex
from tests.support.mishaps import hung, killed
from tests.support.servers import Hantei, wait_until
from tests.support.stores import sweep, with_client
from tests.support.table import API_KEYS, BACKEND_KEY, Table, long_key, ok, refused
from tests.support.topologies import PASSWORD, Cluster
from tests.support.transports import listening

GAME = "magic-circle"
BACKEND = {"X-API-Key": BACKEND_KEY}
UNAVAILABLE = (503, "STORE_UNAVAILABLE")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


def serving(cluster, folder):
    return Hantei(
        folder,
        "--redis",
        cluster.url,
        "--redis-timeout",
        4,
        "--api-keys",
        API_KEYS,
        "--open",
        games="lost-worlds,magic-circle",
    )


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with serving(cluster, tmp_path_factory.mktemp("hantei")) as server:
        yield server


def node_of(cluster, key):
    return cluster.holder_of(key)[1]


class Migration:
    """A session's slot, on its way to another node for the length of a `with` block."""

    def __init__(self, cluster, table):
        self.cluster, self.keys = cluster, keys.session(table.id)
        self.slot, self.source = cluster.holder_of(self.keys.state)
        self.target = next(node for node in cluster.nodes if node is not self.source)

    def __enter__(self):
        self.target.do("CLUSTER", "SETSLOT", self.slot, "IMPORTING", self.source.id)
        self.source.do("CLUSTER", "SETSLOT", self.slot, "MIGRATING", self.target.id)
        return self

    def move(self, *some):
        if moving := some or self.source.do("CLUSTER", "GETKEYSINSLOT", self.slot, 100):
            self.source.do(
                "MIGRATE", "127.0.0.1", self.target.port, "", 0, 60_000, "AUTH", PASSWORD, "KEYS", *moving
            )

    def __exit__(self, *_):
        self.move()
        for node in (self.target, *self.cluster.nodes):
            node.do("CLUSTER", "SETSLOT", self.slot, "NODE", self.target.id)


def play_and_undo(table):
    table.play("gm", "note", {"text": "aside"})
    assert len(table.play_example("gm", "add-character")["view"]["characters"]) == 1
    assert table.play_example("gm", "undo")["view"]["characters"] == []


class TestWhileASlotMoves:
    def test_a_session_plays_before_and_after_its_keys_move(self, cluster, server):
        table = Table.open(server, GAME, ttlSeconds=3600)
        with Migration(cluster, table) as migration:
            play_and_undo(table)
            play_and_undo(table)
            migration.move()
            play_and_undo(table)
        with listening(table) as stream:
            assert table.play("gm", "note", {"text": "moved"})["revision"] == 10
            assert stream.next_notes(1) == ["moved"]
        assert migration.target.do("LLEN", migration.keys.journal) == 11

    def test_so_does_one_that_was_stored_without_an_undo_list(self, cluster, server):
        table = Table.open(server, GAME, ttlSeconds=3600)
        migration = Migration(cluster, table)
        migration.source.do("DEL", migration.keys.undo)
        with migration:
            table.add_seat("Ann")
            migration.move()
            play_and_undo(table)
        assert table.get("gm")["revision"] == 4

    def test_a_sweep_gives_such_a_session_its_undo_list_beforehand(self, cluster, server):
        table = Table.open(server, GAME, ttlSeconds=3600)
        migration = Migration(cluster, table)
        migration.source.do("DEL", migration.keys.undo)
        sweep(cluster.url)
        assert 0 < migration.source.do("TTL", migration.keys.undo) <= 3600
        with migration:
            play_and_undo(table)

    @pytest.mark.parametrize("keys_have_moved", [False, True])
    @pytest.mark.parametrize("has_undo_list", [False, True])
    def test_a_deletion_is_whole_and_can_be_retried(self, cluster, server, keys_have_moved, has_undo_list):
        table, key = Table.open(server, GAME), long_key()
        migration = Migration(cluster, table)
        if not has_undo_list:
            migration.source.do("DEL", migration.keys.undo)
        with migration:
            if keys_have_moved:
                migration.move()
            ok(table.request("gm", "DELETE", key=key))
            ok(table.request("gm", "DELETE", key=key))
            assert refused(table.request("gm", "GET")) == (404, "UNKNOWN_SESSION")
        assert migration.target.do("KEYS", f"*{table.id}*") == [migration.keys.state.encode()]
        assert migration.target.do("HLEN", migration.keys.state) == 1
        assert migration.target.do("TTL", migration.keys.state) > 0

    def test_a_session_is_created_in_it(self, cluster, server):
        creation = {"Idempotency-Key": long_key()}
        deleted = Table.open(server, GAME, creation)
        ok(deleted.request("gm", "DELETE"))
        with Migration(cluster, deleted):
            table = Table.open(server, GAME, creation)
            assert (table.id, table.created["replayed"]) == (deleted.id, False)
            play_and_undo(table)

    @pytest.mark.parametrize("first", keys.SessionKeys._fields)
    def test_a_command_waits_for_a_session_that_is_split_between_nodes(self, cluster, server, first):
        def redirections():
            errors = [node.do("INFO", "errorstats") for node in cluster.nodes]
            return sum(each.get("errorstat_TRYAGAIN", {"count": 0})["count"] for each in errors)

        table = Table.open(server, GAME)
        table.play_example("gm", "add-character")
        (undo,) = table.allowed("gm", "undo")
        with Migration(cluster, table) as migration, ThreadPoolExecutor() as pool:
            migration.move(getattr(migration.keys, first))
            before = redirections()
            sent = pool.submit(table.send, "gm", "undo", undo["example"])
            wait_until(lambda: redirections() >= before + 3 or sent.done())
            migration.move()
            assert ok(sent.result())["view"]["characters"] == []


@contextmanager
def down(cluster, node):
    node.do("SAVE")
    with killed(node):
        yield
    wait_until(lambda: all(b"cluster_state:ok" in each.do("CLUSTER", "INFO") for each in cluster.nodes))


def listed(server, **params):
    """Asks until the server has reconnected."""

    def answer():
        response = server.http.get("/api/v1/sessions", headers=BACKEND, params={"limit": 200, **params})
        return response.is_success and response.json()

    return wait_until(answer)


def ids(page):
    return {session["id"] for session in page["sessions"]}


class TestWithoutThePrimaryOfABackendsIndex:
    @pytest.fixture
    def dead(self, cluster):
        return node_of(cluster, keys.owned("first"))

    @pytest.fixture
    def user(self, cluster, dead):
        """One whose index is on that primary too."""
        users = (long_key() for _ in count())
        return next(each for each in users if node_of(cluster, keys.user_index("first", each)) is dead)

    @pytest.fixture
    def open_table(self, cluster, dead):
        def open_table(server, game=GAME, *, on_dead=False, **body):
            tables = (Table.open(server, game, BACKEND, **body) for _ in count())
            return next(t for t in tables if (node_of(cluster, keys.session(t.id).state) is dead) == on_dead)

        return open_table

    def test_sessions_elsewhere_play_on_and_the_list_catches_up(
        self, cluster, server, dead, user, open_table
    ):
        played, joined, deleted, idle = (open_table(server) for _ in range(4))
        lost = open_table(server, on_dead=True)
        cursor = listed(server)["cursor"]
        with down(cluster, dead):
            played.play("gm", "note", {"text": "undisturbed"})
            joined.add_seat("Ann", externalId=user)
            ok(deleted.request("gm", "DELETE"))
            idle.get("gm")
            creations = (
                server.http.post(f"/api/v1/{GAME}/sessions", json={}, headers=BACKEND) for _ in count()
            )
            created = next(
                each.json() for each, _ in zip(creations, range(40), strict=False) if each.is_success
            )
            assert refused(lost.send("gm", "note", {"text": "stopped"})) == UNAVAILABLE
            assert refused(server.http.get("/api/v1/sessions", headers=BACKEND)) == UNAVAILABLE
            assert server.is_ready()
        wait_until(lambda: ids(listed(server, after=cursor)) == {played.id, joined.id, created["id"]})
        wait_until(lambda: ids(listed(server, externalId=user)) == {joined.id})
        wait_until(lambda: not any(node.do("KEYS", "hantei:unindexed:*") for node in cluster.nodes))

    def test_the_list_catches_up_though_the_process_that_played_has_died(
        self, cluster, server, dead, user, open_table, tmp_path
    ):
        with serving(cluster, tmp_path) as doomed:
            table = open_table(doomed)
            cursor = listed(server)["cursor"]
            with down(cluster, dead):
                table.add_seat("Ann", externalId=user)
                doomed.kill()
        wait_until(lambda: ids(listed(server, after=cursor, externalId=user)) == {table.id})

    def test_a_hung_primary_is_no_worse(self, server, dead, open_table):
        table = open_table(server)
        cursor = listed(server)["cursor"]
        with hung(dead):
            for _ in range(50):
                table.play("gm", "note", {"text": "undisturbed"})
            assert server.is_ready()
        wait_until(lambda: ids(listed(server, after=cursor)) == {table.id})


def test_a_sweep_keeps_the_sessions_of_a_primary_that_is_down(cluster, server):
    index = keys.owned("first")
    tables = (Table.open(server, GAME, BACKEND) for _ in count())
    table = next(
        t for t in tables if node_of(cluster, keys.session(t.id).state) is not node_of(cluster, index)
    )
    with down(cluster, node_of(cluster, keys.session(table.id).state)):
        with_client(cluster.url, lambda client: OwnerIndex(client).prune_owner(index, [Change(1, table.id)]))
    assert table.id in ids(listed(server))


@pytest.mark.parametrize("full_coverage", ["no", "yes"])
def test_once_a_primary_is_declared_failed_the_others_serve_unless_full_coverage_is_required(
    tmp_path, full_coverage
):
    with Cluster(tmp_path) as cluster, serving(cluster, tmp_path) as server:
        dead = node_of(cluster, keys.owned("first"))
        living = [node for node in cluster.nodes if node is not dead]
        tables = (Table.open(server, GAME, BACKEND) for _ in count())
        table = next(each for each in tables if node_of(cluster, keys.session(each.id).state) is not dead)
        dead.kill()
        for node in living:
            node.do("CONFIG", "SET", "cluster-require-full-coverage", full_coverage)
            node.do("CONFIG", "SET", "cluster-node-timeout", 3000)
        wait_until(lambda: all(b"cluster_slots_fail:546" in node.do("CLUSTER", "INFO") for node in living))
        if full_coverage == "no":
            assert table.play("gm", "note", {"text": "undisturbed"})["revision"] == 1
            assert server.is_ready()
        else:
            assert refused(table.send("gm", "note", {"text": "stopped"})) == UNAVAILABLE
            assert not server.is_ready()
            wait_until(lambda: "cluster-require-full-coverage no" in server.output, "the cause")


def test_a_shipped_book_is_read_though_its_primary_is_down(cluster, server, tmp_path):
    for table in (Table.open(server, "lost-worlds", demo=True) for _ in count()):
        dead = next(node for node in cluster.nodes if node.do("KEYS", keys.work("*", "*")))
        if node_of(cluster, keys.session(table.id).state) is not dead:
            break
    with down(cluster, dead), serving(cluster, tmp_path) as fresh:
        assert table.get("gm", via=fresh)["revision"] == 0
