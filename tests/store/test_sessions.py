"""A change that was committed is never answered as one that was not."""

import pytest

from hantei.store import keys
from hantei.store.works import WorkStore
from tests.support.mishaps import full
from tests.support.servers import PATIENCE, Hantei, wait_until
from tests.support.stores import with_client
from tests.support.table import API_KEYS, BACKEND_KEY, Table, long_key, ok, refused
from tests.support.topologies import LOGIN, PASSWORD, Guarded
from tests.support.transports import listening

GAME = "magic-circle"
BACKEND = {"X-API-Key": BACKEND_KEY}


@pytest.fixture(scope="module")
def primary(tmp_path_factory):
    with Guarded(tmp_path_factory.mktemp("primary")) as primary:
        primary.do(
            "ACL", "SETUSER", "no-channels", "on", f">{PASSWORD}", "~hantei:*", "resetchannels", "+@all"
        )
        with primary.replica(tmp_path_factory.mktemp("replica")):
            yield primary


@pytest.fixture(scope="module")
def server(primary, tmp_path_factory):
    """It waits for the replica, and may not publish."""
    url = primary.url.replace(LOGIN, "no-channels" + LOGIN)
    flags = ("--wait-for-replicas", 1, "--redis-timeout", 20, "--poll-interval", 0.2, "--api-keys", API_KEYS)
    with Hantei(tmp_path_factory.mktemp("hantei"), "--redis", url, *flags, games="magic-circle") as server:
        yield server


def test_without_the_right_to_publish_changes_succeed_and_streams_poll(server):
    table = Table.open(server, GAME, BACKEND)
    with listening(table) as stream:
        assert table.play("gm", "note", {"text": "unannounced"})["revision"] == 1
        assert stream.next_notes(1) == ["unannounced"]
    ok(table.request("gm", "DELETE"))
    assert refused(table.request("gm", "GET")) == (404, "UNKNOWN_SESSION")
    wait_until(lambda: "&hantei:*" in server.output, "the warning that names the missing right")


def test_a_full_redis_acknowledges_the_retry_of_every_kind_of_change(server, primary):
    creation = BACKEND | {"Idempotency-Key": long_key()}
    table, spare = Table.open(server, GAME, creation), Table.open(server, GAME, BACKEND)
    seat = {"name": "Ann", "externalId": "ann"}
    changes = [
        lambda: table.send("gm", "note", {"text": "once"}, key="note"),
        lambda: table.request("gm", "POST", "/seats", json=seat, key="seat"),
        lambda: table.request("gm", "PUT", "/seats/gm/label", json={"externalId": "bob"}, key="label"),
        lambda: spare.request("gm", "DELETE", key="delete"),
    ]
    for change in changes:
        ok(change())
    with full(primary):
        assert refused(table.send("gm", "note", {"text": "new"})) == (503, "STORE_FULL")
        assert Table.open(server, GAME, creation).id == table.id
        for change in changes:
            ok(change())
    assert table.get("gm")["revision"] == 3
    assert primary.do("TTL", keys.session(spare.id).state) > 0


def test_a_full_redis_acknowledges_a_book_that_it_already_has(primary):
    def put(client):
        return WorkStore(client).put("game", "book", b"pages")

    with_client(primary.url, put, wait_for_replicas=1, redis_timeout=PATIENCE)
    with full(primary):
        with_client(primary.url, put, wait_for_replicas=1, redis_timeout=PATIENCE)
    assert primary.do("GET", keys.work("game", "book")) == b"pages"
