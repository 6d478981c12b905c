"""`hantei serve`."""

import dataclasses
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import msgspec

from hantei import registry
from hantei.api.settings_checks import check_settings, limits_of
from hantei.api.telemetry import logs
from hantei.server import worker
from hantei.server.address import CannotListen, check_address
from hantei.settings import Settings, is_loopback, listed
from hantei.store import private

log = logging.getLogger("hantei")


def options() -> Iterator[click.Option]:
    for field in dataclasses.fields(Settings):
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


@click.command(params=list(options()))
def serve(**values: Any) -> None:
    """Serve GraphQL, REST and the pages. Each option is also a variable: --data-dir is HANTEI_DATA_DIR."""
    import uvicorn

    settings = Settings(**values)
    try:
        check_settings(settings)
        check_address(settings.host, settings.port)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    except CannotListen as error:
        raise click.ClickException(str(error)) from None
    registry.load(*listed(settings.rulesets))
    logs.install(settings)
    # The server raises the signal again once it has drained, and we still have a Redis to stop.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        settings = _with_a_store(settings, stack)
        os.environ[worker.SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
        if settings.workers > 1:
            os.environ[worker.METRICS_VARIABLE] = _metrics_pool(stack)
        uvicorn.run(
            "hantei.server.worker:build_app",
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


def _with_a_store(settings: Settings, stack: ExitStack) -> Settings:
    """The settings with a Redis to use, started if need be, or else with memory."""
    program = private.find_program()
    missing = (
        f"No redis-server or valkey-server is on the PATH. Install one with: {private.install_command()}"
    )
    needs_a_redis = not (settings.redis or settings.memory)
    if needs_a_redis and not program:
        if settings.data_dir or settings.workers > 1 or not is_loopback(settings.host):
            raise click.ClickException(f"{missing}\nOr name a running one with --redis or HANTEI_REDIS.")
        log.warning(missing)
        settings = dataclasses.replace(settings, memory=True)
    if needs_a_redis and program:
        data_dir = Path(settings.data_dir or private.default_data_dir())
        try:
            settings = dataclasses.replace(
                settings, redis=stack.enter_context(private.private_redis(program, data_dir))
            )
        except private.CannotStart as error:
            raise click.ClickException(str(error)) from None
        log.info("Sessions are saved in %s, by a private Redis.", data_dir)
    if settings.memory:
        from hantei.api.health import NOTHING_IS_SAVED

        log.warning(NOTHING_IS_SAVED)
    return settings
