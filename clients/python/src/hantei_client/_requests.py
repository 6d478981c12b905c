"""A request as plain data, which is the same at every try."""

import json
import re
import uuid
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, TypedDict
from urllib.parse import quote, urlencode


class Options(TypedDict, total=False):
    """What every call takes, as keywords."""

    key: str
    """A change's idempotency key. By default a new random one."""
    revision: int
    """Refuse a change with `STALE_REVISION` unless the session is at this revision."""
    language: str
    timeout: float


class PlayOptions(Options, total=False):
    view: Literal["whole", "none", "changes"]
    """How much of the view the answer has."""


class Attempt(TypedDict):
    """One request. It is JSON, the same in the TypeScript client, and holds no credential."""

    method: str
    path: str
    """Below `/api/v1`, with its query string."""
    body: str | None
    key: str | None
    """None for a read."""
    revision: int | None
    seat: str | None
    """The seat that a backend acts as."""


def new_attempt(
    method: str, path: str, data: object, options: Options, *, reads: bool, seat: str | None
) -> Attempt:
    """`data` is a GET's parameters, and any other request's body."""
    key = None if reads or method == "GET" else options.get("key", str(uuid.uuid4()))
    body = None
    if method == "GET" and isinstance(data, Mapping):
        path = with_query(path, data)
    elif data is not None:
        body = data if isinstance(data, str) else json.dumps(data, allow_nan=False)
    return Attempt(method=method, path=path, body=body, key=key, revision=options.get("revision"), seat=seat)


def require_known(given: Iterable[str], known: Collection[str], noun: str) -> None:
    """A name that was passed over in silence could play a move twice, or list every user's games."""
    for name in given:
        if name not in known:
            raise TypeError(f"There is no {noun} {name!r}. The {noun}s are: {', '.join(known)}.")


def with_query(path: str, parameters: Mapping[str, Any]) -> str:
    given = {
        name: json.dumps(value) if isinstance(value, bool) else value
        for name, value in parameters.items()
        if value is not None
    }
    return f"{path}?{urlencode(given)}" if given else path


def segment(text: str) -> str:
    """Text as one part of a path. A URL would take an empty one or dots for another route."""
    if text in ("", ".", ".."):
        raise ValueError(f"{text!r} is not an id or a name.")
    return quote(text, safe="")


def headers_of(
    attempt: Attempt, *, token: str | None, api_key: str | None, language: str | None
) -> dict[str, str]:
    headers = {
        "Authorization": token and f"Bearer {token}",
        "X-API-Key": api_key if token is None else None,
        "X-Seat": attempt["seat"],
        "Accept-Language": language,
        "Idempotency-Key": attempt["key"],
        "If-Match": None if attempt["revision"] is None else f'"{attempt["revision"]}"',
        "Content-Type": None if attempt["body"] is None else "application/json; charset=utf-8",
    }
    sent = {name: value.strip() for name, value in headers.items() if value is not None}
    for name, value in sent.items():
        if not re.fullmatch(r"[ -~]+", value):
            raise ValueError(f"The value for {name} is empty, or has a character that is not plain ASCII.")
    return sent
