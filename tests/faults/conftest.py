import pytest

from tests.support.mishaps import DURABLE
from tests.support.relay import RedisRelay
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.table import API_KEYS


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    """One that these tests alone use, since they mistreat it."""
    with Redis(tmp_path_factory.mktemp("redis"), *DURABLE) as redis:
        yield redis


@pytest.fixture(scope="session")
def relay(redis):
    with RedisRelay(redis.port) as relay:
        yield relay


@pytest.fixture(scope="session")
def mistreated(relay, tmp_path_factory):
    flags = ("--api-keys", API_KEYS, "--open", "--redis-timeout", 5, "--poll-interval", 0.3)
    with Hantei(tmp_path_factory.mktemp("hantei"), "--redis", relay.url, *flags) as server:
        yield server


@pytest.fixture
def server(mistreated):
    wait_until(mistreated.is_ready)
    return mistreated
