from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.joins import invite, join
from tests.support.mishaps import full
from tests.support.probes import limit_in, new_client
from tests.support.servers import Hantei, Redis
from tests.support.table import Table, ok

WRONG = "33333-33333"


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("codes")) as server:
        yield server


@pytest.fixture(scope="module")
def pair(store, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pair")
    flags = ("--redis", store.url, "--trusted-proxies", "127.0.0.1", "--wrong-code-rate", "4/day")
    flags += ("--rulesets", "cho-han")
    with Hantei(folder, *flags) as first, Hantei(folder, *flags) as second:
        yield first, second


def test_only_wrong_codes_count_and_replicas_keep_one_count(pair):
    client, code = new_client(), invite(Table.open(pair[0], "cho-han"), uses=7)["code"]
    for number in range(6):
        ok(join(pair[number % 2], code, headers=client))
        assert join(pair[number % 2], "too short", headers=client).status_code == 422
    with ThreadPoolExecutor(12) as pool:
        guesses = pool.map(lambda number: join(pair[number % 2], WRONG, headers=client), range(12))
    assert Counter(each.status_code for each in guesses) == {404: 4, 429: 8}
    assert limit_in(join(pair[0], code, headers=client)) == "wrong-code-rate"
    ok(join(pair[0], code, headers=new_client()))


def test_while_redis_cannot_count_no_guess_is_answered(pair, store):
    with full(store):
        assert join(pair[0], WRONG, headers=new_client()).json()["code"] == "STORE_FULL"
