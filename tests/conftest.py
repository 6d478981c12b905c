import pytest

from hantei import registry
from tests.support.servers import Hantei, Redis
from tests.support.table import API_KEYS

registry.load()  # The rulesets bring their dice systems, which some tests list as they are collected.


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def hantei(redis_server, tmp_path_factory):
    """A server that anyone can create sessions on, and that knows three backends."""
    flags = ("--redis", redis_server.url, "--api-keys", API_KEYS, "--open")
    with Hantei(tmp_path_factory.mktemp("hantei"), *flags) as server:
        yield server


@pytest.fixture(scope="session")
def replica(redis_server, tmp_path_factory):
    """A second server on the same Redis. It executes GraphQL by graphql-core alone."""
    flags = ("--redis", redis_server.url, "--api-keys", API_KEYS, "--open", "--no-compile-graphql")
    with Hantei(tmp_path_factory.mktemp("replica"), *flags) as server:
        yield server


@pytest.fixture
def run_pytest(pytester, monkeypatch):
    """Runs pytester's project in a process of its own, with Hantei's plug-in and no other."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")

    def run(*arguments):
        return pytester.runpytest_subprocess(
            "-p", "hantei.testing.plugin", "-W", "error", *arguments, timeout=300
        )

    return run
