"""The `hantei` command."""

import click

from hantei.cli.backup import backup, restore
from hantei.cli.plugins import WithPluginCommands
from hantei.cli.schema import schema
from hantei.cli.serve import serve
from hantei.cli.simulate import simulate
from hantei.cli.transcript import transcript
from hantei.cli.verify import verify
from hantei.cli.worker import worker


@click.group(
    cls=WithPluginCommands, commands=[serve, worker, simulate, verify, transcript, backup, restore, schema]
)
@click.version_option(package_name="hantei")
def main() -> None:
    """A referee for five Japanese tabletop rule sets."""
