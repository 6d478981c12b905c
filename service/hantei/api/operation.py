"""One definition of something that the API does, from which both surfaces and their contracts are derived."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Raw, Struct

from hantei.api.downloads import Attachments
from hantei.api.patches import ViewMode
from hantei.api.quotas import Quotas, RateKind
from hantei.background.webhooks.sender import Sender
from hantei.kernel import Model, Text, invalid
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.access import Caller
from hantei.sessions.commands import CommandRequest
from hantei.sessions.feeds import Feeds
from hantei.sessions.service import SeatSession, Service

if TYPE_CHECKING:
    from hantei.api.dice_upstream import DiceUpstream

T = TypeVar("T")

LONGEST_KEY = 255
THREADED_COST = 5
"""From this cost on, a query runs in a thread, between whose slices other players' requests are served."""


class Access(Enum):
    ANYONE = auto()
    GUEST = auto()
    """Anyone, though a backend may name itself."""
    CREATOR = auto()
    """A backend, or anyone on a server that is open."""
    SEAT = auto()
    BACKEND = auto()


@dataclass(frozen=True, slots=True)
class Runtime:
    """What operations run on, for the life of a process."""

    service: Service
    feeds: Feeds
    quotas: Quotas
    dice_upstream: "DiceUpstream | None"
    sender: Sender


class RawBody(Struct):
    content: bytearray
    charset: str | None


class Call(Struct):
    """One use of an operation, by either surface."""

    operation: "Operation"
    runtime: Runtime
    caller: Caller
    path: dict[str, str]
    """The values of the path's placeholders, which GraphQL takes as arguments."""
    input: Any = None
    idempotency_key: str | None = None
    expected_revision: int | None = None
    seated: SeatSession | None = None
    attachments: Attachments | None = None
    """Where a GraphQL field puts a download, if its answer can be sent in pieces."""
    graphql: bool = False
    view_mode: ViewMode = ViewMode.WHOLE
    """What a REST command answers with. GraphQL selects fields instead."""
    encode: Callable[["Call", Any], bytes] | None = None
    """Gives a result's JSON, if the surface knows by now which fields it wants."""

    @property
    def service(self) -> Service:
        return self.runtime.service

    @property
    def ruleset(self) -> AnyRuleset:
        assert self.operation.ruleset
        return self.operation.ruleset

    @property
    def key(self) -> str | None:
        if self.idempotency_key is not None and not 0 < len(self.idempotency_key) <= LONGEST_KEY:
            length = Text(f"it takes 1 to {LONGEST_KEY} characters", f"1〜{LONGEST_KEY}文字にしてください")
            raise invalid("Idempotency-Key", length)
        return self.idempotency_key

    @property
    def request(self) -> CommandRequest:
        return CommandRequest(self.ruleset, self.path["id"], self.caller, self.key, self.expected_revision)

    def finish(self, result: T) -> T | Raw:
        """A result as JSON where that can be, so that nothing holds on to the session that it came from."""
        if self.encode is None:
            return result
        encoded = Raw(self.encode(self, result))
        self.seated = None
        return encoded

    async def admit(self) -> None:
        """Turn away a caller who may not create, or has done so too often, before the input is read."""
        if self.operation.access is Access.CREATOR:
            self.service.authenticator.creator(self.caller)
        for kind in self.operation.rate_kinds:
            await self.runtime.quotas.spend(kind, self.caller)

    async def run_query(self, work: Callable[[], T]) -> T:
        """Answer the query that is this call's input: at once, or if it is costly, in its turn."""
        if self.input.cost < THREADED_COST:
            return work()
        return await self.service.worker_pool.run(self.caller.address, work)

    async def open_seat(self) -> SeatSession:
        self.seated = self.seated or await self.service.open_seat(self.ruleset, self.path["id"], self.caller)
        return self.seated


Run = Callable[[Call], Awaitable[Any] | AsyncGenerator[Any, None]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Operation:
    name: str
    """Its GraphQL field and its OpenAPI `operationId`."""
    description: str
    run: Run
    result: type[Model]
    ruleset: AnyRuleset | None = None
    access: Access = Access.SEAT
    method: str = "GET"
    path: str
    status: int = 200
    body: type[Model] | None = None
    """Sent as the request's body, or as GraphQL's `input`."""
    reads_own_body: bool = False
    """Whether REST hands over a `RawBody`, since it may be too large to decode at once."""
    parameters: type[Model] | None = None
    """Sent in the query string, or as GraphQL arguments."""
    mutates: bool = False
    takes_view_mode: bool = False
    """Whether REST takes `?view=` and `Prefer: return=minimal` beside the body."""
    streams: bool = False
    cost: int = 1
    field_costs: dict[str, int] = field(default_factory=dict)
    """What GraphQL fields of the result add, each time that they are selected."""
    rate_kinds: tuple[RateKind, ...] = ()
    """The rates that it counts against, besides the rate of requests."""
    in_rest: bool = True
    in_graphql: bool = True
    other_results: tuple[type[Model], ...] = ()
    """What else REST may answer with."""
    text_answers: dict[str, str] = field(default_factory=dict)
    """Where REST answers with text in place of `result`: an example for each media type."""
    binary_answer: str | None = None
    """Where REST answers with a `BinaryFile` in place of `result`: its media type."""
    returns_list: bool = False
    branches: dict[str, "Operation"] = field(default_factory=dict)
    """GraphQL fields of the result that take arguments, and so run an operation of their own."""

    @cached_property
    def in_session(self) -> bool:
        return "/sessions/{id}" in self.path

    @cached_property
    def placeholders(self) -> list[str]:
        return [part[1:-1] for part in self.path.split("/") if part.startswith("{")]


def session_path(ruleset: AnyRuleset, rest: str = "") -> str:
    return f"/api/v1/{ruleset.id}/sessions/{{id}}{rest}"


def type_name(cls: type, rulesets: Iterable[AnyRuleset], *, is_input: bool = False) -> str:
    """A type's public name, prefixed by the ruleset that it belongs to."""
    owners = (ruleset for ruleset in rulesets if f"{cls.__module__}.".startswith(f"{ruleset.package}."))
    prefix = next((owner.prefix[0].upper() + owner.prefix[1:] for owner in owners), "")
    name = prefix + cls.__name__.removeprefix(prefix)
    return name.removesuffix("Input") + "Input" if is_input else name
