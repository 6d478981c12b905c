"""Everything that touches the store, on each kind of deployment."""

import hashlib
import json
from urllib.parse import quote

import pytest
from websockets.sync.client import connect

from hantei.registry import RULESETS
from hantei.store.persisted import PersistedQueries
from hantei.store.works import WorkStore
from tests.support.servers import PATIENCE, Hantei, free_port, wait_until
from tests.support.stores import hantei_command, with_client
from tests.support.table import API_KEYS, BACKEND_KEY, OTHER_BACKEND_KEY, Table, bearer, long_key, ok, refused
from tests.support.topologies import LOGIN, SENTINEL_PASSWORD, Cluster, Encrypted, Sentinel, Watched
from tests.support.transports import listening

GAME = "magic-circle"
SESSIONS = 12
"""Enough that all three nodes of a Cluster are all but sure to hold one."""


@pytest.fixture(scope="module", params=[Encrypted, Watched, Cluster], ids=["tls", "sentinel", "cluster"])
def store(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("store")) as store:
        yield store


@pytest.fixture(scope="module")
def server(store, tmp_path_factory):
    """It never polls, so an event that arrives was announced."""
    flags = ("--api-keys", API_KEYS, "--open", "--poll-interval", 9999, "--redis-timeout", PATIENCE)
    with Hantei(tmp_path_factory.mktemp("hantei"), *flags, env={"HANTEI_REDIS": store.url}) as server:
        yield server
    assert "s3cret" not in server.output
    assert "w4tch" not in server.output


def test_commands_are_retried_undone_streamed_and_deleted(server):
    for _ in range(SESSIONS):
        table, key = Table.open(server, GAME), long_key()
        with listening(table) as stream:
            assert table.play("gm", "note", {"text": "once"}, key=key)["replayed"] is False
            assert table.play("gm", "note", {"text": "once"}, key=key)["replayed"] is True
            table.play("gm", "note", {"text": "twice"})
            assert stream.next_notes(2) == ["once", "twice"]
        table.play_example("gm", "add-character")
        assert table.play_example("gm", "undo")["view"]["characters"] == []
        ok(table.request("gm", "DELETE"))
        assert refused(table.request("gm", "GET")) == (404, "UNKNOWN_SESSION")


def test_a_graphql_subscription_hears_a_command(server):
    table = Table.open(server, GAME)
    query = f'subscription {{ {RULESETS[GAME].prefix}Events(session: "{table.id}") {{ revision }} }}'
    url = server.url.replace("http", "ws") + "/graphql"
    with connect(url, subprotocols=["graphql-transport-ws"], proxy=None, open_timeout=PATIENCE) as socket:
        socket.send(json.dumps({"type": "connection_init", "payload": bearer(table.tokens["gm"])}))
        socket.recv(PATIENCE)
        socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": {"query": query}}))
        for revision in range(3):
            assert list(json.loads(socket.recv(PATIENCE))["payload"]["data"].values()) == [
                {"revision": revision}
            ]
            table.play("gm", "note", {"text": "next"})


def test_a_persisted_query_is_shared_between_processes(store, server):
    def extensions(query):
        return {"persistedQuery": {"version": 1, "sha256Hash": hashlib.sha256(query.encode()).hexdigest()}}

    ours, theirs = "{ ours: __typename }", "{ theirs: __typename }"
    ok(server.http.post("/graphql", json={"query": ours, "extensions": extensions(ours)}))

    async def another_process(client):
        queries = PersistedQueries(client, limit=10)
        await queries.put(hashlib.sha256(theirs.encode()).hexdigest(), theirs)
        return await queries.get(hashlib.sha256(ours.encode()).hexdigest())

    assert with_client(store.url, another_process) == ours
    assert ok(server.http.post("/graphql", json={"extensions": extensions(theirs)})) == {
        "data": {"theirs": "Query"}
    }


def test_a_backend_lists_its_sessions_and_a_users(server):
    backend = {"X-API-Key": BACKEND_KEY}
    tables = [Table.open(server, GAME, backend) for _ in range(SESSIONS)]
    tables[0].add_seat("Ann", externalId="ann")

    def listed(**params):
        page = ok(server.http.get("/api/v1/sessions", headers=backend, params=params))
        return [session["id"] for session in page["sessions"]]

    assert listed() == [table.id for table in [*tables[1:], tables[0]]]
    assert listed(externalId="ann") == [tables[0].id]


def test_a_backup_brings_back_what_was_deleted(store, server, tmp_path):
    backend = {"X-API-Key": OTHER_BACKEND_KEY}
    tables = [Table.open(server, GAME, backend, demo=True) for _ in range(SESSIONS)]
    with_client(store.url, lambda client: WorkStore(client).put("game", "book", b"pages"))
    before = [table.get("gm") for table in tables]
    listed = ok(server.http.get("/api/v1/sessions", headers=backend))

    assert hantei_command("backup", tmp_path / "all.gz", "--redis", store.url).exit_code == 0
    for table in tables:
        ok(table.request("gm", "DELETE"))
    with_client(store.url, lambda client: client.call("DEL", "hantei:work:game:book"))
    assert hantei_command("restore", tmp_path / "all.gz", "--redis", store.url).exit_code == 0

    assert [table.get("gm") for table in tables] == before
    assert ok(server.http.get("/api/v1/sessions", headers=backend)) == listed
    assert with_client(store.url, lambda client: WorkStore(client).get("game", "book")) == b"pages"


def test_a_cluster_and_a_sentinel_are_reached_over_tls(tmp_path):
    def write(url):
        return with_client(url, lambda client: client.call("INCR", "hantei:count"))

    clustered = ("--cluster-enabled", "yes", "--tls-cluster", "yes")
    with Encrypted(tmp_path / "node", *clustered) as node:
        node.do("CLUSTER", "ADDSLOTS", *range(16384))
        wait_until(lambda: b"cluster_state:ok" in node.do("CLUSTER", "INFO"))
        assert write(f"rediss+cluster://{LOGIN}127.0.0.1:{node.tls_port}?ssl_ca_certs={node.authority}") == 1

    with Encrypted(tmp_path / "primary") as primary:
        port = free_port()
        tls = [f"tls-port {port}", "tls-replication yes", "tls-auth-clients no"]
        tls += [f"tls-cert-file {primary.certificate}", f"tls-key-file {primary.key}"]
        with Sentinel(tmp_path / "sentinel", primary.tls_port, *tls, f"tls-ca-cert-file {primary.authority}"):
            options = f"ssl_ca_certs={primary.authority}&sentinel_password={quote(SENTINEL_PASSWORD)}"
            assert write(f"rediss+sentinel://hantei{LOGIN}127.0.0.1:{port}/tables?{options}") == 1
