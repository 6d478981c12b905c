"""How large a session may grow, and how its room is shared so that no one seat can freeze the table."""

from typing import Final

import msgspec
from msgspec.structs import replace

from hantei.engine.match import AnyMatch
from hantei.kernel.common_commands.seating import Close, TokenChange
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.state.seats import GM_SEAT, PLAYING
from hantei.kernel.state.table import TableState
from hantei.sessions import refusals
from hantei.sessions.snapshot import AnySnapshot, Usage, read_snapshot
from hantei.settings import MB, Settings

SECRET_ROLL_BYTES: Final = 1 * MB
"""For the secret rolls that have yet to be revealed, shared equally among the playing seats."""


class Change(msgspec.Struct):
    """A command that has been played, and not yet committed."""

    seat: str
    command: AnyCommand
    match: AnyMatch
    replaces: bytes
    """The snapshot before it, which is decoded again only near a limit."""
    unattended: bool = False
    """Whether the service sent it, as a bot's move or for the clock."""

    def before(self) -> AnySnapshot:
        return read_snapshot(self.replaces, self.match.ruleset)

    def was_awaited(self) -> bool:
        before = self.before()
        waits = replace(self.match, state=before.table, game=before.game).waiting_for()
        return not self.command.aside and any(wait.seat == self.seat for wait in waits)


def count(snapshot: AnySnapshot, change: Change | None, journal_bytes: int) -> None:
    """Add a change, or a new session's beginning, to its seat's usage."""
    if change and _is_exempt(change.command):
        snapshot.envelope.exempt_revisions += 1
        return
    usage = snapshot.envelope.usage.setdefault(change.seat if change else GM_SEAT, Usage())
    usage.revisions += change is not None
    usage.journal_bytes += journal_bytes


def forget_seat(snapshot: AnySnapshot, seat: str) -> None:
    """What a removed seat wrote is still in the journal, and now counts as the GM's."""
    usage = snapshot.envelope.usage
    if used := usage.pop(seat, None):
        usage.setdefault(GM_SEAT, Usage()).journal_bytes += used.journal_bytes


def check(settings: Settings, snapshot: AnySnapshot, snapshot_bytes: int, change: Change | None) -> None:
    """Refuse a change, or a new session, that grows past a limit. What is over one may always shrink."""
    if change and _is_exempt(change.command):
        return
    for setting, limit, size_of in (
        ("max-seats", settings.max_seats, _seats),
        ("max-characters", settings.max_characters, _characters),
    ):
        if (size := size_of(snapshot)) > limit and not (change and size <= size_of(change.before())):
            raise refusals.SESSION_FULL(setting=setting, limit=limit)

    limit = settings.max_snapshot_bytes
    if snapshot_bytes > _unreserved(limit):
        size = _state_bytes(snapshot)
        if size > _unreserved(limit) and not (change and size <= _state_bytes(change.before())):
            _check_room("max-snapshot-bytes", limit, size, size, change)
    if change:
        _check_journal(settings, snapshot, change)
        _check_secret_rolls(snapshot.table, change)


def _is_exempt(command: AnyCommand) -> bool:
    """Shutting someone out, and closing, work however full a session is."""
    return isinstance(command, (TokenChange, Close))


def _check_journal(settings: Settings, snapshot: AnySnapshot, change: Change) -> None:
    envelope = snapshot.envelope
    own = envelope.usage[change.seat]
    revisions = snapshot.table.revision - envelope.exempt_revisions
    _check_room("max-revisions", settings.max_revisions, revisions, own.revisions, change)
    journal_bytes = sum(usage.journal_bytes for usage in envelope.usage.values())
    _check_room("max-journal-bytes", settings.max_journal_bytes, journal_bytes, own.journal_bytes, change)


def _check_room(setting: str, limit: int, size: int, own: int, change: Change | None) -> None:
    """The last tenth is kept for the GM, for awaited moves, and for seats that have used under a quarter."""
    if size > limit:
        raise refusals.SESSION_FULL(setting=setting, limit=limit)
    if size <= _unreserved(limit) or own <= limit // 4 or change is None or change.seat == GM_SEAT:
        return
    if not change.was_awaited():
        raise refusals.SEAT_OVER_SHARE(setting=setting, limit=limit)


def _check_secret_rolls(table: TableState, change: Change) -> None:
    """It goes by what the seat held before this roll, so that a refusal tells nothing of the dice."""
    rolls = table.secret_rolls
    if rolls and rolls[-1].seat == change.seat:
        held = sum(len(roll.text.encode()) for roll in rolls[:-1] if roll.seat == change.seat)
        share = SECRET_ROLL_BYTES // sum(seat.role in PLAYING for seat in table.seats)
        if held > share and rolls[-1] not in change.before().table.secret_rolls:
            raise refusals.SECRET_ROLLS_FULL(limit=share)


def _unreserved(limit: int) -> int:
    return limit - limit // 10


def _seats(snapshot: AnySnapshot) -> int:
    return len(snapshot.table.seats)


def _characters(snapshot: AnySnapshot) -> int:
    return len(snapshot.game.cast())


def _state_bytes(snapshot: AnySnapshot) -> int:
    """The game and the script. The rest has limits of its own, and takes none of the game's room."""
    return len(msgspec.json.encode((snapshot.game, snapshot.table.chance.script)))
