"""What `hantei serve` and `hantei worker` share: the settings as options, and running under uvicorn."""

import dataclasses
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from typing import Any

import click
import msgspec

from hantei import registry
from hantei.api.settings_checks import check_settings, limits_of
from hantei.api.telemetry import logs
from hantei.server import worker
from hantei.server.address import CannotListen, check_address
from hantei.settings import Settings, listed


def options(settings: type[Settings] = Settings) -> Iterator[click.Option]:
    for field in dataclasses.fields(settings):
        flag = "--" + field.name.replace("_", "-")
        whole = click.IntRange(*limits_of(field))
        kinds: dict[Any, Any] = {int: whole, int | None: whole, float: click.FloatRange(0, min_open=True)}
        choices = field.metadata["choices"]
        yield click.Option(
            [f"{flag}/--no-{flag[2:]}" if field.type is bool else flag],
            type=click.Choice(choices) if choices else kinds.get(field.type, field.type),
            default=field.default,
            show_default=field.default != "",
            envvar=f"HANTEI_{field.name.upper()}",
            help=field.metadata["meaning"],
        )


def prepare(settings: Settings) -> None:
    """Find whatever is wrong before anything is started."""
    try:
        check_settings(settings)
        check_address(settings.host, settings.port)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    except CannotListen as error:
        raise click.ClickException(str(error)) from None
    registry.load(*listed(settings.rulesets))
    logs.install(settings)
    # The server raises the signal again once it has drained, and we may still have a Redis to stop.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


def run(factory: str, settings: Settings) -> None:
    """Serve what a function of `hantei.server.worker` builds, until told to stop."""
    import uvicorn

    with ExitStack() as stack:
        os.environ[worker.SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
        if settings.workers > 1:
            os.environ[worker.METRICS_VARIABLE] = _metrics_pool(stack)
        uvicorn.run(
            f"{worker.__name__}:{factory}",
            factory=True,
            host=settings.host,
            port=settings.port,
            workers=settings.workers,
            http="hantei.server.protocols:HttpProtocol",
            ws="hantei.server.protocols:WebSocketProtocol",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(listed(settings.trusted_proxies)),
            forwarded_allow_ips=listed(settings.trusted_proxies),
            timeout_keep_alive=75,
            timeout_graceful_shutdown=20,
            ws_max_size=settings.max_message_bytes,
            ws_ping_interval=settings.keep_alive,
            ws_ping_timeout=settings.send_timeout,
            ws_per_message_deflate=False,
        )


def _metrics_pool(stack: ExitStack) -> str:
    try:
        return stack.enter_context(TemporaryDirectory(prefix="hantei-metrics-"))
    except OSError as error:
        raise click.ClickException(
            f"--workers needs a temporary folder, and the disk may be full: {error.strerror}."
        ) from None
