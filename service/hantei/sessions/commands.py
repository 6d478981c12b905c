"""The one path that every command takes: load, authenticate, recognise a retry, check, apply, commit."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import Any, Final, TypeVar

import msgspec
from msgspec.structs import replace

from hantei.engine import journal
from hantei.kernel.common_commands.seating import RevokeToken
from hantei.kernel.records.reason import Refused
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.table import Past
from hantei.sessions import commits, limits, refusals
from hantei.sessions.access import Caller, require_credential
from hantei.sessions.attempts import Attempt, Record, read_record
from hantei.sessions.service import SeatSession, Service
from hantei.sessions.snapshot import AnySnapshot, read_snapshot

T = TypeVar("T")

TRIES: Final = 40
GIVE_WAY_AFTER_MS: Final = 250
GIVE_WAY_SECONDS: Final = 0.05
"""A command pauses for a timeout that is so late, or a flood of chat would win every race with it."""
UNATTENDED: Final = "\0unattended"
"""The scope of the service's own attempts, which no seat or credential can be."""


class CommandRequest(msgspec.Struct):
    """A caller's request to change one session."""

    ruleset: AnyRuleset
    session_id: str
    caller: Caller
    idempotency_key: str | None = None
    expected_revision: int | None = None

    def expect(self, snapshot: AnySnapshot) -> None:
        if self.expected_revision not in (None, snapshot.table.revision):
            raise refusals.STALE_REVISION(expected=self.expected_revision, actual=snapshot.table.revision)


class Played(msgspec.Struct):
    """A command that has been played, by this request or by an earlier try."""

    seated: SeatSession
    """The session now."""
    entry: journal.Entry
    attempt: Attempt
    record: Record
    replayed: bool
    replaced: bytes | None = None
    """The snapshot before the command, unless this is a replay."""

    def view_before(self) -> Any:
        match = self.seated.session.match
        before = read_snapshot(self.replaced, match.ruleset)
        return replace(match, state=before.table, game=before.game).view(self.seated.seat)


class Tried(msgspec.Struct):
    """A command that the rules have accepted, and that has yet to land."""

    played: Played
    draft: commits.Draft


Compose = Callable[[AnySnapshot, str], AnyCommand]
"""Makes the command, once it is known which seat is sending it."""
Amend = Callable[[AnySnapshot], list[str] | Awaitable[list[str]]]
"""Changes the envelope along with the command, and names the seats that get a new token."""


async def play(service: Service, request: CommandRequest, command: AnyCommand) -> Played:
    """Carry out a command as the caller's seat."""
    return await play_and_answer(service, request, command, lambda played: played)


async def play_and_answer(
    service: Service, request: CommandRequest, command: AnyCommand, answer: Callable[[Played], T]
) -> T:
    """The same, giving what `answer` makes of the command, and only once it has landed.

    The answer is made beforehand, so that the decoded session can be let go while Redis writes. The next
    command then decodes into memory that the processor still has in its cache.
    """
    require_credential(request.caller)
    attempt: Attempt | None = None
    async with service.lock(request.session_id):
        for lost in range(TRIES):
            # Whose key it is becomes known with the first load, so a retry is found out on the second:
            # by the commit, which checks for one, or after a refusal, which the first try may have caused.
            looked = attempt is not None
            stored, recorded = await service.store.load(request.session_id, attempt.field if attempt else "")
            snapshot = read_snapshot(stored, request.ruleset)
            seat = service.authenticator.seat(request.caller, snapshot)
            attempt = attempt or Attempt.of(
                seat, request.idempotency_key, journal.name_of(type(command)), command
            )
            if recorded:
                return answer(await _replay(service, request, snapshot, attempt, recorded, command))
            try:
                if tried := await _try(service, request, stored, snapshot, seat, command, attempt):
                    draft, answered = tried.draft, answer(tried.played)
                    del snapshot, tried
                    if await commits.land(service, draft):
                        return answered
            except Refused:
                if looked or request.idempotency_key is None:
                    raise
            await _back_off(lost)
    raise refusals.SESSION_BUSY()


async def reseat(
    service: Service,
    request: CommandRequest,
    content: object,
    compose: Compose,
    amend: Amend,
    *,
    ends_token: bool = False,
) -> Played:
    """Carry out a change of seating. With `ends_token`, a retry may come with the token that it ended.

    `content` tells this request from another, or is its attempt ready made.
    """
    caller = request.caller
    require_credential(caller)

    def authenticate(snapshot: AnySnapshot) -> str:
        return service.authenticator.seat(caller, snapshot)

    def decide(snapshot: AnySnapshot) -> tuple[str, AnyCommand]:
        seat = authenticate(snapshot)
        return seat, compose(snapshot, seat)

    if not isinstance(content, Attempt):
        content = Attempt.of(caller.credential, request.idempotency_key, content)
    return await carry_out(service, request, content, decide, amend, None if ends_token else authenticate)


async def carry_out(
    service: Service,
    request: CommandRequest,
    attempt: Attempt,
    decide: Callable[[AnySnapshot], tuple[str, AnyCommand]],
    amend: Amend,
    admit_retry: Callable[[AnySnapshot], object] | None = None,
) -> Played:
    """Commit an attempt once. `decide` admits the caller, and gives the command and whose it is."""
    async with service.lock(request.session_id):
        for lost in range(TRIES):
            stored, recorded = await service.store.load(request.session_id, attempt.field)
            snapshot = read_snapshot(stored, request.ruleset)
            if recorded:
                if admit_retry:
                    admit_retry(snapshot)
                return await _replay(service, request, snapshot, attempt, recorded)
            tried = await _try(service, request, stored, snapshot, *decide(snapshot), attempt, amend)
            if tried and await commits.land(service, tried.draft):
                return tried.played
            await _back_off(lost)
    raise refusals.SESSION_BUSY()


async def play_unattended(
    service: Service,
    ruleset: AnyRuleset,
    stored: bytes,
    snapshot: AnySnapshot,
    seat: str,
    command: AnyCommand,
) -> bool:
    """Carry out a command that the service itself decided on, unless the session has changed since."""
    request = CommandRequest(ruleset, snapshot.envelope.id, Caller())
    attempt = Attempt.of(UNATTENDED, snapshot.envelope.link)
    # Not in the session's queue, where every command ahead of it would change the session.
    tried = await _try(service, request, stored, snapshot, seat, command, attempt)
    return tried is not None and await commits.land(service, tried.draft)


async def _try(
    service: Service,
    request: CommandRequest,
    stored: bytes | None,
    snapshot: AnySnapshot,
    seat: str,
    command: AnyCommand,
    attempt: Attempt,
    amend: Amend | None = None,
) -> Tried | None:
    request.expect(snapshot)
    timing = snapshot.envelope.timing
    is_clocked = timing and timing.clock and attempt.scope != UNATTENDED
    if timing and is_clocked and timing.overdue(service.time.now() - GIVE_WAY_AFTER_MS):
        await asyncio.sleep(GIVE_WAY_SECONDS)
    ruleset, needs, past = request.ruleset, list(command.needs()), []
    if steps_back := command.steps_back():
        older = [
            read_snapshot(each, ruleset) for each in await service.store.past(request.session_id, steps_back)
        ]
        if len(older) < steps_back <= snapshot.table.undo_depth:
            return None  # Another undo came between our two reads.
        past = [Past(each.table.revision, each.game) for each in older]
        needs += [work for each in older for work in ruleset.works_used_by(each.game)]
    session = await service.with_works(ruleset, snapshot, needs)
    move = session.match.play(seat, command, past)
    envelope = snapshot.envelope
    entry = journal.played(session.match, envelope.link, seat, command, move)
    users = set(envelope.external_ids.values())
    # A token is revoked only once, so this cannot go on filling Redis.
    revokes = isinstance(command, RevokeToken) and command.seat in envelope.token_hashes
    issued = amend(snapshot) if amend else []
    record = attempt.record(session.revision, issued if isinstance(issued, list) else await issued)
    draft = await commits.draft(
        service,
        session,
        entry,
        attempt,
        record,
        change=limits.Change(seat, command, session.match, stored or b"", attempt.scope == UNATTENDED),
        undo_change=move.undo_change,
        new_users=set(envelope.external_ids.values()) - users,
        even_if_full=revokes,
    )
    seated = SeatSession(session, seat, request.caller.language)
    return Tried(Played(seated, entry, attempt, record, replayed=False, replaced=stored), draft)


async def _replay(
    service: Service,
    request: CommandRequest,
    snapshot: AnySnapshot,
    attempt: Attempt,
    recorded: bytes,
    command: AnyCommand | None = None,
) -> Played:
    """A command is compared with its journal entry, since its digest changes when its class gains a field."""
    record = read_record(recorded) if command else attempt.recognise(recorded)
    stored = await service.store.entry(request.session_id, snapshot.envelope.inherited + record.revision)
    if not stored:
        raise refusals.UNKNOWN_SESSION()
    entry = journal.read_entry(stored, request.ruleset)
    if command and not journal.is_of(entry, command):
        attempt.recognise(recorded)
    seated = SeatSession(
        await service.with_works(request.ruleset, snapshot), entry.seat, request.caller.language
    )
    return Played(seated, entry, attempt, record, replayed=True)


async def _back_off(races_lost: int) -> None:
    await asyncio.sleep(random.random() * races_lost / 500)
