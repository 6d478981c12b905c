"""Rates, shared by two replicas. They refill by the day, so nothing comes back while a test runs."""

import asyncio
from collections import Counter
from itertools import cycle

import pytest
from websockets.exceptions import InvalidStatus

from hantei.api.quotas import RateKind
from hantei.settings import Settings
from hantei.store.connection.client import RedisClient
from hantei.store.rates import Rate, RateLimiter
from tests.support.live import graphql_socket
from tests.support.probes import ask, limit_in, new_client, refusal_in
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.table import API_KEYS, BACKEND_KEY, Table, ok, refused

SESSIONS = "/api/v1/magic-circle/sessions"
CREATE = "magicCircleCreateSession { id refusal { code detail } }"


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("rates")) as server:
        yield server


@pytest.fixture(scope="module")
def pair(store, tmp_path_factory):
    """The first is behind a proxy. The second, on plain loopback, has the rates because they are set."""
    folder = tmp_path_factory.mktemp("pair")
    rates = ("--request-rate", "10/day", "--creation-rate", "3/day", "--upload-rate", "2/day")
    flags = ("--redis", store.url, "--api-keys", API_KEYS, "--open", "--backend-factor", 2, *rates)
    with (
        Hantei(folder, *flags, "--trusted-proxies", "127.0.0.1", games="lost-worlds,magic-circle") as first,
        Hantei(folder, *flags, games="lost-worlds,magic-circle") as second,
    ):
        yield first, second


@pytest.fixture
def server(pair):
    return pair[0]


def requests_left(server, headers):
    statuses = [server.http.get("/api/v1/rulesets", headers=headers).status_code for _ in range(25)]
    assert statuses[-1] == 429
    return statuses.count(200)


def test_replicas_keep_one_count_and_believe_only_a_trusted_proxy(pair):
    behind_a_proxy, direct = pair
    turns = cycle([(behind_a_proxy, dict), (direct, new_client)])
    for _, (server, headers) in zip(range(10), turns, strict=False):
        ok(server.http.get("/api/v1/rulesets", headers=headers()))
    assert [requests_left(behind_a_proxy, {}), requests_left(direct, new_client())] == [0, 0]
    assert requests_left(behind_a_proxy, new_client()) == 10


def test_a_batch_counts_as_its_operations_would_and_runs_only_if_all_are_afforded(server):
    dice = '{ rollDice(input: {command: "1D6"}) { __typename } }'
    client, batch = (
        new_client(),
        [{"query": dice}, {"query": "{"}, {"query": "{ a: __typename b: __typename }"}],
    )
    assert len(ok(server.http.post("/graphql", json=batch, headers=client))) == 3
    assert requests_left(server, client) == 10 - 4

    client = new_client()
    response = server.http.post("/graphql", json=[{"query": f"mutation {{ {CREATE} }}"}] * 11, headers=client)
    assert (response.status_code, "retry-after" in response.headers) == (429, True)
    assert [limit_in(each) for each in response.json()] == ["request-rate"] * 11
    assert [server.http.post(SESSIONS, json={}, headers=client).status_code for _ in range(3)] == [201] * 3


def test_a_client_cannot_choose_its_address_by_adding_to_the_proxys_header(server):
    client = new_client()
    assert requests_left(server, client) == 10
    assert requests_left(server, {"X-Forwarded-For": f"203.0.113.9, {client['X-Forwarded-For']}"}) == 0


def test_one_ipv6_network_is_one_client(server):
    addresses = ["2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"]
    assert [requests_left(server, {"X-Forwarded-For": each}) for each in addresses] == [10, 0, 10]


def test_a_backend_has_a_larger_allowance_wherever_it_calls_from(server):
    assert requests_left(server, new_client() | {"X-API-Key": BACKEND_KEY}) == 20
    assert requests_left(server, new_client() | {"X-API-Key": BACKEND_KEY}) == 0
    assert requests_left(server, new_client() | {"X-API-Key": "made-up"}) == 10


def test_a_refusal_says_when_to_come_back_in_each_apis_form(server):
    client = new_client() | {"Origin": "https://table.example"}
    requests_left(server, client)
    by_rest = server.http.get("/api/v1/rulesets", headers=client)
    by_graphql = ask(server, "{ __typename }", client)
    assert refused(by_rest) == (429, "TOO_OFTEN")
    assert by_graphql.json()["errors"][0]["extensions"]["retryable"] is True
    for response in (by_rest, by_graphql, server.http.get("/v2/version", headers=client)):
        assert response.status_code == 429
        assert 8000 < int(response.headers["retry-after"]) <= 86_400 / 10
        assert response.headers["access-control-allow-origin"] == "*"
    assert [server.http.get(path, headers=client).status_code for path in ("/healthz", "/readyz")] == [
        200
    ] * 2


def test_each_root_field_counts(server):
    client = new_client()
    fields = "fragment F on Query { b: rulesets { id } c: rulesets { id } }"
    assert len(ask(server, f"{{ a: rulesets {{ id }} ...F }} {fields}", client).json()["data"]) == 3
    assert requests_left(server, client) == 7


def test_a_socket_and_each_root_field_on_it_count(server):
    client = new_client()
    with graphql_socket(server, headers=client) as socket:
        answers = [
            socket.ask("{ a: rulesets { id } b: rulesets { id } c: rulesets { id } }") for _ in range(4)
        ]
    assert [limit_in(each) for each in answers] == [None, None, None, "request-rate"]
    with pytest.raises(InvalidStatus, match="429"), graphql_socket(server, headers=client):
        pass


@pytest.mark.parametrize(("command", "left"), [("99D6", 9), ("100D6", 8), ("x4 100D6", 5), ("x50 200D6", 0)])
def test_each_hundred_chat_dice_count_as_one_more_request(server, command, left):
    client = new_client()
    ok(server.http.get("/v2/game_system/DiceBot/roll", params={"command": command}, headers=client))
    assert requests_left(server, client) == left


def test_every_way_to_a_new_session_counts(server):
    client = new_client()
    table = Table.open(server, "magic-circle", client, seed=1)
    ok(table.request("gm", "POST", "/forks", headers=client))
    both = ask(server, f"mutation {{ a: {CREATE} b: {CREATE} }}", client).json()
    assert both["data"]["a"]["id"]
    assert limit_in(both) == "creation-rate"
    with graphql_socket(server, headers=client) as socket:
        assert limit_in(socket.ask(f"mutation {{ {CREATE} }}")) == "creation-rate"
    assert limit_in(server.http.post(SESSIONS, json={}, headers=client)) == "creation-rate"
    assert table.play("gm", "note", {"text": "Play goes on."}, headers=client)["revision"] == 1


@pytest.mark.parametrize("path", ["/api/v1/magic-circle/imports", "/api/v1/lost-worlds/books"])
def test_uploads_count_even_when_they_are_unsound(server, path):
    client = new_client()
    answers = [server.http.post(path, json={}, headers=client) for _ in range(3)]
    assert [refusal_in(each.json())["status"] for each in answers] == [422, 422, 429]
    assert limit_in(answers[-1]) == "upload-rate"


def test_without_redis_what_needs_no_session_is_served(server, store):
    client = new_client()
    store.stop()
    for _ in range(15):
        assert ok(server.http.post("/api/v1/dice/roll", json={"command": "1D1"}, headers=client))["dice"]
    assert server.http.post(SESSIONS, json={}, headers=client).status_code == 503
    store.start()
    wait_until(lambda: server.http.get("/api/v1/rulesets", headers=client).status_code == 429, "counting")


def spend(settings, name, rate, processes, requests):
    async def all_at_once():
        clients = [RedisClient(settings) for _ in range(processes)]
        meters = [RateLimiter(client, name, rate) for client in clients]
        waits = await asyncio.gather(*(meter.spend("c") for meter in meters for _ in range(requests)))
        for client in clients:
            await client.close()
        return Counter(wait == 0 for wait in waits)

    return asyncio.run(all_at_once())


def test_drawing_in_advance_lets_no_more_through_and_spares_redis(store):
    settings = Settings(redis=store.url)
    # 400 a day is one in 216 seconds, and is drawn two at a time.
    with store.client() as redis:
        assert spend(settings, "advance", Rate(400, "day"), 1, 1) == {True: 1}
        assert int(float(redis.hget("hantei:rate:advance:c", "level"))) == 398
        assert 0 < redis.ttl("hantei:rate:advance:c") <= 86_400
    assert spend(settings, "advance", Rate(400, "day"), 2, 250) == {True: 398, False: 102}


def test_a_bucket_refills_with_time_up_to_its_size(store):
    settings, rate = Settings(redis=store.url), Rate(4, "day")
    assert spend(settings, "refill", rate, 1, 5)[True] == 4
    for hours, back in ((13, 2), (100, 4)):
        with store.client() as redis:
            redis.hincrby("hantei:rate:refill:c", "at", -hours * 3_600_000)
        assert spend(settings, "refill", rate, 1, 5)[True] == back


@pytest.mark.parametrize(
    ("given", "rates"),
    [
        ({}, ["None", "None", "None"]),
        ({"creation_rate": "120/hour"}, ["None", "120/hour", "None"]),
        ({"host": "0.0.0.0"}, ["6000/minute", "120/hour", "100/day"]),
        ({"trusted_proxies": "127.0.0.1", "request_rate": "off"}, ["None", "120/hour", "100/day"]),
    ],
)
def test_the_default_rates_hold_only_on_a_public_server_but_for_wrong_codes(given, rates):
    assert [str(kind.rate(Settings(**given))) for kind in RateKind] == [*rates, "60/hour"]
