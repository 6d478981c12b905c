"""`hantei simulate`."""

import sys
from itertools import combinations

import click

from hantei import conformance, registry
from hantei.kernel import BotLevel
from hantei.kernel.ruleset import AnyRuleset


@click.command()
@click.argument("ruleset")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True, help="How many to play.")
@click.option("--seed", type=int, default=0, show_default=True, help="The first game's seed.")
@click.option("--bots", is_flag=True, help="Instead, play each level of bot against those below it.")
def simulate(ruleset: str, games: int, seed: int, bots: bool) -> None:
    """Play RULESET with random legal moves, and exit with 1 if an invariant breaks."""
    installed = registry.load()
    if ruleset not in installed:
        raise click.BadParameter(f"{ruleset!r} is not one of {', '.join(installed)}.", param_hint="RULESET")
    if bots:
        _report_win_rates(installed[ruleset], games, seed)
        return
    with click.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        report = conformance.simulate(installed[ruleset], games, seed, on_game=lambda: bar.update(1))
    report.faults += conformance.contract_faults(installed[ruleset])
    if conformance.predates_labels(installed[ruleset]):
        for omission in sorted(report.omissions):
            click.echo(f"MISSING: {omission}", err=True)
    else:
        report.faults += sorted(report.omissions)
    click.echo(f"{ruleset}: {report.games} games, {report.played.total()} moves")
    if report.unreached and not report.faults:
        click.echo(f"Not reached in so few games: {', '.join(report.unreached)}")
    for fault in report.faults:
        click.echo(f"BROKEN: {fault}", err=True)
    if report.faults:
        sys.exit(1)
    click.echo("Every invariant held.")


def _report_win_rates(ruleset: AnyRuleset, games: int, seed: int) -> None:
    if not ruleset.playtest.contest:
        raise click.UsageError(f"{ruleset.id} has no contest that one bot can win against another.")
    for lower, higher in combinations(BotLevel, 2):
        with click.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            score = conformance.contest(ruleset, higher, lower, games, seed, on_game=lambda: bar.update(1))
        click.echo(
            f"{higher} beats {lower} in {score.rate:.0%} of {games} games: "
            f"{score.won} won, {score.lost} lost, {score.drawn} drawn"
        )
