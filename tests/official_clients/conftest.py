from contextlib import ExitStack, closing
from functools import cache

import pytest

from tests.official_clients.drivers import DRIVERS
from tests.official_clients.proxy import Proxy
from tests.support.table import Table


@pytest.fixture(scope="module")
def drivers():
    """For a module only, since Playwright keeps an event loop running in the thread while it is open."""
    with ExitStack() as stack:
        yield cache(lambda name: stack.enter_context(DRIVERS[name]()))


@pytest.fixture
def proxy(hantei):
    with Proxy(hantei.port) as proxy:
        yield proxy


@pytest.fixture(params=DRIVERS)
def connect(request, drivers, proxy, monkeypatch):
    """Makes a client, of each kind in turn, that goes through the proxy and retries at once."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ExitStack() as stack:

        def connect(url=proxy.url, **options):
            client = drivers(request.param)(url, **{"retry_delay": 0.002} | options)
            return stack.enter_context(closing(client))

        yield connect


@pytest.fixture
def table(hantei):
    """An empty table, reached without a client or the proxy."""
    return Table.open(hantei, "magic-circle")


@pytest.fixture
def gm(connect, table):
    return connect(retries=2).game(table.ruleset).seat(table.id, table.tokens["gm"])
