"""Writes the shipped books, and measures their balance."""

from itertools import combinations

import click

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
    for first, second in combinations(SHEETS, 2):
        result = record(first, second, fights, seed)
        click.echo(
            f"{first} v {second}: {result.share:.1%}, {result.draws:.1%} drawn, {result.turns:.1f} turns"
        )


main()
