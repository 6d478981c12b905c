"""Seats and their tokens, and a session's end."""

import msgspec
from msgspec.structs import replace

from hantei.kernel import refusals as table_refusals
from hantei.kernel.common_commands import seating
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.state.seats import GM_SEAT, BotLevel, Custody, Role
from hantei.sessions import invitations, limits, notices, refusals
from hantei.sessions.access import require_credential
from hantei.sessions.attempts import TOKEN_RECOVERY_SECONDS, Attempt, require_long_key
from hantei.sessions.commands import CommandRequest, Played, play, reseat
from hantei.sessions.labels import set_label
from hantei.sessions.service import Service
from hantei.sessions.snapshot import AnySnapshot, read_snapshot
from hantei.store.alarms import NEVER


async def add_seat(
    service: Service,
    request: CommandRequest,
    name: str,
    role: Role,
    external_id: str | None,
    bot: BotLevel | None,
) -> Played:
    def amend(snapshot: AnySnapshot) -> list[str]:
        seat = snapshot.table.seats[-1].id
        set_label(snapshot.envelope.external_ids, seat, external_id)
        return [seat]

    content = ("add-seat", name, role, external_id, *([bot] if bot else []))
    return await reseat(service, request, content, lambda *_: seating.AddSeat(name, role, bot), amend)


async def remove_seat(service: Service, request: CommandRequest, seat: str) -> Played:
    def amend(snapshot: AnySnapshot) -> list[str]:
        envelope = snapshot.envelope
        envelope.token_hashes.pop(seat, None)
        envelope.external_ids.pop(seat, None)
        if envelope.clock:
            envelope.clock.spent.pop(seat, None)
        if envelope.bots:
            envelope.bots.moves.pop(seat, None)
        invitations.revoke_for_seat(envelope.invitations, seat)
        limits.forget_seat(snapshot, seat)
        return []

    return await reseat(service, request, ("remove-seat", seat), lambda *_: seating.RemoveSeat(seat), amend)


async def issue_token(service: Service, request: CommandRequest, seat: str) -> Played:
    """A seat's own token rotates it; the GM's, or a backend's key, reissues it."""
    caller = replace(request.caller, acting_as="")
    request = replace(request, caller=caller)

    def compose(snapshot: AnySnapshot, actor: str) -> AnyCommand:
        if caller.token and actor == seat:
            # Whoever issued the old token knows it, so only the key keeps the new one from them.
            require_long_key(request.idempotency_key)
            return seating.RotateToken()
        return seating.ReissueToken(seat)

    def amend(snapshot: AnySnapshot) -> list[str]:
        if snapshot.table.seat(seat).custody is Custody.ISSUED:
            invitations.revoke_for_seat(snapshot.envelope.invitations, seat)
        return [seat]

    done = await reseat(service, request, ("issue-token", seat), compose, amend, ends_token=True)
    if done.replayed and not (caller.token and done.entry.seat == seat):
        service.authenticator.seat(caller, done.seated.session.snapshot)
    return done


async def revoke_token(service: Service, request: CommandRequest, seat: str) -> Played:
    def compose(snapshot: AnySnapshot, actor: str) -> AnyCommand:
        if actor == seat == GM_SEAT and snapshot.envelope.owner is None:
            raise refusals.WOULD_LOCK_OUT()
        return seating.RevokeToken(seat)

    def amend(snapshot: AnySnapshot) -> list[str]:
        snapshot.envelope.token_hashes.pop(seat, None)
        return []

    return await reseat(service, request, ("revoke-token", seat), compose, amend, ends_token=True)


async def close(service: Service, request: CommandRequest) -> Played:
    return await play(service, request, seating.Close())


async def delete(service: Service, request: CommandRequest) -> bool:
    """Delete a session, and say whether an earlier try already had."""
    caller = request.caller
    require_credential(caller)
    attempt = Attempt.of(caller.credential, request.idempotency_key, "delete")
    stored, recorded = await service.store.load(request.session_id, attempt.field)
    if recorded:
        attempt.recognise(recorded)
        return True
    snapshot = read_snapshot(stored, request.ruleset)
    seat = snapshot.table.seat(service.authenticator.seat(caller, snapshot))
    if not seat.is_gm:
        raise table_refusals.ROLE_NOT_ALLOWED(role=seat.role)
    request.expect(snapshot)
    record = msgspec.json.encode(attempt.record(snapshot.table.revision, []))
    field = attempt.field if request.idempotency_key else ""
    envelope, alarm, outbox = snapshot.envelope, "", b""
    if envelope.owner and await service.notices.are_wanted_by(envelope.owner):
        now = service.time.now()
        outbox = notices.as_outbox(envelope.owner, [notices.of_deletion(snapshot, now)])
        # Deleting is how a full Redis is given room, so it must not need any.
        alarm = str(await service.alarms.set(envelope.id, NEVER, now, best_effort=True))
    await service.store.delete(envelope.id, field, record, TOKEN_RECOVERY_SECONDS, alarm, outbox)
    if envelope.owner:
        await service.owners.forget(envelope.owner, envelope.id, list(envelope.external_ids.values()))
    return False
