"""`hantei backup` and `hantei restore`."""

import asyncio
import logging
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import IO, TypeVar

import click

from hantei.cli.stores import chosen_redis, data_dir_option, redis_option
from hantei.kernel import Refused
from hantei.settings import Settings
from hantei.store.backup import archive
from hantei.store.backup.dump import back_up
from hantei.store.backup.restore import Outcome, Restore
from hantei.store.connection.client import RedisClient

PATIENCE_SECONDS = 30
MOST_NAMED = 20

T = TypeVar("T")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@redis_option
@data_dir_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, redis: str | None, data_dir: Path | None, force: bool) -> None:
    """Write all sessions, books and webhooks to FILE, or with - to a pipe. It holds every secret."""
    with (
        _output(file, force) as output,
        chosen_redis(redis, data_dir, must_exist=True) as url,
        archive.writing(output) as writer,
        _progress() as show,
    ):
        copied = _with_client(url, lambda client: back_up(client, writer, show))
    click.echo(f"Backed up. Sessions: {copied.sessions:,}. Books: {len(copied.works):,}.", err=True)
    if copied.unreadable:
        raise click.ClickException(f"Left out, as their keys are damaged: {_named(copied.unreadable)}.")


@click.command()
@click.argument("file", type=click.File("rb"))
@redis_option
@data_dir_option
@click.option("--session", "only", multiple=True, metavar="ID", help="Restore only this one. Repeatable.")
@click.option("--replace", is_flag=True, help="Overwrite what is there, losing any moves since the backup.")
def restore(
    file: BufferedReader, redis: str | None, data_dir: Path | None, only: tuple[str, ...], replace: bool
) -> None:
    """Add what is in FILE, or with - in a pipe. Exit with 1 if a session or book is there and differs."""

    async def write(client: RedisClient) -> Restore:
        await client.ping()
        restoring = Restore(client, replace, only)
        try:
            with _progress() as show:
                await restoring.run(archive.read(file), show)
        finally:
            _summarise("Sessions", Counter(restoring.sessions.values()))
            _summarise("Books", restoring.works)
        return restoring

    with chosen_redis(redis, data_dir, must_exist=False) as url:
        done = _with_client(url, write)
    if missing := [session for session in only if session not in done.sessions]:
        raise click.ClickException(f"Not in the backup: {_named(missing)}.")
    kept = [session for session, outcome in done.sessions.items() if outcome is Outcome.KEPT]
    if kept or done.works[Outcome.KEPT]:
        raise click.ClickException(f"Left alone: {_named(kept) or 'only books'}. --replace overwrites.")


def _with_client(url: str, job: Callable[[RedisClient], Awaitable[T]]) -> T:
    async def run() -> T:
        client = RedisClient(Settings(redis=url, redis_timeout=PATIENCE_SECONDS))
        try:
            return await job(client)
        finally:
            await client.close()

    logging.getLogger("hantei.store").setLevel(logging.ERROR)  # The error below says the same.
    try:
        return asyncio.run(run())
    except Refused as refused:
        raise click.ClickException(f"A call to Redis failed: {refused.values['cause']}.") from None
    except archive.BadArchive as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def _output(file: Path, force: bool) -> Iterator[IO[bytes]]:
    """A file gets its name only once it is whole and on the disk, and only its owner can read it."""
    try:
        if str(file) == "-":
            if sys.stdout.isatty():
                raise click.UsageError("A backup is not text. Name a file, or pipe it somewhere.")
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif file.exists() and not file.is_file():
            with file.open("wb") as pipe:
                yield pipe
        elif file.exists() and not force:
            raise click.ClickException(f"{file} exists. To replace it, pass --force.")
        else:
            with tempfile.TemporaryDirectory(prefix=".hantei-", dir=file.resolve().parent) as folder:
                partial = Path(folder, "backup")
                partial.touch(0o600)
                with partial.open("wb") as output:
                    yield output
                    output.flush()
                    os.fsync(output.fileno())
                partial.replace(file.resolve())
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None


@contextmanager
def _progress() -> Iterator[Callable[..., None]]:
    """A line that is rewritten on a terminal; in a log, a new one every few seconds."""
    terminal, due = sys.stderr.isatty(), 0.0

    def show(done: int, total: int | None = None) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + (0.1 if terminal else 5)
            count = f"{done:,} of {total:,}" if total else f"{done:,}"
            click.echo("\r" * terminal + f"Sessions so far: {count}", err=True, nl=not terminal)

    try:
        yield show
    finally:
        click.echo("\r\033[K" * terminal, err=True, nl=False)


def _summarise(what: str, outcomes: Counter[Outcome]) -> None:
    told = ", ".join(f"{outcomes[outcome]:,} {outcome}" for outcome in Outcome if outcomes[outcome])
    click.echo(f"{what}: {told or 'none'}.", err=True)


def _named(sessions: list[str]) -> str:
    more = len(sessions) - MOST_NAMED
    return ", ".join(sessions[:MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
