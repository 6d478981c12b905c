"""One POST, over keep-alive connections. It uses no proxy, keeps no cookie and follows no redirect."""

import asyncio
import socket
from base64 import b64encode
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final
from urllib.parse import unquote_to_bytes, urlsplit

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from yarl import URL

from hantei.background.webhooks.addresses import AddressGuard
from hantei.background.webhooks.urls import without_credential
from hantei.settings import KB
from hantei.store.webhooks.deliveries import DeliveryError

KEEP_ALIVE_SECONDS: Final = 4
"""Under the 5 s after which many servers close an idle connection, so that a request does not race that."""
MAX_ANSWER_BYTES: Final = 64 * KB
"""A body is read only so that its connection can be used again. After this much, that is closed instead."""

Resolve = Callable[[str], Awaitable[list[str]]]


class AddressNotAllowed(OSError):
    pass


class Resolver(AbstractResolver):
    def __init__(self, resolve: Resolve) -> None:
        self._resolve = resolve

    async def resolve(self, host: str, port: int = 0, family: int = 0) -> list[ResolveResult]:
        return [
            ResolveResult(
                hostname=host,
                host=address,
                port=port,
                family=socket.AF_INET6 if ":" in address else socket.AF_INET,
                proto=0,
                flags=socket.AI_NUMERICHOST,
            )
            for address in await self._resolve(host)
        ]

    async def close(self) -> None:
        pass


class Transport:
    def __init__(self, resolve: Resolve, guard: AddressGuard | None) -> None:
        self._guard = guard
        connector = aiohttp.TCPConnector(
            limit=0,  # A shared limit would let one endpoint hold up another.
            keepalive_timeout=KEEP_ALIVE_SECONDS,
            resolver=Resolver(resolve),
            socket_factory=self._open_socket,
        )
        self._session = aiohttp.ClientSession(
            connector=connector,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            auto_decompress=False,
            trust_env=False,
        )

    async def post(
        self, url: str, headers: dict[str, str], body: bytes, seconds: float
    ) -> int | DeliveryError:
        """The answer's status, or why there is none. An exception's text is dropped: it quotes the URL."""
        target, status = URL(without_credential(url), encoded=True), None
        try:
            async with (
                asyncio.timeout(seconds),
                self._session.post(
                    target, data=body, headers=headers | _basic_auth(url), allow_redirects=False
                ) as answer,
            ):
                status = answer.status
                with suppress(asyncio.IncompleteReadError):
                    await answer.content.readexactly(MAX_ANSWER_BYTES)
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, ValueError) as error:
            return status or _cause_of(error)
        return status

    async def close(self) -> None:
        await self._session.close()

    def _open_socket(self, address: aiohttp.AddrInfoType) -> socket.socket:
        """Every connection begins here, with the very address that it goes to, whatever a name once said."""
        family, kind, protocol, _, (host, *_) = address
        if self._guard and not self._guard.allows(str(host)):
            raise AddressNotAllowed
        return socket.socket(family, kind, protocol)


def _basic_auth(url: str) -> dict[str, str]:
    parts = urlsplit(url)
    if parts.username is None:
        return {}
    credential = unquote_to_bytes(f"{parts.username}:{parts.password or ''}")
    return {"authorization": f"Basic {b64encode(credential).decode()}"}


def _cause_of(error: Exception) -> DeliveryError:
    match error:
        case aiohttp.ClientSSLError():
            return DeliveryError.TLS_FAILED
        case aiohttp.ClientConnectorDNSError() | aiohttp.InvalidURL():
            return DeliveryError.UNKNOWN_HOST
        case aiohttp.ClientConnectorError(os_error=AddressNotAllowed()):
            return DeliveryError.ADDRESS_NOT_ALLOWED
        case TimeoutError():
            return DeliveryError.TIMEOUT
        case aiohttp.ClientConnectorError():
            return DeliveryError.UNREACHABLE
    return DeliveryError.BAD_ANSWER
