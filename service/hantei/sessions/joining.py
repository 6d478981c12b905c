"""Making and revoking invitations, and joining a table with one's code."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

from hantei.engine.refusals import DATA_CORRUPT
from hantei.kernel import refusals as table_refusals
from hantei.kernel.common_commands import joining
from hantei.kernel.records.text import Text
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import GM_SEAT, Role
from hantei.kernel.state.table import Status
from hantei.sessions import invitations, join_codes, refusals
from hantei.sessions.access import Caller
from hantei.sessions.attempts import Attempt, require_long_key
from hantei.sessions.clock import SECOND
from hantei.sessions.commands import CommandRequest, Played, carry_out, reseat
from hantei.sessions.invitations import Invitation
from hantei.sessions.labels import set_label
from hantei.sessions.service import SeatSession, Service
from hantei.sessions.snapshot import AnySnapshot, ruleset_of


@dataclass(frozen=True, slots=True)
class Terms:
    """What an invitation is to offer."""

    seat: str | None
    role: Role | None
    uses: int
    ttl_seconds: int

    def role_at(self, snapshot: AnySnapshot) -> Role:
        if self.seat is None:
            return self.role or Role.PLAYER
        role = snapshot.table.seat(self.seat).role
        if self.uses != 1:
            problem = Text("a seat takes one person", "1つの席に着けるのは1人です")
            raise table_refusals.invalid("uses", problem)
        if self.role not in (None, role):
            problem = Text(f"that seat's role is {role}", f"その席の役割は {role} です")
            raise table_refusals.invalid("role", problem)
        return role


@dataclass(frozen=True, slots=True)
class Invited:
    invitation: Invitation
    code: str
    done: Played


@dataclass(frozen=True, slots=True)
class Guest:
    """Someone who asks to join."""

    caller: Caller
    idempotency_key: str | None
    code: str
    """As `read_code` gives it."""
    name: str
    external_id: str | None


async def invite(service: Service, request: CommandRequest, terms: Terms) -> Invited:
    attempt = Attempt.of(request.caller.credential, request.idempotency_key, "invite", terms)
    expires_at, nonce = service.time.now() + terms.ttl_seconds * SECOND, os.urandom(12).hex()

    def code_of(nonce: str) -> str:
        return join_codes.code_from(attempt.secret(nonce, "invitation"))

    async def amend(snapshot: AnySnapshot) -> list[str]:
        nonlocal nonce
        envelope, role = snapshot.envelope, terms.role_at(snapshot)
        kept = invitations.with_room(envelope.invitations, service.time.now())
        while not await service.join_codes.claim(
            code_hash := join_codes.hash_of(code_of(nonce)), envelope.id, expires_at
        ):
            nonce = os.urandom(12).hex()
        made = _id_at(snapshot.table.revision)
        envelope.invitations = [
            *kept,
            Invitation(made, code_hash, nonce, terms.seat, role, terms.uses, expires_at),
        ]
        return []

    done = await reseat(service, request, attempt, lambda *_: joining.CreateInvitation(terms.seat), amend)
    invitation = _by_id(done.seated.session.snapshot, _id_at(done.entry.revision))
    if invitation is None:
        raise refusals.ANSWER_EXPIRED()
    return Invited(invitation, join_codes.written(code_of(invitation.nonce)), done)


def open_invitations(service: Service, seated: SeatSession) -> list[Invitation]:
    snapshot = seated.session.snapshot
    if seated.seat != GM_SEAT:
        raise table_refusals.ROLE_NOT_ALLOWED(role=snapshot.table.seat(seated.seat).role)
    if snapshot.table.status is Status.CLOSED:
        return []
    return invitations.still_open(snapshot.envelope.invitations, service.time.now())


async def revoke(service: Service, request: CommandRequest, invitation_id: str) -> Played:
    def amend(snapshot: AnySnapshot) -> list[str]:
        if not (invitation := _by_id(snapshot, invitation_id)):
            raise refusals.UNKNOWN_INVITATION()
        invitation.revoked = True
        return []

    content = ("revoke-invitation", invitation_id)
    return await reseat(service, request, content, lambda *_: joining.RevokeInvitation(), amend)


async def join(service: Service, rulesets: Mapping[str, AnyRuleset], guest: Guest) -> Played:
    caller, code_hash = guest.caller, join_codes.hash_of(guest.code)
    backend = service.authenticator.backend(caller) if caller.api_key or guest.external_id else None
    # The host knows the code and the name, and may use the same backend. Only the key guards a retry's token.
    require_long_key(guest.idempotency_key)
    scope = f"\0join\0{guest.code}\0{caller.api_key}"
    attempt = Attempt.of(scope, guest.idempotency_key, guest.name, guest.external_id)

    def invitation_in(snapshot: AnySnapshot) -> Invitation:
        for invitation in snapshot.envelope.invitations:
            if invitation.code_hash == code_hash:
                return invitation
        raise refusals.UNKNOWN_JOIN_CODE()

    def decide(snapshot: AnySnapshot) -> tuple[str, AnyCommand]:
        invitation = invitation_in(snapshot)
        if refused := invitation.refusal(service.time.now()):
            raise refused
        if guest.external_id and backend != snapshot.envelope.owner:
            raise refusals.NOT_YOUR_SESSION()
        if invitation.seat:
            return GM_SEAT, joining.JoinAtSeat(invitation.seat, guest.name)
        return GM_SEAT, joining.JoinAtNewSeat(guest.name, invitation.role)

    def amend(snapshot: AnySnapshot) -> list[str]:
        invitation, envelope = invitation_in(snapshot), snapshot.envelope
        invitation.used += 1
        seat = invitation.seat or snapshot.table.seats[-1].id
        invitations.revoke_for_seat(envelope.invitations, seat)
        # An earlier holder's label goes, or their backend would go on showing them this seat.
        set_label(envelope.external_ids, seat, guest.external_id)
        return [seat]

    ruleset, session_id = await _find(service, rulesets, code_hash)
    return await carry_out(service, CommandRequest(ruleset, session_id, caller), attempt, decide, amend)


async def _find(
    service: Service, rulesets: Mapping[str, AnyRuleset], code_hash: str
) -> tuple[AnyRuleset, str]:
    session_id = await service.join_codes.session_of(code_hash)
    stored = (await service.store.load(session_id))[0] if session_id else None
    if not (session_id and stored):
        raise refusals.UNKNOWN_JOIN_CODE()
    if (ruleset_id := ruleset_of(stored)) is None:
        raise DATA_CORRUPT()
    if ruleset_id not in rulesets:
        raise refusals.RULESET_NOT_SERVED(id=ruleset_id)
    return rulesets[ruleset_id], session_id


def _id_at(revision: int) -> str:
    return f"invitation-{revision}"


def _by_id(snapshot: AnySnapshot, invitation_id: str) -> Invitation | None:
    return next((each for each in snapshot.envelope.invitations if each.id == invitation_id), None)
