"""What the operations answer. REST, GraphQL and OpenAPI are all derived from these."""

import operator
from collections.abc import Callable
from functools import cache, reduce
from typing import Annotated, Any, TypeVar, cast

import msgspec
from msgspec import UNSET, Meta, UnsetType

from hantei.api.patches import PatchOperation
from hantei.kernel.catalogue import Origin
from hantei.kernel.common_commands.clock import TimeControl
from hantei.kernel.records.model import CharacterId, Model, Name, SeatId, StepId
from hantei.kernel.requests.actions import Action
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import RealDice
from hantei.kernel.state.figures import FigureChange
from hantei.kernel.state.game import GameOutcome, Wait
from hantei.kernel.state.seats import Role, Seat
from hantei.kernel.state.table import Status
from hantei.sessions.snapshot import Lineage

T = TypeVar("T")
M = TypeVar("M", bound=Model)

SessionId = Annotated[str, Meta(description="The session's id. It is public, and opens nothing.")]
Revision = Annotated[int, Meta(description="How many commands the session has had.")]
CursorText = Annotated[str, Meta(description="Pass this as `after` to get the events that follow.")]
Replayed = Annotated[bool, Meta(description="Whether this answers a retry of a request already carried out.")]
HasMore = Annotated[bool, Meta(description="Whether to ask again from `cursor` at once.")]
Token = Annotated[str, Meta(description="The seat's bearer token. It is shown only here.")]
SecretHash = Annotated[str, Meta(description="The SHA-256 of the secret behind the session's chance.")]
IsTest = Annotated[bool, Meta(description="Whether it was created with a seed, a script or a state.")]
ExternalId = Annotated[
    str, Meta(min_length=1, max_length=200, description="A backend's id for the seat's user.")
]
CharacterExternalId = Annotated[
    str, Meta(min_length=1, max_length=200, description="A backend's id for the character.")
]
SessionTitle = Annotated[str | None, Meta(description="What the table is called, if it has a title.")]
Metadata = Annotated[
    Any, Meta(description="What its backend keeps with it. It is null for a token, and with `X-Seat`.")
]

BaseRevision = Annotated[
    int | UnsetType | None, Meta(description="With `patch`: the revision of the view that it applies to.")
]
Patch = Annotated[
    list[PatchOperation] | UnsetType | None,
    Meta(
        description="Where changes were asked for, they take the place of `view`, unless that is sent whole."
    ),
]

SeatView = Annotated[Any, Meta(description="What the seat may know of the table.")]
SeatEvents = Annotated[Any, Meta(description="The events that the seat may see, oldest first.")]
"""`for_ruleset` gives fields of these two types a ruleset's own."""


class Later:
    """A field that is worked out only if the answer is asked for it."""

    __slots__ = ("work_out",)

    def __init__(self, work_out: Callable[[], object]) -> None:
        self.work_out = work_out


def later(work_out: Callable[[], T]) -> T:
    return cast("T", Later(work_out))


def work_out(value: Later) -> object:
    return value.work_out()


class Event(Model):
    """Something that happened. Later releases add types: show the `text` of one that you do not know."""

    type: str
    """Which kind of event it is."""
    rule: str | None
    """The id of the rule behind it, if a rule is."""
    text: str
    """The event as a sentence, in the caller's language."""
    revision: int
    """The revision that it is part of."""
    cursor: CursorText
    actor: str
    """The seat whose command caused it."""
    at: str
    """When, in RFC 3339."""
    figure_changes: list[FigureChange]
    """The numbers of the view that changed with it, each with its before and after."""


class Rule(Model):
    """A rule that the service enforces."""

    id: str
    """What refusals and events cite."""
    origin: Origin
    """Whose rule the summary is."""
    summary: str
    """The rule, in our words."""
    ruling: str | None
    """What we decided where the rule is silent. It is not the author's."""
    unconfirmed: str | None
    """What we take from the base game without having checked it against a rulebook."""
    operations: list[str]
    """The commands and queries that carry it out."""


class DefaultMove(Model):
    """What is done for someone who lets one kind of wait time out."""

    kind: str
    """The `kind` of wait."""
    label: str
    """That kind in words."""
    ruling: str
    """The move. It is our ruling, and not the author's."""


class Rules(Model):
    """A ruleset's catalogue."""

    rules: list[Rule]
    """The rules that refusals and events cite, each with its origin."""
    default_moves: list[DefaultMove]
    """What a timeout does, for each kind of wait."""


class RulesetSummary(Model):
    """A game that the service referees."""

    id: str
    """Its name in REST paths."""
    prefix: str
    """What its GraphQL fields begin with."""
    title: str
    """Its name for people."""
    credit: str
    """The document and the game that it follows."""
    version: int
    """Goes up when the same commands and draws would give another result."""
    competitive: bool
    """Whether its seats play against each other, so that one person can play the demo against bots."""


class Ruleset(RulesetSummary):
    """A game that the service referees, and its rules."""

    rules: list[Rule]
    """The rules that refusals and events cite, each with its origin."""
    default_moves: list[DefaultMove]
    """What a timeout does, for each kind of wait."""


class Rulesets(Model):
    """The games that the service referees."""

    rulesets: list[RulesetSummary]
    """Those that this server has loaded, plug-ins included."""


class SeatWithToken(Model):
    """A seat of a new session."""

    id: SeatId
    name: Name
    role: Role
    """What the seat may do."""
    token: Token


class NewSession(Model):
    """A session that has just been made."""

    id: SessionId
    token: str
    """The GM's bearer token. It is shown only here."""
    seats: list[SeatWithToken]
    """The other seats, if it came with any."""
    test: IsTest
    secret_hash: SecretHash
    replayed: Replayed


class NewToken(Model):
    """A token for a seat."""

    id: SeatId
    token: Token
    revision: Revision
    replayed: Replayed


class Receipt(Model):
    """The request was carried out."""

    replayed: Replayed


class CharacterLabel(Model):
    """A backend's id for a character."""

    character: CharacterId
    external_id: CharacterExternalId


class LabelledSeat(Seat, kw_only=True):
    """A seat, with its label for the GM, the backend and the seat itself."""

    external_id: ExternalId | None
    character_labels: list[CharacterLabel]
    """Those of its characters that have a label, for the same readers."""


class Seats(Model):
    """A table's seats."""

    seats: list[LabelledSeat]
    """Every seat, in the order of joining."""


class Actions(Model):
    """What a seat can do."""

    actions: list[Action]
    """One for each command, character and step, refused ones included."""


class EventPage(Model):
    """A stretch of a seat's history."""

    events: SeatEvents
    cursor: CursorText
    has_more: HasMore


class Countdown(Model):
    """The time that one wait has left."""

    step: StepId
    kind: str
    """What is awaited."""
    seat: SeatId
    character: CharacterId | None
    deadline: str | None
    """When it times out, in RFC 3339; null while the clock is paused."""
    seconds_left: float
    """As of this answer, with the seat's bank. Count down from this, since a device's clock may be wrong."""


class Bank(Model):
    """A seat's reserve of time."""

    seat: SeatId
    seconds_left: float
    """As of this answer."""


class Clock(TimeControl, kw_only=True):
    """A session's clock."""

    countdowns: list[Countdown]
    """One for each wait that can time out."""
    banks: list[Bank]
    """One for each seat that plays, if there is a bank."""


class ClockResult(Model):
    """What came of a change to the clock."""

    revision: Revision
    replayed: Replayed
    clock: Clock | None
    """The clock as it is now. On a replay it may since have been removed."""


RunningClock = Annotated[Clock | UnsetType | None, Meta(description="The session's clock, if it has one.")]


class SessionState(Model):
    """A session as one seat sees it."""

    id: SessionId
    revision: Revision
    cursor: CursorText
    status: Status
    """Whether it still takes commands."""
    test: IsTest
    lineage: Lineage
    """Whether it was created, imported or forked."""
    real_dice: RealDice
    """Whether seats enter their own dice."""
    secret_hash: SecretHash
    created_at: str
    """When it was made, in RFC 3339."""
    ttl_seconds: int | None
    """How long after its last change it is deleted, if ever."""
    me: Seat
    """The seat that is looking."""
    view: SeatView
    waiting_for: list[Wait]
    """Everyone whom the game is waiting for: the answers to pending steps, and turns."""
    clock: Clock | None
    """The session's clock, if it has one."""
    title: SessionTitle
    metadata: Metadata


class Session(SessionState):
    """A session as one seat sees it, and all else that the seat can read of it."""

    actions: list[Action]
    """One for each command, character and step, refused ones included."""
    allowed_actions: list[Action]
    """Only those that the seat may take now."""
    seats: list[LabelledSeat]
    """Every seat, in the order of joining."""


class CommandResult(Model):
    """What came of a command. A replay has the first try's revision and events, and the present view."""

    revision: Revision
    cursor: CursorText
    replayed: Replayed
    events: SeatEvents
    view: SeatView
    base_revision: BaseRevision = UNSET
    patch: Patch = UNSET
    clock: RunningClock = UNSET


class Frame(Model):
    """What has happened since the frame before."""

    revision: Revision
    cursor: CursorText
    events: SeatEvents
    view: Annotated[Any, Meta(description="What the seat may know of the table; null until caught up.")]
    base_revision: BaseRevision = UNSET
    patch: Patch = UNSET
    clock: RunningClock = UNSET


class StreamTicket(Model):
    """Opens this seat's stream where headers cannot be set."""

    ticket: str
    """Pass it as `ticket`."""
    expires_in: int
    """For how many seconds it can open streams. Those that it opened stay open."""


class SeatExport(Model):
    """All that one seat has seen of a session."""

    format: int
    """The version of this layout."""
    whole: bool
    """False, where a whole export says true."""
    ruleset: str
    """The ruleset's id."""
    session: SessionId
    revision: Revision
    secret_hash: SecretHash
    events: SeatEvents
    view: SeatView


class ExportFile(Model):
    """An export as the text of its file."""

    whole: bool
    """Whether it is the whole session, or what one seat has seen."""
    document: str
    """The JSON that REST gives."""


class StateDocument(Model):
    """A test session's state."""

    state: Any
    """The JSON that REST gives, and that creating a session takes as `state`."""


class LabelledWait(Wait):
    """An awaited answer, and the user to notify."""

    external_id: ExternalId | None


class SessionSummary(Model):
    """One of a backend's sessions."""

    id: SessionId
    ruleset: str
    """The ruleset's id."""
    revision: Revision
    status: Status
    """Whether it still takes commands."""
    changed_at: str
    """When it last changed, in RFC 3339, as `changedSince` takes it."""
    seats: list[LabelledSeat]
    """Every seat, in the order of joining."""
    waiting_for: list[LabelledWait]
    """Everyone whom the game is waiting for: the answers to pending steps, and turns."""
    title: SessionTitle
    metadata: Metadata
    outcome: GameOutcome | None
    """How the latest fight or battle ended, from when it is decided until another begins."""
    winning_seats: list[SeatId]
    """The seats that play the outcome's winners."""


class SessionPage(Model):
    """A backend's sessions, in the order of their last change."""

    sessions: list[SessionSummary]
    """At most `limit` of them."""
    cursor: str
    """Pass this as `after` for the next page. In the default order, it also serves the next poll."""
    has_more: HasMore


@cache
def for_ruleset(answer: type[M], ruleset: AnyRuleset) -> type[M]:
    """An answer's type, with a ruleset's view and events."""
    events = reduce(operator.or_, ruleset.events.values())
    own = {
        "view": ruleset.view | None if answer is Frame else ruleset.view,
        "events": list[events],  # type: ignore[valid-type]
    }
    fields = [
        (field.name, Annotated[own[field.name], *field.type.__metadata__])
        for field in msgspec.structs.fields(answer)
        if field.name in own
    ]
    namespace = {"__doc__": answer.__doc__}
    made = msgspec.defstruct(
        answer.__name__, fields, bases=(answer,), module=ruleset.package, namespace=namespace
    )
    return cast("type[M]", made)
