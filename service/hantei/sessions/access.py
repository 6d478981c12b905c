"""Who is calling, and which seat that opens."""

import base64
import hashlib
import hmac
import time
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from hantei.kernel.records.text import Language
from hantei.kernel.state.seats import GM_SEAT
from hantei.sessions import refusals
from hantei.sessions.snapshot import AnySnapshot, Envelope
from hantei.settings import Settings, listed

TICKET_SECONDS: Final = 120


class Caller(Struct):
    """What a request says about its sender. None of it has been checked."""

    token: str = ""
    api_key: str = ""
    acting_as: str = ""
    """The seat that a backend acts as; the GM's if empty."""
    ticket: str = ""
    language: Language = "en"
    address: str = ""
    """Where it came from, as far as we or a trusted proxy can tell."""

    @property
    def credential(self) -> str:
        return self.token or self.api_key

    def with_ticket(self, ticket: str | None) -> "Caller":
        return replace(self, ticket=ticket) if ticket else self

    def __repr__(self) -> str:
        return "Caller(…)"


def digest(*parts: str) -> str:
    """Tokens and keys are long and random, so a plain hash keeps them safe at rest."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:32]


def url_safe(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).rstrip(b"=").decode()


class Authenticator:
    def __init__(self, settings: Settings) -> None:
        named = [entry.rpartition(":") for entry in listed(settings.api_keys)]
        self._backends = {digest(key): name or digest("backend", key) for name, _, key in named}
        self._open = settings.open or not self._backends

    @property
    def backends(self) -> set[str]:
        return set(self._backends.values())

    def backend(self, caller: Caller) -> str:
        if not caller.api_key:
            raise refusals.API_KEY_REQUIRED()
        if (backend := self._backends.get(digest(caller.api_key))) is None:
            raise refusals.BAD_API_KEY()
        return backend

    def creator(self, caller: Caller) -> str | None:
        """The backend that may create a session or upload; None for anyone, on a server that is open."""
        return None if self._open and not caller.api_key else self.backend(caller)

    def seat(self, caller: Caller, snapshot: AnySnapshot) -> str:
        envelope = snapshot.envelope
        if caller.token:
            wanted = digest(caller.token)
            for seat, token_hash in envelope.token_hashes.items():
                if token_hash == wanted:
                    return seat
            raise refusals.BAD_TOKEN()
        if self.backend(caller) != envelope.owner:
            raise refusals.NOT_YOUR_SESSION()
        return snapshot.table.seat(caller.acting_as or GM_SEAT).id


def require_credential(caller: Caller) -> None:
    if not caller.credential:
        raise refusals.TOKEN_REQUIRED()


def issue_ticket(envelope: Envelope, seat: str) -> str:
    """A stand-in for a token that opens only streams, briefly, and so can go in a URL."""
    return _ticket(envelope, seat, str(int(time.time()) + TICKET_SECONDS))


def ticket_holder(ticket: str, envelope: Envelope, *, fresh: bool) -> str:
    """The seat that a ticket is for. It dies with the seat's token, but a stream outlives its expiry."""
    seat, expiry, *_ = [*ticket.split("."), ""]
    genuine = hmac.compare_digest(ticket.encode(), _ticket(envelope, seat, expiry).encode())
    if not genuine or (fresh and int(expiry) < time.time()):
        raise refusals.BAD_TICKET()
    return seat


def _ticket(envelope: Envelope, seat: str, expiry: str) -> str:
    claim = f"{seat}.{expiry}"
    signed = f"{claim}.{envelope.token_hashes.get(seat, '')}".encode()
    return f"{claim}.{url_safe(hmac.digest(envelope.ticket_key, signed, 'sha256'))}"
