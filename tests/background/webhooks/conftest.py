from contextlib import ExitStack

import pytest

from tests.support.backends import BACKEND_KEYS, NAMES, Backend
from tests.support.receiver import Receiver
from tests.support.servers import PATIENCE, Hantei, Redis


@pytest.fixture(scope="session")
def store(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("webhooks-redis")) as redis:
        yield redis


@pytest.fixture(scope="session")
def server(store, tmp_path_factory):
    """It tries a delivery three times, in quick succession, and never gives up on a slow answer."""
    flags = ("--redis", store.url, "--api-keys", BACKEND_KEYS, "--max-webhooks", 3)
    timing = ("--webhook-retry-seconds", "0,0", "--webhook-timeout", 10 * PATIENCE)
    with Hantei(tmp_path_factory.mktemp("webhooks"), *flags, *timing, games="cho-han,lost-worlds") as hantei:
        yield hantei


@pytest.fixture(scope="session")
def unused_names():
    return iter(NAMES)


@pytest.fixture
def new_backend(server, unused_names):
    """Their webhooks are deleted afterwards, so that nothing goes to a port that another test has taken."""
    made = []

    def make():
        made.append(Backend(server, next(unused_names)))
        return made[-1]

    yield make
    for backend in made:
        for webhook in backend.request("GET").json()["webhooks"]:
            backend.request("DELETE", f"/{webhook['id']}")


@pytest.fixture
def backend(new_backend):
    return new_backend()


@pytest.fixture
def new_receiver():
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Receiver(*arguments, **options))


@pytest.fixture
def receiver(new_receiver):
    return new_receiver()
