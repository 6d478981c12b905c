"""Signing one message and sending it to one endpoint, once."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING, Final
from urllib.parse import urlsplit

from hantei.background.webhooks.addresses import AddressGuard
from hantei.background.webhooks.signing import signed_headers
from hantei.settings import Settings, listed
from hantei.store.webhooks.deliveries import DeliveryError, Tried
from hantei.store.webhooks.endpoints import Endpoint

if TYPE_CHECKING:
    from hantei.background.webhooks.transport import Transport

HEADERS: Final = {"content-type": "application/json", "user-agent": "Hantei", "accept-encoding": "identity"}
LOOKUPS_AT_ONCE: Final = 64
LOOKUP_SECONDS: Final = 2
"""How long a new webhook's host is looked up for. It is checked at each connection in any case."""


class Sender:
    def __init__(
        self, settings: Settings, resolve: Callable[[str], Awaitable[list[str]]] | None = None
    ) -> None:
        """`resolve` gives a host's addresses, in place of the system's resolver."""
        self._settings = settings
        self._guard = AddressGuard(listed(settings.webhook_networks))
        self._resolve = resolve or self._look_up
        self._lookups = ThreadPoolExecutor(LOOKUPS_AT_ONCE, "webhook-dns")
        self._transports: dict[bool, Transport] = {}
        """By whether they are guarded, so that no guarded endpoint is given an unchecked connection."""

    async def may_reach(self, url: str) -> bool:
        """False if it is plain already that nothing would be sent. A host may well get its address later."""
        if not self._settings.public:
            return True
        try:
            async with asyncio.timeout(LOOKUP_SECONDS):
                return any(map(self._guard.allows, await self._resolve(urlsplit(url).hostname or "")))
        except OSError:
            return True

    async def send(self, endpoint: Endpoint, message_id: str, body: bytes, now: int, tries: int = 1) -> Tried:
        transport = await self._transport(guarded=endpoint.guarded or self._settings.public)
        headers = HEADERS | signed_headers(endpoint.secrets(now), message_id, now // 1000, body)
        answer = await transport.post(endpoint.url, headers, body, self._settings.webhook_timeout)
        if isinstance(answer, DeliveryError):
            return Tried(now, tries, error=answer)
        return Tried(now, tries, answer, None if 200 <= answer < 300 else DeliveryError.BAD_STATUS)

    async def _import_transport(self) -> None:
        """The HTTP client is slow to import, so that is left until it is needed, and done off the loop."""
        if not self._transports:
            await asyncio.to_thread(import_module, f"{__package__}.transport")

    async def close(self) -> None:
        self._lookups.shutdown(wait=False, cancel_futures=True)
        for transport in self._transports.values():
            await transport.close()

    async def _transport(self, *, guarded: bool) -> "Transport":
        await self._import_transport()
        if guarded not in self._transports:
            from hantei.background.webhooks.transport import Transport

            self._transports[guarded] = Transport(self._resolve, self._guard if guarded else None)
        return self._transports[guarded]

    async def _look_up(self, host: str) -> list[str]:
        """In threads of our own: the loop has few, and a name server that hangs would take them all."""
        found = await asyncio.get_running_loop().run_in_executor(
            self._lookups, socket.getaddrinfo, host, None, socket.AF_UNSPEC, socket.SOCK_STREAM
        )
        return [str(address[0]) for *_, address in found]
