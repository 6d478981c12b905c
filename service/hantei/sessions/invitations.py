"""A session's invitations. They are in its envelope, so one commit decides both a use and a seat."""

from typing import Final

from hantei.kernel.records.model import Model
from hantei.kernel.records.reason import Refused
from hantei.kernel.state.seats import Role
from hantei.sessions import refusals
from hantei.store.join_codes import KEPT_AFTER_EXPIRY

MAX_OPEN: Final = 100
MAX_ENDED: Final = 100
"""How many that no longer work are kept, to say why they do not."""


class Invitation(Model, omit_defaults=True):
    id: str
    code_hash: str
    nonce: str
    """With the credential and the key of the request that made the code, it gives the code again."""
    seat: str | None
    role: Role
    uses: int
    expires_at: int
    """Milliseconds since 1970."""
    used: int = 0
    revoked: bool = False

    def refusal(self, now: int) -> Refused | None:
        """Why its code no longer works, if it does not."""
        if self.used >= self.uses:
            return refusals.INVITATION_USED_UP()
        if self.revoked:
            return refusals.INVITATION_REVOKED()
        return refusals.INVITATION_EXPIRED() if now >= self.expires_at else None


def still_open(invitations: list[Invitation], now: int) -> list[Invitation]:
    return [each for each in invitations if not each.refusal(now)]


def with_room(invitations: list[Invitation], now: int) -> list[Invitation]:
    """Those to keep when another is added."""
    kept = {each.id for each in still_open(invitations, now)}
    if len(kept) >= MAX_OPEN:
        raise refusals.TOO_MANY_INVITATIONS(limit=MAX_OPEN)
    ended = [
        each.id for each in invitations if each.id not in kept and now < each.expires_at + KEPT_AFTER_EXPIRY
    ]
    kept.update(ended[-MAX_ENDED:])
    return [each for each in invitations if each.id in kept]


def revoke_for_seat(invitations: list[Invitation], seat: str) -> None:
    """Once a seat has changed hands, an older code must not turn its new holder out."""
    for invitation in invitations:
        if invitation.seat == seat:
            invitation.revoked = True
