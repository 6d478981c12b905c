"""The index from a join code's hash to its session.

It is written before the commit and decides nothing: the session's envelope says whether a code still works.
"""

from typing import Final

import msgspec

from hantei.store import keys
from hantei.store.connection.client import RedisClient

KEPT_AFTER_EXPIRY: Final = 24 * 3600 * 1000
"""In milliseconds. A join made at a code's last moment can be retried for a day."""


class _Snapshot(msgspec.Struct):
    class Envelope(msgspec.Struct):
        class Invitation(msgspec.Struct, rename="camel"):
            code_hash: str
            expires_at: int

        invitations: list[Invitation] = []

    envelope: Envelope


class JoinCodes:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def claim(self, code_hash: str, session: str, expires_at: int) -> bool:
        """Whether the code now leads to this session. It does not if another session has it."""
        key, until = keys.join_code(code_hash), expires_at + KEPT_AFTER_EXPIRY
        written = await self._redis.call("SET", key, session, "NX", "PXAT", until, replicated=True)
        return bool(written) or await self.session_of(code_hash) == session

    async def session_of(self, code_hash: str) -> str | None:
        session: bytes | None = await self._redis.call("GET", keys.join_code(code_hash))
        return session.decode() if session else None

    async def restore(self, session: str, snapshot: bytes) -> None:
        """A backup has no index of codes, since each snapshot has all that it takes to write one."""
        try:
            invitations = msgspec.json.decode(snapshot, type=_Snapshot).envelope.invitations
        except ValueError:
            return
        for invitation in invitations:
            await self.claim(invitation.code_hash, session, invitation.expires_at)
