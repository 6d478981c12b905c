"""What each client may use: its rates, which all replicas share, and its streams on this process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum

from hantei.api import refusals
from hantei.kernel import Refused
from hantei.sessions.access import Caller, digest
from hantei.sessions.service import Service
from hantei.settings import WHEN_PUBLIC, Settings
from hantei.store.rates import Rate, RateLimiter


class RateKind(Enum):
    """What is rate-limited, and by which setting."""

    REQUESTS = "request_rate"
    CREATIONS = "creation_rate"
    UPLOADS = "upload_rate"
    WRONG_CODES = "wrong_code_rate"

    @property
    def flag(self) -> str:
        return self.value.replace("_", "-")

    def rate(self, settings: Settings) -> Rate | None:
        default = WHEN_PUBLIC[self.value] if settings.public else "off"
        return Rate.parse(getattr(settings, self.value) or default)


class Quotas:
    """A client is a backend, if it sends a key that we know, or else an address."""

    def __init__(self, service: Service) -> None:
        self.streams = 0
        self._settings = settings = service.settings
        self._gate = service.authenticator
        self._streams_of: Counter[str] = Counter()
        self._streams_per_client: int | None = settings.max_streams_per_client or (
            WHEN_PUBLIC["max_streams_per_client"] if settings.public else None
        )
        self._limiters = {
            kind: {
                factor: RateLimiter(
                    service.redis, kind.flag, rate * factor, strict=kind is RateKind.WRONG_CODES
                )
                for factor in (1, settings.backend_factor)
            }
            for kind in RateKind
            if (rate := kind.rate(settings))
        }

    async def spend(self, kind: RateKind, caller: Caller, amount: int = 1) -> None:
        if amount > 0 and (limiters := self._limiters.get(kind)):
            client, factor = self._client(caller)
            if seconds := await limiters[factor].spend(client, amount):
                raise refusals.TOO_OFTEN(setting=kind.flag, rate=str(limiters[factor].rate), seconds=seconds)

    def owe(self, kind: RateKind, caller: Caller, amount: int) -> None:
        """Count work whose size was known only once it was done, against the client's next request.

        A negative amount gives back what was spent.
        """
        if limiters := self._limiters.get(kind):
            client, factor = self._client(caller)
            limiters[factor].owe(client, amount)

    @contextmanager
    def stream(self, caller: Caller) -> Iterator[None]:
        """A place for a WebSocket, a subscription or an event stream."""
        client, factor = self._client(caller)
        if self._streams_per_client and self._streams_of[client] >= self._streams_per_client * factor:
            raise refusals.TOO_MANY_STREAMS(limit=self._streams_per_client * factor)
        if self.streams >= self._settings.max_streams:
            raise refusals.STREAMS_FULL(limit=self._settings.max_streams)
        self.streams += 1
        self._streams_of[client] += 1
        try:
            yield
        finally:
            self.streams -= 1
            self._streams_of[client] -= 1
            if not self._streams_of[client]:
                del self._streams_of[client]

    def _client(self, caller: Caller) -> tuple[str, int]:
        """Its name, and how many times the usual quota it has."""
        if caller.api_key:
            with suppress(Refused):
                return digest("backend", self._gate.backend(caller)), self._settings.backend_factor
        return caller.address, 1
