"""What the operations on webhooks take and give."""

from typing import Annotated

from msgspec import Meta

from hantei.api.answers import Replayed
from hantei.kernel import Model
from hantei.sessions.notices import Notice, NoticeType
from hantei.store.webhooks.deliveries import DeliveryError

LONGEST_URL = 2000
DAY = 24 * 3600


class CreateWebhook(Model):
    """An endpoint to send notices to."""

    url: Annotated[str, Meta(min_length=1, max_length=LONGEST_URL)]
    """Where to POST them, by http or https. A user and password in it are sent as Basic authentication."""
    types: Annotated[list[NoticeType], Meta(min_length=1, max_length=50)] | None = None
    """The types to send. By default all, including those that later releases add."""


class RotateWebhookSecret(Model):
    """How to replace a webhook's secret."""

    overlap_seconds: Annotated[int, Meta(ge=0, le=7 * DAY)] = DAY
    """For how long deliveries are signed with the old secret as well."""


class ResendWebhookFailures(Model):
    """Which failed deliveries to try again."""

    notices: Annotated[list[Annotated[str, Meta(max_length=64)]], Meta(max_length=1000)] | None = None
    """Their notices' ids; by default, all."""


class FailuresRequest(Model):
    after: Annotated[str, Meta(pattern=r"^[0-9]{1,15}\.[0-9a-z_]{0,64}$")] | None = None
    """A cursor from an earlier page."""
    limit: Annotated[int, Meta(ge=1, le=200)] = 50
    """The most failures to return."""


class WebhookSecret(Model):
    """A webhook's new secret, which no later request shows."""

    id: Annotated[str, Meta(examples=["wh_7d3b1c09a4e85f2260b9c1de"])]
    """The webhook's id."""
    secret: str
    """`whsec_` and a key in base64, as any Standard Webhooks library takes it."""
    replayed: Replayed


class WebhookAttempt(Model):
    """How one try at a delivery went."""

    at: str
    """When it began, in RFC 3339."""
    delivered: Annotated[bool, Meta(examples=[False])]
    """Whether the endpoint answered with a 2xx status."""
    status: Annotated[int, Meta(examples=[503])] | None
    """The HTTP status, if there was an answer."""
    error: DeliveryError | None
    """Why it failed; null if it did not."""


class Webhook(Model):
    """An endpoint, and how its deliveries stand."""

    id: Annotated[str, Meta(examples=["wh_7d3b1c09a4e85f2260b9c1de"])]
    """What its routes take."""
    url: str
    """Its URL, less any user, password and query."""
    types: list[NoticeType] | None
    """The types that it is sent; null for all."""
    enabled: bool
    """False once it has answered 410. Its notices then go straight to its failures."""
    created_at: str
    """When it was added, in RFC 3339."""
    old_secret_expires_at: str | None
    """After a rotation, until when the old secret also signs."""
    pending: int
    """How many deliveries are on their way, or waiting for another try."""
    failed: int
    """How many deliveries were given up, and can be resent."""
    last_attempt: WebhookAttempt | None
    """The latest try at any delivery. Tests do not count."""


class WebhookList(Model):
    """A backend's webhooks."""

    webhooks: list[Webhook]
    """Oldest first."""


class WebhookFailure(Model):
    """A delivery that was given up."""

    notice: Notice
    """What was to be delivered."""
    tries: int
    """How many times it was sent."""
    last_attempt: WebhookAttempt
    """The last of them, or why there was none."""


class WebhookFailurePage(Model):
    """Some of a webhook's failed deliveries."""

    failures: list[WebhookFailure]
    """Oldest first."""
    cursor: str
    """Send it as `after` for the next page."""
    has_more: bool
    """Whether there is a next page."""


class WebhookResendResult(Model):
    """Failed deliveries are queued again, each with all its tries."""

    resent: int
    """How many. An id that is not among the failures is passed over."""
