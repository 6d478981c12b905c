"""Secrets and signatures, as Standard Webhooks defines them."""

import hmac
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Final

SECRET_PREFIX: Final = "whsec_"


def as_secret(key: bytes) -> str:
    return SECRET_PREFIX + b64encode(key).decode()


def signed_headers(secrets: Iterable[str], message_id: str, seconds: int, body: bytes) -> dict[str, str]:
    content = f"{message_id}.{seconds}.".encode() + body
    keys = (b64decode(secret.removeprefix(SECRET_PREFIX)) for secret in secrets)
    signatures = (f"v1,{b64encode(hmac.digest(key, content, 'sha256')).decode()}" for key in keys)
    return {
        "webhook-id": message_id,
        "webhook-timestamp": str(seconds),
        "webhook-signature": " ".join(signatures),
    }
