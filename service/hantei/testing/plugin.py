"""The pytest plug-in. Every run of pytest imports it, so only its fixtures import the rest of Hantei."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, Final

import pytest

import hantei
from hantei import testing

if TYPE_CHECKING:
    from hantei.kernel.ruleset import AnyRuleset

VIAS: Final = ("local", "rest", "graphql")
SHOWN_LINES: Final = 20
_SECTIONS: Final = pytest.StashKey[list[Callable[[], tuple[str, str]]]]()
"""What to add to a test's report if it fails, each a title and a text."""


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("hantei").addoption
    add("--hantei-seed", metavar="SEED", default="0", help="The seed of a table that has none (default: 0).")
    add("--hantei-redis", metavar="URL", help="The Redis for hantei_server, which otherwise uses memory.")
    add(
        "--hantei-server-args",
        metavar="ARGS",
        type=shlex.split,
        default=[],
        help="Arguments of `hantei serve` for hantei_server, as in --hantei-server-args='--max-seats 4'.",
    )
    add(
        "--hantei-via",
        action="append",
        choices=VIAS,
        help="Play scenarios only in this way (default: in all three). It can be repeated.",
    )


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "hantei_play" in metafunc.fixturenames:
        vias = [via for via in VIAS if via in (metafunc.config.getoption("hantei_via") or VIAS)]
        metafunc.parametrize("hantei_play", vias, indirect=True)


@pytest.hookimpl(hookwrapper=True)  # The older kind of wrapper, which pytest 7 also knows.
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.failed:
        server = (getattr(item, "funcargs", None) or {}).get("hantei_server")
        if server is not None and isinstance(server, testing.Server):  # A project may have its own.
            report.sections.append(_server_section(server))
        report.sections.extend(section() for section in item.stash.get(_SECTIONS, []))
    if report.when == "teardown":
        item.stash[_SECTIONS] = []  # pytest keeps every item, and need not keep its tables.


@pytest.fixture
def hantei_open_table(request: pytest.FixtureRequest) -> Callable[..., hantei.LocalTable[Any, Any]]:
    """`hantei.open_table`, with a default seed. A failed test shows the table's latest events."""

    def open_table(ruleset: str | AnyRuleset, **opening: Any) -> hantei.LocalTable[Any, Any]:
        if opening.get("script") is None:
            opening.setdefault("seed", request.config.getoption("hantei_seed"))
        table = hantei.open_table(ruleset, **opening)
        _on_failure(request, lambda: _table_section(table, opening.get("seed")))
        return table

    return open_table


@pytest.fixture(scope="session")
def hantei_server_args(pytestconfig: pytest.Config) -> list[str]:
    """The arguments of `hantei serve` for `hantei_server`. Override it to work them out in Python."""
    return list(pytestconfig.getoption("hantei_server_args"))


@pytest.fixture(scope="session")
def hantei_server(pytestconfig: pytest.Config, hantei_server_args: list[str]) -> Iterator[testing.Server]:
    """A real server that all the tests share, with `url`, an httpx client as `http`, and `output`."""
    with _started(*hantei_server_args, redis=pytestconfig.getoption("hantei_redis")) as server:
        yield server


@pytest.fixture
def hantei_start_server(request: pytest.FixtureRequest) -> Iterator[Callable[..., testing.Server]]:
    """`hantei.testing.start_server`, for a server of the test's own, which is stopped when the test ends."""
    with ExitStack() as servers:

        def start_server(*args: object, **options: Any) -> testing.Server:
            __tracebackhide__ = True
            server = servers.enter_context(testing.start_server(*args, **options))
            _on_failure(request, lambda: _server_section(server))
            return server

        yield start_server


@pytest.fixture
def hantei_play(request: pytest.FixtureRequest) -> Callable[[testing.Scenario], None]:
    """Plays a scenario. Its test runs three times: in process, over REST and over GraphQL."""
    http = None
    if request.param != "local":
        server = request.getfixturevalue("hantei_server")
        http = server.http
        _on_failure(request, lambda: _server_section(server))

    def play(scenario: testing.Scenario) -> None:
        __tracebackhide__ = True
        testing.play_scenario(scenario, request.param, http)

    return play


def _started(*args: object, redis: str | None) -> testing.Server:
    """A failure shows no traceback, whose arguments could hold a password or a key."""
    try:
        return testing.start_server(*args, redis=redis)
    except (testing.ServerError, ValueError) as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


def _on_failure(request: pytest.FixtureRequest, section: Callable[[], tuple[str, str]]) -> None:
    request.node.stash.setdefault(_SECTIONS, []).append(section)


def _server_section(server: testing.Server) -> tuple[str, str]:
    return f"Hantei server at {server.url}", "\n".join(server.output.splitlines()[-SHOWN_LINES:])


def _table_section(table: hantei.LocalTable[Any, Any], seed: object) -> tuple[str, str]:
    title = f"Hantei table: {table.ruleset.id}" + ("" if seed is None else f", seed {seed}")
    events = table.events("gm")[-SHOWN_LINES:]
    return title, "\n".join(f"{event.revision} {event.actor}: {event.text}" for event in events)
