"""`hantei worker`."""

from typing import Any

import click

from hantei.cli.running import options, prepare, run
from hantei.settings import WorkerSettings


# Without `background`, since the variable that turns it off in the servers may be set here too.
@click.command(params=[each for each in options(WorkerSettings) if each.name != "background"])
def worker(**values: Any) -> None:
    """Run clocks, bots and webhooks apart from `hantei serve --no-background`, with the same settings.

    Its port answers only /healthz, /readyz and /metrics. Like a public server, it sends no webhook to a
    private address outside --webhook-networks.
    """
    settings = WorkerSettings(**values)
    if not settings.redis:
        raise click.UsageError(
            "A worker needs the Redis that the servers use: give --redis or HANTEI_REDIS. "
            "With --memory or a private Redis, `hantei serve` does this work itself."
        )
    prepare(settings)
    run("build_worker_app", settings)
