"""The `hantei` command."""

import click

from hantei.cli.simulate import simulate


@click.group(commands=[simulate])
@click.version_option(package_name="hantei")
def main() -> None:
    """A referee for five Japanese tabletop rule sets."""
