"""Another BCDice-API server, which is asked for the dice systems and tables that Hantei lacks."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import Final, NamedTuple, TypeVar
from urllib.parse import quote

import httpx
import msgspec

from hantei.api.refusals import DICE_UPSTREAM_UNAVAILABLE
from hantei.dice.common.version import HANTEI
from hantei.kernel import Refused, Text
from hantei.settings import MB

T = TypeVar("T")
log = logging.getLogger("hantei.dice")

LIST_SECONDS: Final = 3600.0
"""How long the list of systems is used before it is fetched again."""
RETRY_SECONDS: Final = 2.0
"""The pause after a failure to fetch the list."""
MAX_ANSWER_BYTES: Final = 2 * MB
MAX_REQUESTS: Final = 32
"""At once, from one process. Others wait, within their timeout."""
VIA: Final = "1.1 hantei-dice"

UNREACHABLE = Text("cannot be reached", "に接続できません")
TOO_SLOW = Text("did not answer within {seconds:g} s", "が{seconds:g}秒以内に応答しませんでした")
TOO_LARGE = Text("sent more than {limit:,} bytes", "の応答が{limit:,}バイトを超えています")
NOT_THE_PROTOCOL = Text(
    "gave an answer (HTTP {status}) that is not BCDice-API's",
    "の応答(HTTP {status})が BCDice-API の形式ではありません",
)


class Summary(msgspec.Struct):
    id: str
    name: str
    sort_key: str


class _Listing(msgspec.Struct):
    game_system: list[Summary]


class _Verdict(msgspec.Struct):
    ok: bool
    rands: list[msgspec.Raw] = []


class Relayed(NamedTuple):
    """The upstream's answer as it came: a success, or one of the protocol's own errors."""

    status: int
    body: bytes
    dice: int


class DiceUpstream:
    """Open once made. Only a system's id and a command are sent: nothing about the client."""

    def __init__(self, url: str, timeout: float) -> None:
        self._url = api_root(url)
        self._timeout = timeout
        self._systems: dict[str, Summary] | None = None
        self._fetch_after = 0.0
        self._problem: Text | None = None
        logging.getLogger("httpx").addFilter(self._is_about_another_server)
        self._client = httpx.AsyncClient(
            base_url=self._url,
            headers={"user-agent": f"Hantei/{HANTEI}", "via": VIA, "accept-encoding": "identity"},
            timeout=None,
            transport=httpx.AsyncHTTPTransport(),
        )
        self._places = asyncio.Semaphore(MAX_REQUESTS)
        self._fetching = asyncio.create_task(self._fetch_list())

    async def aclose(self) -> None:
        self._fetching.cancel()
        await asyncio.wait([self._fetching])
        await self._client.aclose()
        logging.getLogger("httpx").removeFilter(self._is_about_another_server)

    def _is_about_another_server(self, record: logging.LogRecord) -> bool:
        """httpx logs each request with its URL, which holds the command of a secret roll."""
        return str(self._url) not in record.getMessage()

    @staticmethod
    def sent(headers: Mapping[str, str]) -> bool:
        """Whether a request is itself a relayed one. It goes no further, so that a loop of servers ends."""
        return VIA in headers.get("via", "")

    async def systems(self) -> Mapping[str, Summary]:
        """The latest list that could be fetched. A caller waits only if there has never been one."""
        if self._fetching.done() and monotonic() >= self._fetch_after:
            self._fetching = asyncio.create_task(self._fetch_list())
        if self._systems is None:
            await asyncio.shield(self._fetching)
        if self._systems is None:
            raise DICE_UPSTREAM_UNAVAILABLE(problem=self._problem)
        return self._systems

    async def describe(self, system: str) -> Relayed | None:
        """None if the upstream lacks the system too."""
        return await self._relay("GET", system)

    async def roll(self, system: str, command: str, *, post: bool) -> Relayed | None:
        """None if the upstream lacks the system too. A roll is never sent twice."""
        return await self._relay("POST" if post else "GET", system, "/roll", {"command": command})

    async def _relay(
        self, method: str, system: str, action: str = "", form: Mapping[str, str] | None = None
    ) -> Relayed | None:
        deadline = asyncio.get_running_loop().time() + self._timeout
        if system not in await self.systems():
            return None
        async with self._exchange(deadline):
            status, body = await self._send(method, f"game_system/{quote(system, safe=':')}{action}", form)
            verdict = _decoded(status, body, _Verdict)
            if (status, verdict.ok) not in ((200, True), (400, False)):
                raise _not_the_protocol(status)
        return Relayed(status, body, len(verdict.rands))

    async def _fetch_list(self) -> None:
        try:
            async with self._exchange(asyncio.get_running_loop().time() + self._timeout):
                listing = _decoded(*await self._send("GET", "game_system"), _Listing)
        except Refused:
            self._fetch_after = monotonic() + RETRY_SECONDS
        else:
            self._systems = {system.id: system for system in listing.game_system}
            self._fetch_after = monotonic() + LIST_SECONDS

    @asynccontextmanager
    async def _exchange(self, deadline: float) -> AsyncIterator[None]:
        """Turns each way of failing into a refusal."""
        try:
            async with asyncio.timeout_at(deadline), self._places:
                yield
        except TimeoutError:
            problem = TOO_SLOW.format(seconds=self._timeout)
        except httpx.HTTPError:
            problem = UNREACHABLE
        except _BadAnswer as bad:
            problem = bad.problem
        else:
            self._record(None)
            return
        self._record(problem)
        raise DICE_UPSTREAM_UNAVAILABLE(problem=problem)

    async def _send(self, method: str, path: str, form: Mapping[str, str] | None = None) -> tuple[int, bytes]:
        query, data = (form, None) if method == "GET" else (None, form)
        body = bytearray()
        async with self._client.stream(method, path, params=query, data=data) as response:
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_ANSWER_BYTES:
                    raise _BadAnswer(TOO_LARGE.format(limit=MAX_ANSWER_BYTES))
        return response.status_code, bytes(body)

    def _record(self, problem: Text | None) -> None:
        """How the latest exchange went. An outage is one line in the log, however many requests meet it."""
        if problem != self._problem:
            self._problem = problem
            if problem:
                log.warning("The server at --dice-upstream %s.", problem.en)
            else:
                log.info("The server at --dice-upstream answers again.")


class _BadAnswer(Exception):
    def __init__(self, problem: Text) -> None:
        self.problem = problem


def _not_the_protocol(status: int) -> _BadAnswer:
    return _BadAnswer(NOT_THE_PROTOCOL.format(status=status))


def _decoded(status: int, body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body.decode(), type=shape)
    except (ValueError, RecursionError):
        raise _not_the_protocol(status) from None


def api_root(url: str) -> httpx.URL:
    """`https://host/v2/`, from a URL with or without its `/v2`. The error does not quote a password."""
    with suppress(httpx.InvalidURL):
        given = httpx.URL(url.strip())
        port_is_valid = given.port is None or 0 < given.port < 65536
        if given.scheme in ("http", "https") and given.host and port_is_valid and not given.query:
            return given.copy_with(path=given.path.rstrip("/").removesuffix("/v2") + "/v2/", fragment=None)
    raise ValueError(
        "--dice-upstream takes an http or https URL with no query, such as https://dice.example."
    )
