"""Finding the Redis that a command other than `serve` is to work on."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import click
from click.core import ParameterSource

from hantei.store import private
from hantei.store.connection.url import BadUrl, RedisUrl

redis_option = click.option("--redis", envvar="HANTEI_REDIS", metavar="URL", help="The Redis to use.")
data_dir_option = click.option(
    "--data-dir",
    envvar="HANTEI_DATA_DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The private Redis's folder, whether or not Hantei is serving from it. By default, as for `serve`.",
)


@contextmanager
def chosen_redis(redis: str | None, data_dir: Path | None, *, must_exist: bool) -> Iterator[str]:
    """The URL of the Redis that is meant, which is started for the while if it is a private one at rest."""
    if redis and data_dir:
        source = click.get_current_context().get_parameter_source
        if source("redis") is source("data_dir"):
            raise click.UsageError("Give only one of --redis and --data-dir.")
        if source("data_dir") is ParameterSource.COMMANDLINE:
            redis = None
    if redis:
        try:
            RedisUrl.parse(redis)
        except BadUrl as error:
            raise click.BadParameter(str(error), param_hint="--redis") from None
        yield redis
        return
    folder = (data_dir or private.default_data_dir()).expanduser()
    if must_exist and not (folder / "hantei.lock").exists():
        raise click.ClickException(f"Hantei has kept no data in {folder}. Give --data-dir or --redis.")
    with ExitStack() as stack:
        yield _serving_from(folder) or _started_on(folder, stack, needs_room=not must_exist)


def _serving_from(folder: Path) -> str | None:
    path = str((folder / "redis.sock").resolve())
    with suppress(OSError), socket.socket(socket.AF_UNIX) as probe:
        probe.connect(path)
        return f"unix://{quote(path)}"
    return None


def _started_on(folder: Path, stack: ExitStack, *, needs_room: bool) -> str:
    if not (program := private.find_program()):
        raise click.ClickException(f"A data folder needs Redis. Install it with: {private.install_command()}")
    try:
        return stack.enter_context(private.private_redis(program, folder, needs_room=needs_room))
    except private.CannotStart as error:
        raise click.ClickException(str(error)) from None
