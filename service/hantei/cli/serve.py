"""`hantei serve`."""

import dataclasses
import logging
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from hantei.cli.running import options, prepare, run
from hantei.settings import Settings, is_loopback
from hantei.store import private

log = logging.getLogger("hantei")


@click.command(params=list(options()))
def serve(**values: Any) -> None:
    """Serve GraphQL, REST and the pages. Each option is also a variable: --data-dir is HANTEI_DATA_DIR."""
    settings = Settings(**values)
    prepare(settings)
    with ExitStack() as stack:
        run("build_app", _with_a_store(settings, stack))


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
