import sys
from collections import Counter
from functools import partial

import pytest

from tests.support.servers import Hantei, wait_until
from tests.support.table import Table
from tests.support.transports import TRANSPORTS


class Probed(Hantei):
    """A replica with a Redis user of its own, so that its connections can be told from the others'."""

    def __init__(self, folder, redis_server, user, flags):
        self.user = user
        with redis_server.client() as redis:
            redis.execute_command("ACL", "SETUSER", user, "on", f">{user}", "~*", "&*", "+@all")
        url = redis_server.url.replace("//", f"//{user}:{user}@")
        super().__init__(
            folder, "--redis", url, *flags, program=(sys.executable, "-m", "tests.api.streams.probed")
        )
        self._standing = self._tasks()

    def probe(self, **changes):
        return self.http.get("/probe", params=changes).json()

    def wait_until_idle(self):
        """Until it follows nothing, and runs no more tasks than when it started."""
        wait_until(lambda: not self.probe()["followers"] and self._tasks() <= self._standing, "tasks to end")

    def _tasks(self):
        """The notifier's are left out: they start with the first stream, and stay."""
        return Counter(task for task in self.probe()["tasks"] if not task.startswith("Notifier."))


@pytest.fixture(scope="session")
def brisk(redis_server, tmp_path_factory):
    """Sends keep-alives and looks for unannounced changes twenty times a second."""
    flags = ["--keep-alive", 0.05, "--poll-interval", 0.05]
    with Probed(tmp_path_factory.mktemp("brisk"), redis_server, "brisk", flags) as server:
        yield server


@pytest.fixture(scope="session")
def strict(redis_server, tmp_path_factory):
    """Learns of changes by notification alone, is quick to drop a slow reader, and has low limits."""
    flags = [
        *("--keep-alive", 3600, "--poll-interval", 3600, "--send-timeout", 0.3, "--no-compile-graphql"),
        *("--max-persisted-queries", 3, "--max-subscriptions", 3),
        *("--cors-origins", "https://vtt.example, HTTPS://Table.example:443/"),
    ]
    with Probed(tmp_path_factory.mktemp("strict"), redis_server, "strict", flags) as server:
        yield server


@pytest.fixture
def redis(redis_server):
    with redis_server.client() as client:
        yield client


@pytest.fixture
def table(hantei):
    """Chō-han with two gamblers, `seat-1` and `seat-2`."""
    return Table.open(hantei, "cho-han", demo=True)


@pytest.fixture(params=TRANSPORTS)
def transport(request):
    return TRANSPORTS[request.param]


@pytest.fixture(params=["hantei", "replica"])
def server(request):
    """The replica that tables are played on, which compiles GraphQL, and another that does not."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def follow(transport, server):
    """Opens a stream in each of the six ways."""
    return partial(transport, via=server)
