"""A backend's webhooks, and their failed deliveries."""

import asyncio
from collections.abc import Iterator
from functools import partial

import msgspec

from hantei.api import answers
from hantei.api import webhook_records as records
from hantei.api.operation import Access, Call, Operation
from hantei.background.webhooks import urls
from hantei.background.webhooks.management import Webhooks
from hantei.sessions.notices import Notice, NoticeType
from hantei.store.redis_time import rfc3339
from hantei.store.webhooks.deliveries import Tried
from hantei.store.webhooks.endpoints import Endpoint

ALL = "/api/v1/webhooks"
ONE = ALL + "/{id}"


def shared() -> Iterator[Operation]:
    read = partial(Operation, access=Access.BACKEND, cost=10)
    change = partial(read, method="POST", mutates=True)
    yield change(
        name="createWebhook",
        description="Have the calling backend's notices sent to a URL, signed by Standard Webhooks.",
        run=_create,
        result=records.WebhookSecret,
        path=ALL,
        status=201,
        body=records.CreateWebhook,
        cost=100,
    )
    yield read(
        name="webhooks",
        description="The calling backend's webhooks, with how their deliveries stand.",
        run=_list,
        result=records.WebhookList,
        path=ALL,
    )
    yield read(
        name="webhook",
        description="One webhook, with how its deliveries stand.",
        run=_get,
        result=records.Webhook,
        path=ONE,
    )
    yield change(
        name="deleteWebhook",
        description="Delete a webhook, with its pending and failed deliveries.",
        run=_delete,
        result=answers.Receipt,
        method="DELETE",
        path=ONE,
        status=204,
    )
    yield change(
        name="testWebhook",
        description="Send a webhook one signed message of the type `webhook.test`, and say how that went.",
        run=_test,
        result=records.WebhookAttempt,
        path=ONE + "/test",
        cost=100,
    )
    yield change(
        name="rotateWebhookSecret",
        description="Give a webhook a new secret. For a while, deliveries are signed with both.",
        run=_rotate,
        result=records.WebhookSecret,
        path=ONE + "/secret",
        body=records.RotateWebhookSecret,
    )
    yield change(
        name="enableWebhook",
        description="Send to a webhook again, after it disabled itself by answering 410.",
        run=_enable,
        result=records.Webhook,
        path=ONE + "/enable",
    )
    yield read(
        name="webhookFailures",
        description="The deliveries to a webhook that were given up.",
        run=_failures,
        result=records.WebhookFailurePage,
        path=ONE + "/failures",
        parameters=records.FailuresRequest,
        cost=50,
    )
    yield change(
        name="resendWebhookFailures",
        description="Queue a webhook's failed deliveries again, under the same ids.",
        run=_resend,
        result=records.WebhookResendResult,
        path=ONE + "/resend",
        body=records.ResendWebhookFailures,
        cost=50,
    )


def _webhooks(call: Call) -> Webhooks:
    owner = call.service.authenticator.backend(call.caller)
    return Webhooks(call.service, owner, call.caller.api_key, call.key)


async def _create(call: Call) -> records.WebhookSecret:
    issued = await _webhooks(call).create(call.runtime.sender, call.input.url, call.input.types)
    return records.WebhookSecret(*issued)


async def _list(call: Call) -> records.WebhookList:
    endpoints = await _webhooks(call).all()
    return records.WebhookList(await asyncio.gather(*(_described(call, each) for each in endpoints)))


async def _get(call: Call) -> records.Webhook:
    return await _described(call, await _webhooks(call).get(call.path["id"]))


async def _delete(call: Call) -> answers.Receipt:
    return answers.Receipt(await _webhooks(call).delete(call.path["id"]))


async def _test(call: Call) -> records.WebhookAttempt:
    return _attempt(await _webhooks(call).test(call.runtime.sender, call.path["id"]))


async def _rotate(call: Call) -> records.WebhookSecret:
    return records.WebhookSecret(*await _webhooks(call).rotate(call.path["id"], call.input.overlap_seconds))


async def _enable(call: Call) -> records.Webhook:
    await _webhooks(call).enable(call.path["id"])
    return await _get(call)


async def _failures(call: Call) -> records.WebhookFailurePage:
    webhooks, limit, cursor = _webhooks(call), call.input.limit, call.input.after or "0."
    at, _, notice_id = cursor.partition(".")
    deliveries = webhooks.deliveries(await webhooks.get(call.path["id"]))
    found = await deliveries.failures((int(at), notice_id), limit + 1)
    failures = []
    for stored, tried in found[:limit]:
        notice = msgspec.json.decode(stored, type=Notice)
        failures.append(records.WebhookFailure(notice, tried.tries, _attempt(tried)))
        cursor = f"{tried.at}.{notice.id}"
    return records.WebhookFailurePage(failures, cursor, len(found) > limit)


async def _resend(call: Call) -> records.WebhookResendResult:
    return records.WebhookResendResult(await _webhooks(call).resend(call.path["id"], call.input.notices))


async def _described(call: Call, endpoint: Endpoint) -> records.Webhook:
    deliveries, now = _webhooks(call).deliveries(endpoint), call.service.time.now()
    backlog, tried = await asyncio.gather(deliveries.backlog(now), deliveries.latest_try())
    return records.Webhook(
        id=endpoint.id,
        url=urls.shown(endpoint.url),
        types=list(map(NoticeType, endpoint.types)) if endpoint.types else None,
        enabled=endpoint.enabled,
        created_at=rfc3339(endpoint.created_at),
        old_secret_expires_at=rfc3339(endpoint.old_secret_until) if now < endpoint.old_secret_until else None,
        pending=backlog.pending,
        failed=backlog.failed,
        last_attempt=_attempt(tried) if tried else None,
    )


def _attempt(tried: Tried) -> records.WebhookAttempt:
    return records.WebhookAttempt(rfc3339(tried.at), tried.error is None, tried.status, tried.error)
