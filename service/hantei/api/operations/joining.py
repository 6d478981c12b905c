"""Invitations, and joining a table by a code."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any, Final

from msgspec import Meta

from hantei.api import answers
from hantei.api.operation import Access, Call, Operation, session_path
from hantei.api.operations.seats import GuestRole
from hantei.api.quotas import RateKind
from hantei.kernel import Model, Name, Refused, Role, SeatId
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions import invitations, joining
from hantei.sessions.join_codes import read_code
from hantei.sessions.refusals import UNKNOWN_JOIN_CODE
from hantei.store.redis_time import rfc3339

DAY: Final = 86_400


class CreateInvitation(Model):
    """What a code is to give. With no fields, one new player's seat, within a day."""

    seat: SeatId | None = None
    """A seat to take over, with its characters. Without it, each who joins gets a new seat."""
    role: GuestRole | None = None
    """Whether a new seat plays, as by default, or only watches."""
    uses: Annotated[int, Meta(ge=1, le=1000)] = 1
    """How many people can join with it. With `seat`, only one."""
    ttl_seconds: Annotated[int, Meta(ge=1, le=30 * DAY)] = DAY
    """For how long it works."""


class Invitation(Model):
    """An invitation, less its code."""

    id: Annotated[str, Meta(examples=["invitation-1"])]
    """What to revoke it by. It opens nothing."""
    seat: SeatId | None
    """The seat that it hands over; null if it gives new ones."""
    role: Role
    """What those who join will be."""
    uses: int
    """How many people it was made for."""
    uses_left: int
    """How many more can join with it."""
    expires_at: str
    """When it stops working, in RFC 3339."""


class NewInvitation(Invitation):
    """An invitation that has just been made."""

    code: str
    """What to tell the guests, such as `K7MHD-3XWPF`. It is shown only here."""
    revision: answers.Revision
    replayed: answers.Replayed


class Invitations(Model):
    """A session's invitations."""

    invitations: list[Invitation]
    """Those that still work, oldest first."""


class JoinSession(Model):
    """Who is joining, and with which code."""

    code: Annotated[str, Meta(min_length=1, max_length=100)]
    """An invitation's code, such as `K7MHD-3XWPF`. Case, width, spaces and hyphens do not matter."""
    name: Name
    """What the table is to call the seat."""
    external_id: answers.ExternalId | None = None
    """With the key of the backend that owns the session: its id for this user."""


class JoinedSession(Model):
    """The seat that a code gave."""

    ruleset: str
    """The ruleset's id."""
    session: answers.SessionId
    seat: SeatId
    token: answers.Token
    revision: answers.Revision
    replayed: answers.Replayed


def shared(rulesets: Mapping[str, AnyRuleset]) -> Iterator[Operation]:
    yield Operation(
        name="joinSession",
        description="Take a seat with an invitation's code. It needs no credential.",
        run=partial(_join, rulesets),
        result=JoinedSession,
        access=Access.GUEST,
        method="POST",
        path="/api/v1/joins",
        status=201,
        body=JoinSession,
        mutates=True,
        cost=50,
    )


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    operation = partial(Operation, ruleset=ruleset, path=session_path(ruleset, "/invitations"), cost=10)
    yield operation(
        name=f"{ruleset.prefix}Invitations",
        description="The GM lists the invitations that still work, without their codes.",
        run=_list,
        result=Invitations,
    )
    yield operation(
        name=f"{ruleset.prefix}CreateInvitation",
        description="The GM makes a code that gives whoever has it a new seat, or hands one over.",
        run=_create,
        result=NewInvitation,
        method="POST",
        status=201,
        body=CreateInvitation,
        mutates=True,
    )
    yield operation(
        name=f"{ruleset.prefix}RevokeInvitation",
        description="The GM stops a code from working. Those who have joined with it stay.",
        run=_revoke,
        result=answers.Receipt,
        method="DELETE",
        path=session_path(ruleset, "/invitations/{invitation}"),
        status=204,
        mutates=True,
    )


def _shown(invitation: invitations.Invitation) -> dict[str, Any]:
    return {
        "id": invitation.id,
        "seat": invitation.seat,
        "role": invitation.role,
        "uses": invitation.uses,
        "uses_left": 0 if invitation.revoked else invitation.uses - invitation.used,
        "expires_at": rfc3339(invitation.expires_at),
    }


async def _list(call: Call) -> Invitations:
    found = joining.open_invitations(call.service, await call.open_seat())
    return Invitations([Invitation(**_shown(each)) for each in found])


async def _create(call: Call) -> NewInvitation:
    sent: CreateInvitation = call.input
    terms = joining.Terms(sent.seat, Role(sent.role) if sent.role else None, sent.uses, sent.ttl_seconds)
    made = await joining.invite(call.service, call.request, terms)
    return NewInvitation(
        **_shown(made.invitation),
        code=made.code,
        revision=made.done.entry.revision,
        replayed=made.done.replayed,
    )


async def _revoke(call: Call) -> answers.Receipt:
    done = await joining.revoke(call.service, call.request, call.path["invitation"])
    return answers.Receipt(done.replayed)


async def _join(rulesets: Mapping[str, AnyRuleset], call: Call) -> JoinedSession:
    """Every try is paid for first, so that guesses sent at once are counted. Only a wrong code stays paid."""
    sent: JoinSession = call.input
    guest = joining.Guest(call.caller, call.key, read_code(sent.code), sent.name, sent.external_id)
    refund = partial(call.runtime.quotas.owe, RateKind.WRONG_CODES, call.caller, -1)
    await call.runtime.quotas.spend(RateKind.WRONG_CODES, call.caller)
    try:
        done = await joining.join(call.service, rulesets, guest)
    except Refused as refused:
        if refused.reason is not UNKNOWN_JOIN_CODE:
            refund()
        raise
    refund()
    session, (seat,) = done.seated.session, done.record.seats
    token = done.attempt.token(done.record, seat)
    ruleset = session.match.ruleset.id
    return JoinedSession(ruleset, session.id, seat, token, done.entry.revision, done.replayed)
