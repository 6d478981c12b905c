"""What a server will not start with. None of these gets as far as listening."""

import subprocess
import sys
from contextlib import nullcontext

import pytest

from hantei.api.settings_checks import check_settings
from hantei.settings import Settings
from tests.support.servers import PATIENCE
from tests.support.table import API_KEYS


def refusal_to_start(*flags):
    command = [sys.executable, "-m", "hantei", "serve", "--memory", *flags]
    started = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, env={})
    assert started.returncode == 2
    return started.stderr


@pytest.mark.parametrize("keys", ["", " , "])
def test_a_public_address_needs_keys_or_leave_to_be_open(keys):
    # An address for documentation, which no machine has: were the guard gone, nothing could listen on it.
    message = refusal_to_start("--host", "192.0.2.1", "--api-keys", keys)
    assert "Set HANTEI_API_KEYS, or pass --open" in message


def test_a_short_key_is_refused_without_being_quoted():
    message = refusal_to_start("--host", "192.0.2.1", "--api-keys", f"{API_KEYS},bot:hunter2")
    assert "API key 4 has fewer than 16 characters" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"api_keys": "k" * 16}, None),
        ({"api_keys": "a-backend-with-a-long-name:" + "k" * 15}, "fewer than 16"),
        ({"api_keys": "bot:"}, "fewer than 16"),
        ({"api_keys": "鍵" * 16}, "header cannot carry"),
        ({"api_keys": f"bot:{'k' * 16}, bot:{'j' * 16}"}, None),
        ({"api_keys": f"bot:{'k' * 16},site:{'k' * 16}"}, "another backend's"),
        ({"request_rate": "10 / Second", "creation_rate": "off", "upload_rate": "1/day"}, None),
        ({"request_rate": "100"}, "--request-rate cannot be '100'"),
        ({"creation_rate": "0/hour"}, "--creation-rate"),
        ({"upload_rate": "5/week"}, "--upload-rate"),
        ({"trusted_proxies": "10.0.0.0/8, ::1, 127.0.0.1"}, None),
        ({"api_keys": ["k" * 16]}, "api_keys takes str, and not list"),
        ({"max_seats": "8"}, "max_seats takes int, and not str"),
        ({"max_seats": 0}, "max_seats must be at least 1"),
        ({"keep_alive": 0}, "keep_alive must be more than 0"),
        ({"keep_alive": 1, "port": 0, "max_streams_per_client": 1}, None),
        ({"log_level": "debug"}, "one of info, warning, error"),
        ({"redis": "http://localhost"}, "--redis"),
        ({"trusted_proxies": "*"}, "addresses and networks"),
        ({"trusted_proxies": "nginx"}, "addresses and networks"),
        ({"webhook_networks": "backend.internal"}, "--webhook-networks takes addresses and networks"),
        ({"webhook_retry_seconds": "5m"}, "--webhook-retry-seconds"),
        ({"webhook_retry_seconds": "0.5, 60", "webhook_networks": "10.0.0.0/8, fd00::/8"}, None),
    ],
)
def test_settings_are_checked(given, fault):
    with pytest.raises(ValueError, match=f"^.*{fault}.*$") if fault else nullcontext():
        check_settings(Settings(**given))


@pytest.mark.parametrize(
    ("host", "public"),
    [
        *[(host, False) for host in ("127.0.0.1", "127.8.9.10", "::1", "localhost")],
        *[(host, True) for host in ("0.0.0.0", "::", "", "10.0.0.1", "localhost.example")],
    ],
)
def test_which_addresses_are_public(host, public):
    assert Settings(host=host).public is public
