"""The `hantei` command."""

import click

from hantei.cli.backup import backup, restore
from hantei.cli.books import check_book
from hantei.cli.schema import schema
from hantei.cli.serve import serve
from hantei.cli.simulate import simulate
from hantei.cli.verify import verify


@click.group(commands=[serve, simulate, verify, backup, restore, schema, check_book])
@click.version_option(package_name="hantei")
def main() -> None:
    """A referee for five Japanese tabletop rule sets."""
