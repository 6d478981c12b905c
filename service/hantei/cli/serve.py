"""`hantei serve`."""

import dataclasses
import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Final

import click
import msgspec

from hantei.api.telemetry import logs
from hantei.cli.checks import faults_in
from hantei.settings import Settings, is_loopback, listed
from hantei.store import private
from hantei.store.connection.url import BadUrl, RedisUrl

if TYPE_CHECKING:
    from starlette.applications import Starlette

log = logging.getLogger("hantei")

SETTINGS_VARIABLE: Final = "HANTEI_WORKER_SETTINGS"
"""The variable in which workers, being new processes, are given the settings."""
METRICS_VARIABLE: Final = "HANTEI_WORKER_METRICS"
"""The variable that names the folder in which several workers pool their metrics."""
SWITCH_INTERVAL: Final = 0.0005
"""Seconds that the event loop waits, after each system call, for a thread at costly work to let it in."""


def options() -> Iterator[click.Option]:
    for field in dataclasses.fields(Settings):
        flag = "--" + field.name.replace("_", "-")
        whole = click.IntRange(min=0 if field.name == "port" or field.default == 0 else 1)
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
    _refuse_contradictions(settings)
    logs.install(settings)
    # The server raises the signal again once it has drained, and we still have a Redis to stop.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        settings = _with_a_store(settings, stack)
        os.environ[SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
        if settings.workers > 1:
            os.environ[METRICS_VARIABLE] = stack.enter_context(TemporaryDirectory(prefix="hantei-metrics-"))
        uvicorn.run(
            f"{__name__}:{worker.__name__}",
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


def worker() -> "Starlette":
    gc.disable()  # Starting makes much that lasts and little garbage. The application turns it on again.
    from hantei.api.app import create_app

    settings = msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=Settings)
    logs.install(settings)
    sys.setswitchinterval(SWITCH_INTERVAL)
    return create_app(
        settings, metrics_pool=Path(os.environ[METRICS_VARIABLE]) if settings.workers > 1 else None
    )


def _refuse_contradictions(settings: Settings) -> None:
    if settings.memory and settings.workers > 1:
        raise click.UsageError("--memory runs one worker only: each would have sessions of its own.")
    if sum(map(bool, (settings.memory, settings.redis, settings.data_dir))) > 1:
        raise click.UsageError("Give only one of --redis, --data-dir and --memory.")
    if settings.wait_for_replicas and not settings.redis:
        raise click.UsageError("--wait-for-replicas needs a --redis that has replicas.")
    if settings.redis:
        try:
            RedisUrl.parse(settings.redis)
        except BadUrl as error:
            raise click.BadParameter(str(error), param_hint="--redis") from None
    if faults := list(faults_in(settings)):
        raise click.UsageError("\n".join(faults))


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
    if not (is_loopback(settings.host) or listed(settings.api_keys) or settings.open):
        raise click.UsageError(
            f"On {settings.host} anyone could create sessions. Set HANTEI_API_KEYS, or pass --open."
        )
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
