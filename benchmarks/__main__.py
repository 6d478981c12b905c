"""The benchmark's command line."""

import gc
import logging
import os
import resource
import signal
import sys
from typing import Final

import click
import msgspec
import uvloop

from . import machine
from .findings import Findings
from .load.trial import Failed
from .measurements import MEASUREMENTS
from .plan import FULL, QUICK, Plan
from .report import Report, with_figures
from .servers import HERE, Servers, redis_program

log = logging.getLogger(__package__)

PAGE: Final = HERE.parent / "docs" / "performance.md"


@click.command()
@click.option("--quick", is_flag=True, help="Fewer and shorter rounds: under five minutes in all.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object in place of the tables.")
@click.option("--only", metavar="NAME,...", default="", help=f"Some of: {', '.join(MEASUREMENTS)}.")
@click.option("--write-docs", is_flag=True, help="Put the tables into docs/performance.md as well.")
def main(quick: bool, as_json: bool, only: str, write_docs: bool) -> None:
    """Measure Hantei against its targets and its rivals. A wrong answer fails the run; a miss does not."""
    names = [name.strip() for name in only.split(",")] if only else list(MEASUREMENTS)
    if unknown := [name for name in names if name not in MEASUREMENTS]:
        raise click.UsageError(f"--only takes {', '.join(MEASUREMENTS)}, and not {unknown[0]!r}.")
    if only and write_docs:
        raise click.UsageError("--write-docs needs every measurement, so leave --only out.")
    if sys.platform != "linux":
        raise click.ClickException("The benchmark needs Linux, to pin processes and read their CPU time.")
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        report = run(QUICK if quick else FULL, names)
        click.echo(
            msgspec.json.format(msgspec.json.encode(report.as_json())) if as_json else report.as_markdown()
        )
        if write_docs:
            PAGE.write_text(with_figures(PAGE.read_text("utf-8"), report.as_markdown()), "utf-8")
    except Failed as failure:
        raise click.ClickException(str(failure)) from None


def run(plan: Plan, names: list[str]) -> Report:
    cores = machine.Cores.choose()
    described = machine.describe(cores, HERE, redis_program())
    _become_the_generator(cores)
    return Report(plan, described, {name: _measure(name, plan, cores) for name in names})


def _become_the_generator(cores: machine.Cores) -> None:
    os.sched_setaffinity(0, {cores.client})
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that the servers end with us.
    gc.disable()  # A pause here would be counted as the server's.


def _measure(name: str, plan: Plan, cores: machine.Cores) -> Findings:
    log.info("Measuring %s", name)
    gc.collect()
    with Servers(cores) as servers:
        try:
            return uvloop.run(MEASUREMENTS[name](servers, plan))
        except TimeoutError:
            raise Failed(f"a server stopped answering while {name} was measured") from None


if __name__ == "__main__":
    main(prog_name="scripts/bench")
