import sys

import pytest

from tests.support.servers import Hantei
from tests.support.table import API_KEYS


@pytest.fixture(scope="session")
def guarded(redis_server, tmp_path_factory):
    """A server on which only its two backends create sessions. It has the bugs of `faulty`."""
    flags = ("--redis", redis_server.url, "--api-keys", API_KEYS, "--send-timeout", 2)
    program = (sys.executable, "-m", "tests.support.faulty")
    with Hantei(tmp_path_factory.mktemp("guarded"), *flags, program=program) as server:
        yield server


@pytest.fixture(scope="session")
def strict(redis_server, tmp_path_factory):
    """A server whose every limit on size is within easy reach."""
    limits = {
        "max-body-bytes": 20_000,
        "max-import-bytes": 50_000,
        "max-json-depth": 12,
        "max-graphql-tokens": 300,
        "max-graphql-depth": 6,
        "max-graphql-aliases": 10,
        "max-graphql-cost": 150,
        "max-persisted-queries": 2,
        "max-message-bytes": 2000,
        "max-subscriptions": 2,
        "max-streams-per-client": 3,
        "max-streams": 5,
        "max-seats": 3,
        "max-characters": 2,
        "max-snapshot-bytes": 8000,
        "max-revisions": 40,
        "receive-timeout": 2,
        "trusted-proxies": "127.0.0.1",
        "request-rate": "off",
        "creation-rate": "off",
    }
    variables = {f"HANTEI_{name.upper().replace('-', '_')}": str(value) for name, value in limits.items()}
    flags = ("--redis", redis_server.url, "--api-keys", API_KEYS, "--open", "--log-format", "text")
    with Hantei(tmp_path_factory.mktemp("strict"), *flags, env=variables) as server:
        yield server
