"""Settings with which a server would be unsafe or could not work."""

import dataclasses
import re
from collections.abc import Iterator
from ipaddress import ip_network
from typing import Any, Final

import msgspec

from hantei.settings import WHEN_PUBLIC, Settings, WorkerSettings, is_loopback, listed
from hantei.store.connection.url import BadUrl, RedisUrl
from hantei.store.rates import Rate

SHORTEST_KEY: Final = 16
MAKE_A_KEY: Final = "Make one with: openssl rand -hex 24"


def check_settings(settings: Settings) -> None:
    """Raise a ValueError that names each fault, and quotes no key or password."""
    if faults := list(_bad_values(settings)) or [*_contradictions(settings), *_bad_texts(settings)]:
        raise ValueError("\n".join(faults))


def limits_of(field: "dataclasses.Field[Any]") -> tuple[int, int | None]:
    """The least and the most that a whole-number setting may be."""
    return (0, 65535) if field.name == "port" else (0 if field.default == 0 else 1, None)


def _bad_values(settings: Settings) -> Iterator[str]:
    """The command line checks these as it reads them, so only settings made in Python can have them."""
    for field in dataclasses.fields(settings):
        value, kind = getattr(settings, field.name), field.type
        try:
            msgspec.convert(value, kind)
        except msgspec.ValidationError:
            yield f"{field.name} takes {getattr(kind, '__name__', kind)}, and not {type(value).__name__}."
            continue
        if (choices := field.metadata["choices"]) and value not in choices:
            yield f"{field.name} takes one of {', '.join(choices)}."
        elif kind is float and not value > 0:
            yield f"{field.name} must be more than 0."
        elif kind is not float and type(value) is int and value < (least := limits_of(field)[0]):
            yield f"{field.name} must be at least {least}."


def _contradictions(settings: Settings) -> Iterator[str]:
    if settings.memory and settings.workers > 1:
        yield "--memory runs one worker only: each would have sessions of its own."
    if sum(map(bool, (settings.memory, settings.redis, settings.data_dir))) > 1:
        yield "Give only one of --redis, --data-dir and --memory."
    if settings.wait_for_replicas and not settings.redis:
        yield "--wait-for-replicas needs a --redis that has replicas."
    serves_strangers = not (is_loopback(settings.host) or isinstance(settings, WorkerSettings))
    if serves_strangers and not (listed(settings.api_keys) or settings.open):
        yield f"On {settings.host} anyone could create sessions. Set HANTEI_API_KEYS, or pass --open."


def _bad_texts(settings: Settings) -> Iterator[str]:
    from strawberry.http.websocket_origin import normalize_allowed_origins  # Slow to import.

    if settings.redis:
        try:
            RedisUrl.parse(settings.redis)
        except BadUrl as error:
            yield f"Invalid value for --redis: {error}"
    owners: dict[str, str] = {}
    for place, entry in enumerate(listed(settings.api_keys), 1):
        backend, _, key = entry.rpartition(":")
        if len(key) < SHORTEST_KEY:
            yield f"API key {place} has fewer than {SHORTEST_KEY} characters. {MAKE_A_KEY}"
        elif not (key.isascii() and key.isprintable()) or key != key.strip():
            yield f"API key {place} has characters that a header cannot carry. {MAKE_A_KEY}"
        elif owners.setdefault(key, backend) != backend:
            yield f"API key {place} is another backend's key too."
    for name in WHEN_PUBLIC:
        if name.endswith("_rate") and (rate := getattr(settings, name)):
            try:
                Rate.parse(rate)
            except ValueError as error:
                yield f"--{name.replace('_', '-')} cannot be {rate!r}: {error}."
    for origin in listed(settings.cors_origins):
        try:
            normalize_allowed_origins([origin])
        except ValueError:
            yield f"--cors-origins takes origins, such as https://vtt.example, and not {origin!r}."
    if settings.dice_upstream:
        from hantei.api.dice_upstream import api_root  # Slow to import.

        try:
            api_root(settings.dice_upstream)
        except ValueError as error:
            yield str(error)
    for name in ("trusted_proxies", "webhook_networks"):
        for network in listed(getattr(settings, name)):
            try:
                ip_network(network)
            except ValueError:
                flag = name.replace("_", "-")
                yield f"--{flag} takes addresses and networks, such as 10.0.0.0/8, and not {network!r}."
    for pause in listed(settings.webhook_retry_seconds):
        if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]+)?", pause):
            yield f"--webhook-retry-seconds takes 0 to 9999999 each, such as 5,300, and not {pause!r}."
