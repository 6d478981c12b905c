"""What a failed try means, and how long to wait for the next."""

import json
import random
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import cast

import httpx

from hantei_client._errors import HanteiError, OutcomeUnknown, Refused, UnexpectedResponse
from hantei_client._requests import Attempt
from hantei_client.types import Problem

LONGEST_BACKOFF = 8
LONGEST_RETRY_AFTER = 60


def error_in(body: bytes, status: int) -> Refused | UnexpectedResponse:
    """Proxies send JSON too, so a refusal is known by having all of its fields."""
    with suppress(ValueError):
        match problem := json.loads(body):
            case {
                "code": str(),
                "detail": str(),
                "status": int(),
                "retryable": bool(),
                "rule": _,
                "errors": _,
            }:
                return Refused(cast("Problem", problem))
    return UnexpectedResponse(status)


def is_transient(error: HanteiError) -> bool:
    if isinstance(error, UnexpectedResponse):
        return error.status >= 500 or error.status in (408, 429)
    return error.retryable if isinstance(error, Refused) else True


def retry_after(response: httpx.Response) -> float:
    """In seconds; 0 if the response does not say."""
    value = response.headers.get("Retry-After", "")
    with suppress(ValueError):
        return max(
            0, int(value) if value.isdigit() else parsedate_to_datetime(value).timestamp() - time.time()
        )
    return 0


def backoff(first_delay: float, failures: int) -> float:
    """Doubles with each failure, and is jittered so that clients that failed together part."""
    return min(first_delay * 2.0 ** min(failures - 1, 30), LONGEST_BACKOFF) * random.uniform(0.5, 1)


class Tries:
    """The failures of one attempt."""

    def __init__(self, attempt: Attempt, retries: int, first_delay: float, *, sent_before: bool) -> None:
        self._attempt, self._retries, self._first_delay = attempt, retries, first_delay
        self._may_have_landed = sent_before
        self._failures = 0

    def pause_after(self, error: HanteiError, asked: float) -> float:
        """The seconds until the next try. If there is to be none, raises what the caller is to get."""
        self._failures += 1
        turned_away = isinstance(error, Refused | UnexpectedResponse) and 300 <= error.status < 500
        self._may_have_landed |= not turned_away
        if is_transient(error) and self._failures <= self._retries and asked <= LONGEST_RETRY_AFTER:
            return asked + backoff(self._first_delay, self._failures)
        if self._attempt["key"] and self._may_have_landed and not _settles(error):
            raise OutcomeUnknown(self._attempt) from error
        raise error


def _settles(error: HanteiError) -> bool:
    """Whether Hantei looked the key up before it refused. It checks credentials and rates first."""
    return isinstance(error, Refused) and error.status < 500 and error.status not in (401, 429)
