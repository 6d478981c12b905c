"""A test session's state as a document, which a tester edits and opens another session from."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Final

from msgspec import Meta

from hantei.engine import audit, formats, journal, refusals
from hantei.engine.match import AnyMatch, Match, Move
from hantei.engine.opening import Opening, secret_for
from hantei.kernel.common_commands.seating import SessionOpened
from hantei.kernel.inputs.reading import read_field
from hantei.kernel.records.model import Id, Model, Name, SeatId, through_json
from hantei.kernel.records.text import Text
from hantei.kernel.refusals import NOT_A_TEST_SESSION, ROLE_NOT_ALLOWED, invalid
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import ChanceState
from hantei.kernel.state.event import Emitted
from hantei.kernel.state.seats import EVERYONE, GM_SEAT, Role, Seat
from hantei.kernel.state.table import TableState

LARGEST_NUMBER: Final = 2**31 - 1
MAX_FAULTS: Final = 100

Count = Annotated[int, Meta(ge=0, le=10**9)]


class StateSeat(Model):
    """A seat of a state."""

    id: SeatId
    name: Name
    role: Role
    """What the seat may do."""


class EditableState(Model, kw_only=True):
    """A table with all its secrets, less its chance, its log and its secret chat rolls."""

    format: Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]
    """The version of this layout. A state that an earlier release gave is upgraded."""
    state_version: Count = 0
    """The version of the ruleset's layout of `game`."""
    ruleset: Id
    """The ruleset's id."""
    seats: Annotated[list[StateSeat], Meta(min_length=1, max_length=1000)]
    """The GM's, and then seat-1, seat-2 and so on, less any that were removed."""
    counters: Annotated[dict[Id, Count], Meta(max_length=100)] = {}
    """The latest number given to each kind of id. Each is raised past the ids that the state uses."""
    game: Any
    """The game, in the ruleset's own layout."""


def require_tester(match: AnyMatch, seat_id: str) -> None:
    """Only a test session is copied or shown with its secrets while it is open, and only for its GM."""
    if not (seat := match.state.seat(seat_id)).is_gm:
        raise ROLE_NOT_ALLOWED(role=seat.role)
    if not match.state.test:
        raise NOT_A_TEST_SESSION()


def state_of(match: AnyMatch, seat_id: str = GM_SEAT) -> EditableState:
    require_tester(match, seat_id)
    state = match.state
    return EditableState(
        format=formats.FORMAT,
        state_version=state.state_version,
        ruleset=state.ruleset,
        seats=[StateSeat(seat.id, seat.name, seat.role) for seat in state.seats],
        counters=dict(state.counters),
        game=through_json(match.game),
    )


def read_state(ruleset: AnyRuleset, opening: Opening) -> AnyMatch:
    """The match that an opening's `state` describes. It is well formed, and not yet audited."""
    for field in ("demo", "options"):
        if getattr(opening, field):
            problem = Text("a state is a whole table, so leave this out", "state と同時には指定できません")
            raise invalid(field, problem)
    document = read_field(EditableState, opening.state, "state")
    if document.ruleset != ruleset.id:
        other = Text(f"it is a state of {document.ruleset}", f"{document.ruleset} の状態です")
        raise invalid("state.ruleset", other)
    plain = _upgraded_game(document, ruleset)
    game = read_field(ruleset.stored_game, plain, "state.game")

    last_seat = max(
        document.counters.get("seat", 0), *(audit.seat_number(seat.id) for seat in document.seats)
    )
    counters = document.counters | {"seat": last_seat}
    too_large = []
    for path, value in _values(plain, "state.game"):
        if isinstance(value, int | float) and abs(value) > LARGEST_NUMBER:
            too_large.append((path, Text("it is too large", "大きすぎます")))
        elif path.endswith(".id") and (numbered := re.fullmatch(r"([a-z-]{1,40})-([0-9]{1,9})", str(value))):
            counters[numbered[1]] = max(counters.get(numbered[1], 0), int(numbered[2]))
    if too_large:
        raise invalid(*too_large[0]).at(*too_large[:MAX_FAULTS])

    chance = ChanceState(
        secret_for(opening.seed, opening.script),
        seeded=opening.seed is not None,
        script=opening.script,
        real_dice=opening.real_dice,
    )
    seats = [Seat(seat.id, seat.name, seat.role) for seat in document.seats]
    state = TableState(
        ruleset.id, chance, seats, test=True, counters=counters, state_version=ruleset.state_version
    )
    state.suggestions = opening.suggestions
    return Match(ruleset, state, game)


def first_entry(match: AnyMatch) -> journal.Entry:
    """Audit a state, once its works are loaded, and record it as a test session's revision 0."""
    if faults := audit.faults_of(match)[:MAX_FAULTS]:
        refused = refusals.BAD_STATE(problem="; ".join(fault for _, fault in faults[:5]))
        raise refused.at(*((f"state.{part}", fault) for part, fault in faults))
    move = Move([], [Emitted(None, EVERYONE, SessionOpened(test=True))])
    return journal.record(match, "", GM_SEAT, journal.STATE, {}, move)


def _upgraded_game(document: EditableState, ruleset: AnyRuleset) -> Any:
    if document.format > formats.FORMAT or document.state_version > ruleset.state_version:
        raise invalid("state", Text("a later release gave it", "新しい版が書き出した状態です"))
    game = through_json(document.game)
    snapshot = {"format": document.format, "table": {"stateVersion": document.state_version}, "game": game}
    try:
        return formats.upgraded(snapshot, "snapshot", ruleset)["game"]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        problem = Text("it is not in the layout of its stateVersion", "stateVersion の形式と合っていません")
        raise invalid("state.game", problem) from error


def _values(data: Any, path: str) -> Iterator[tuple[str, object]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _values(value, f"{path}.{name}")
    elif isinstance(data, list):
        for place, value in enumerate(data):
            yield from _values(value, f"{path}[{place}]")
    else:
        yield path, data
