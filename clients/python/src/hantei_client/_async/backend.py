"""A backend's sessions, notices and webhooks."""

from collections.abc import AsyncGenerator, Mapping
from typing import Unpack

from hantei_client._async.live import follow
from hantei_client._async.transport import LONG_TIMEOUT, AsyncResource
from hantei_client._following import SILENCE, NoticeFollower, OnStatus
from hantei_client._requests import Options, require_known, segment
from hantei_client.types import (
    CreateWebhookInput,
    NoticeFrame,
    ResendWebhookFailuresInput,
    RotateWebhookSecretInput,
    SessionPage,
    SessionsParameters,
    Webhook,
    WebhookAttempt,
    WebhookFailurePage,
    WebhookFailuresParameters,
    WebhookList,
    WebhookResendResult,
    WebhookSecret,
)


class AsyncBackend(AsyncResource):
    """The methods of a client that need an API key."""

    async def sessions(
        self, parameters: SessionsParameters | None = None, **options: Unpack[Options]
    ) -> SessionPage:
        """A page of the backend's sessions, with whom each is waiting for."""
        given: Mapping[str, object] = parameters or {}
        require_known(given, SessionsParameters.__annotations__, "parameter")
        for name in ("externalId", "waitingFor"):
            if name in given and not given[name]:
                raise ValueError(f"{name} names no user. To list every user's sessions, leave it out.")
        return await self.request("GET", "/sessions", parameters, **options)

    def notices(
        self,
        *,
        after: str | None = None,
        language: str | None = None,
        silence: float = SILENCE,
        on_status: OnStatus = lambda status, error: None,
    ) -> AsyncGenerator[NoticeFrame, None]:
        """The backend's notices, from the cursor `after` or else the oldest that is kept.

        It never ends, and reconnects as a live seat does. The first frame comes at once, and may be empty.
        """
        return follow(self._transport, NoticeFollower(after), language, silence, on_status)

    async def create_webhook(self, input: CreateWebhookInput, **options: Unpack[Options]) -> WebhookSecret:
        """Have the backend's notices sent to a URL. Keep the secret, which is shown only here."""
        return await self.request("POST", "/webhooks", input, **options)

    async def webhooks(self, **options: Unpack[Options]) -> WebhookList:
        """The backend's webhooks, with how their deliveries stand."""
        return await self.request("GET", "/webhooks", **options)

    async def webhook(self, id: str, **options: Unpack[Options]) -> Webhook:
        """One webhook, with how its deliveries stand."""
        return await self.request("GET", f"/webhooks/{segment(id)}", **options)

    async def test_webhook(self, id: str, **options: Unpack[Options]) -> WebhookAttempt:
        """Send a webhook one signed message now, and learn how that went."""
        options.setdefault("timeout", LONG_TIMEOUT)
        return await self.request("POST", f"/webhooks/{segment(id)}/test", **options)

    async def rotate_webhook_secret(
        self, id: str, input: RotateWebhookSecretInput | None = None, **options: Unpack[Options]
    ) -> WebhookSecret:
        """Give a webhook a new secret. The old one signs too, by default for a day."""
        return await self.request("POST", f"/webhooks/{segment(id)}/secret", input or {}, **options)

    async def enable_webhook(self, id: str, **options: Unpack[Options]) -> Webhook:
        """Send to a webhook again, after it disabled itself by answering 410."""
        return await self.request("POST", f"/webhooks/{segment(id)}/enable", **options)

    async def webhook_failures(
        self, id: str, parameters: WebhookFailuresParameters | None = None, **options: Unpack[Options]
    ) -> WebhookFailurePage:
        """A page of the deliveries that were given up, oldest first."""
        return await self.request("GET", f"/webhooks/{segment(id)}/failures", parameters, **options)

    async def resend_webhook_failures(
        self, id: str, input: ResendWebhookFailuresInput | None = None, **options: Unpack[Options]
    ) -> WebhookResendResult:
        """Queue failed deliveries again: those named, or else all."""
        return await self.request("POST", f"/webhooks/{segment(id)}/resend", input or {}, **options)

    async def delete_webhook(self, id: str, **options: Unpack[Options]) -> None:
        """Delete a webhook, with its pending and failed deliveries."""
        await self.request("DELETE", f"/webhooks/{segment(id)}", **options)
