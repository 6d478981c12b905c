"""Sessions that have gone leave backends' indexes."""

import pytest

from hantei.store import keys
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.stores import sweep
from tests.support.table import API_KEYS, BACKEND_KEY, Table, long_key, ok

BACKEND = {"X-API-Key": BACKEND_KEY}
OWNED = keys.owned("first")
LONG_AGO = 1


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture(scope="module")
def server(redis, tmp_path_factory):
    with Hantei(
        tmp_path_factory.mktemp("hantei"), "--redis", redis.url, "--api-keys", API_KEYS, games="magic-circle"
    ) as server:
        yield server


@pytest.fixture
def client(redis):
    with redis.client(decode_responses=True) as client:
        client.flushall()
        yield client


def seated(server, user):
    table = Table.open(server, "magic-circle", BACKEND, ttlSeconds=3600)
    table.add_seat("Ann", externalId=user)
    return table


def expire(client, table):
    client.zadd(OWNED, {table.id: LONG_AGO})
    for key in keys.session(table.id):
        assert client.ttl(key) > 0
        client.pexpire(key, 0)


def test_an_expired_session_leaves_no_key_though_nobody_asks_for_a_list(server, client):
    expire(client, seated(server, "ann"))
    wait_until(lambda: not client.keys(), "the server's own sweep")


def test_a_sweep_keeps_the_sessions_that_live(server, redis, client):
    expired, living = seated(server, "ann"), seated(server, "ann")
    expire(client, expired)
    client.zadd(OWNED, {living.id: LONG_AGO})
    sweep(redis.url)
    assert client.smembers(keys.user_index("first", "ann")) == {living.id}
    assert client.zrange(OWNED, 0, -1) == [living.id]


def test_a_sweep_keeps_a_session_that_is_about_to_be_created(server, redis, client):
    table = seated(server, "ann")
    client.delete(*keys.session(table.id))
    sweep(redis.url)
    assert client.zrange(OWNED, 0, -1) == [table.id]


def test_a_deleted_session_leaves_the_index_of_a_user_who_had_lost_their_seat(server, redis, client):
    table = seated(server, "ann")
    ok(table.request("gm", "PUT", "/seats/seat-1/label", json={"externalId": "bob"}))
    ok(table.request("gm", "DELETE"))
    sweep(redis.url)
    assert client.keys(keys.joined("*", "*")) == []


def test_a_sweep_reaches_the_end_of_large_indexes(redis, client):
    gone = [long_key() for _ in range(3000)]
    client.zadd(OWNED, dict.fromkeys(gone, LONG_AGO))
    client.sadd(keys.user_index("first", "ann"), *gone)
    sweep(redis.url)
    assert client.keys() == []


def test_a_list_removes_the_expired_sessions_that_it_meets(server, client):
    expire(client, seated(server, "ann"))
    page = ok(server.http.get("/api/v1/sessions", headers=BACKEND, params={"externalId": "ann"}))
    assert (page["sessions"], client.keys()) == ([], [])
