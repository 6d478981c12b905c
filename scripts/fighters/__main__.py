"""Writes the shipped books, solves their duels, and measures their balance and HARD's play."""

from itertools import combinations
from statistics import quantiles

import click

from hantei.rulesets.lost_worlds.book.shelf import EVENLY_MATCHED

from . import solving, strength, thinking
from .balance import record
from .binding import SHIPPED, bind, typeset
from .sheets import SHEETS


@click.group()
def main() -> None:
    """The shipped Lost Worlds fighters."""


@main.command()
def write() -> None:
    """Write the books into the package."""
    for name, sheet in SHEETS.items():
        (SHIPPED / f"{name}.json").write_text(typeset(bind(sheet)), "utf-8")


@main.command()
@click.option("--fights", default=3000, show_default=True, help="For each pairing.")
@click.option("--seed", default=0, show_default=True)
def balance(fights: int, seed: int) -> None:
    """Fight each pairing of the written books at random."""
    for first, second in [*combinations(list(SHEETS)[:3], 2), *combinations(EVENLY_MATCHED, 2)]:
        result = record(first, second, fights, seed)
        click.echo(
            f"{first} v {second}: {result.share:.1%}, {result.draws:.1%} drawn, {result.turns:.1f} turns"
        )


@main.command()
@click.option("--missing", is_flag=True, help="Keep the solutions that are there.")
def solve(missing: bool) -> None:
    """Solve each pairing of the written books into the package."""
    for first, second in solving.write(only_missing=missing):
        click.echo(f"{first} v {second}")


@main.command("strength")
@click.argument("names", nargs=-1, type=click.Choice(list(SHEETS)))
def measure_strength(names: tuple[str, ...]) -> None:
    """Work out exactly how HARD does in each mirror match without cards."""
    for name in names or SHEETS:
        mirror = strength.Mirror(name)
        for opponent, odds in (("random", mirror.against_random()), ("greedy", mirror.against_greedy())):
            click.echo(f"{name}: against {opponent} it wins {odds.won:.1%} and loses {odds.lost:.1%}")
        wins, share = mirror.best_response(draw=0), mirror.best_response(draw=0.5)
        click.echo(f"{name}: a best response wins {wins:.1%}, or {share:.1%} with draws as half")


@main.command()
def speed() -> None:
    """Time HARD's moves in every shipped duel, and in fights of one against four."""
    names = list(SHEETS)
    crowds = [names[first:] + names[:first] for first in range(len(names))]
    for title, fights in (("duels", solving.PAIRS), ("one against four", crowds)):
        times = [each for books in fights for seed in range(4) for each in thinking.move_times(books, seed)]
        cuts = quantiles(times, n=100)
        click.echo(f"{title}: {len(times)} moves, {cuts[49]:.1f} ms at p50 and {cuts[98]:.1f} ms at p99")


main()
