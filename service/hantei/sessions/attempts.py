"""Recognising a retry, and giving it the first try's tokens without ever storing them."""

import hashlib
import hmac
import os
import time
from typing import Final, Self

import msgspec

from hantei.kernel.records.model import Model
from hantei.sessions import refusals
from hantei.sessions.access import digest, url_safe

LONG_KEY: Final = 20
TOKEN_RECOVERY_SECONDS: Final = 24 * 3600


class Record(Model, omit_defaults=True):
    """What is kept of an attempt that was committed. Refusals are not recorded."""

    digest: str
    revision: int
    nonce: str
    """Random, so it tells this commit from a twin's, and makes its tokens unguessable."""
    seats: list[str] = []
    """The seats that it made tokens for."""
    at: int = 0


class Attempt(msgspec.Struct):
    """One request, however many times it is sent."""

    scope: str
    """Whose keys it is among: a seat's, or where tokens are at stake, one credential's."""
    key: str
    """The caller's idempotency key, or one that we made."""
    digest: str

    @classmethod
    def of(cls, scope: str, key: str | None, *request: object) -> Self:
        content = hashlib.sha256(msgspec.json.encode(request)).hexdigest()[:32]
        return cls(scope, key or os.urandom(16).hex(), content)

    @property
    def field(self) -> str:
        """Where its record is kept."""
        return digest("attempt", self.scope, self.key)

    def record(self, revision: int, seats: list[str]) -> Record:
        return Record(self.digest, revision, os.urandom(12).hex(), seats, int(time.time()) if seats else 0)

    def recognise(self, stored: bytes) -> Record:
        record = read_record(stored)
        if record.digest != self.digest:
            raise refusals.IDEMPOTENCY_KEY_REUSED().at(("Idempotency-Key", "used for another request"))
        if record.seats and time.time() - record.at > TOKEN_RECOVERY_SECONDS:
            raise refusals.ANSWER_EXPIRED()
        return record

    def tokens(self, record: Record) -> dict[str, str]:
        return {seat: self.token(record, seat) for seat in record.seats}

    def token(self, record: Record, seat: str) -> str:
        return "hnt_" + url_safe(self.secret(record.nonce, seat))

    def secret(self, nonce: str, purpose: str) -> bytes:
        """It takes the caller's credential and key, and a stored nonce, to work this out again."""
        return hmac.digest(f"{self.scope}\0{self.key}".encode(), f"{nonce}\0{purpose}".encode(), "sha256")


def read_record(stored: bytes) -> Record:
    return msgspec.json.decode(stored, type=Record)


def require_long_key(key: str | None) -> None:
    """For answers with tokens that no private credential guards: the key alone does."""
    if key is not None and len(key) < LONG_KEY:
        problem = ("Idempotency-Key", f"shorter than {LONG_KEY} characters")
        raise refusals.IDEMPOTENCY_KEY_TOO_SHORT(least=LONG_KEY).at(problem)
