"""Settings that each look right, but with which a server would be unsafe or could not work."""

from collections.abc import Iterator
from ipaddress import ip_network
from typing import Final

from hantei.settings import WHEN_PUBLIC, Settings, listed
from hantei.store.rates import Rate

SHORTEST_KEY: Final = 16
MAKE_A_KEY: Final = "Make one with: openssl rand -hex 24"


def faults_in(settings: Settings) -> Iterator[str]:
    """Each in words that quote no key."""
    from strawberry.http.websocket_origin import normalize_allowed_origins  # Slow to import.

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
    for proxy in listed(settings.trusted_proxies):
        try:
            ip_network(proxy)
        except ValueError:
            yield f"--trusted-proxies takes addresses and networks, such as 10.0.0.0/8, and not {proxy!r}."
