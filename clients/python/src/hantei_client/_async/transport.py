"""Sends attempts until their outcome is known."""

import json
from asyncio import sleep
from dataclasses import dataclass, field
from typing import Any, Unpack

import httpx

from hantei_client._errors import HanteiError, Unreachable
from hantei_client._requests import Attempt, Options, headers_of, new_attempt, require_known
from hantei_client._retries import Tries, error_in, retry_after

LONG_TIMEOUT = 120
"""For what can take the server a while: large exports and imports, and the test of a slow webhook."""


@dataclass(frozen=True)
class AsyncTransport:
    """A server, and the credential with which it is called."""

    http: httpx.AsyncClient
    url: str
    language: str | None
    timeout: float
    retries: int
    retry_delay: float
    api_key: str | None = field(repr=False)
    token: str | None = field(default=None, repr=False)
    seat: str | None = None

    def build(self, attempt: Attempt, options: Options) -> httpx.Request:
        require_known(options, Options.__annotations__, "option")
        language = options.get("language", self.language)
        return self.http.build_request(
            attempt["method"],
            f"{self.url}/api/v1{attempt['path']}",
            content=attempt["body"],
            headers=headers_of(attempt, token=self.token, api_key=self.api_key, language=language),
            timeout=options.get("timeout", self.timeout),
        )

    async def send(
        self,
        attempt: Attempt,
        options: Options,
        *,
        sent_before: bool = False,
        as_text: bool = False,
        as_bytes: bool = False,
    ) -> Any:
        request = self.build(attempt, options)
        tries = Tries(attempt, self.retries, self.retry_delay, sent_before=sent_before)
        while True:
            error: HanteiError
            asked = 0.0
            try:
                # A redirect would take the API key wherever it led.
                response = await self.http.send(request, follow_redirects=False)
                if response.status_code == 204:
                    return None
                if response.is_success and as_bytes:
                    return response.content
                if response.is_success:
                    return response.text if as_text else json.loads(response.content)
                error, asked = error_in(response.content, response.status_code), retry_after(response)
            except (httpx.RequestError, ValueError) as cause:
                error = Unreachable(f"No whole answer came from Hantei: {type(cause).__name__}.")
                error.__cause__ = cause
            await sleep(tries.pause_after(error, asked))


class AsyncResource:
    """A path, and the requests below it."""

    def __init__(self, transport: AsyncTransport, path: str) -> None:
        self._transport, self._path = transport, path

    async def request(
        self,
        method: str,
        path: str,
        data: object = None,
        *,
        reads: bool = False,
        as_text: bool = False,
        as_bytes: bool = False,
        **options: Unpack[Options],
    ) -> Any:
        """Any operation, with a key and retries. `data` is a GET's parameters, or else the body.

        `reads` marks a POST that changes nothing, and `as_text` or `as_bytes` an answer that is not JSON.
        """
        attempt = new_attempt(
            method, self._path + path, data, options, reads=reads, seat=self._transport.seat
        )
        return await self._transport.send(attempt, options, as_text=as_text, as_bytes=as_bytes)

    async def resend(self, attempt: Attempt, **options: Unpack[Options]) -> Any:
        """Send again an attempt whose outcome is unknown, with the credential that first sent it."""
        # A key is its seat's own, so from another it would be a new change.
        if self._transport.token is None and attempt["seat"] is None and "/sessions/" in attempt["path"]:
            raise ValueError("This attempt was sent with a seat's token. Resend it from that seat.")
        return await self._transport.send(attempt, options, sent_before=True)
