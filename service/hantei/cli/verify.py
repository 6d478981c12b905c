"""`hantei verify`."""

from typing import BinaryIO

import click

from hantei import registry
from hantei.kernel import Refused


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--secret-hash", help="The `secretHash` that you noted when the session began.")
def verify(file: BinaryIO, secret_hash: str | None) -> None:
    """Check a whole export's secret, draws and links, and replay it. Exit with 1 if it was altered."""
    from hantei.engine import verification
    from hantei.engine.export import read_export

    try:
        document = read_export(file.read())
        ruleset = registry.resolve(document.ruleset)
        if secret_hash and secret_hash.strip().lower() != document.secret_hash:
            raise click.ClickException("The export's secret hash is not the one that was published.")
        verdict = verification.verify(ruleset, document)
    except Refused as refused:
        raise click.ClickException(refused.told("en").detail) from None
    click.echo(f"The secret has the hash {document.secret_hash}.")
    if not secret_hash:
        click.echo(
            "Compare that with the secretHash that you were shown at the start, or pass --secret-hash."
        )
    click.echo(f"All {verdict.entries} entries are linked, and {verdict.draws} draws follow from the secret.")
    if verdict.unchecked_draws:
        click.echo(
            f"{verdict.unchecked_draws} draws came from a script or from real dice, which nothing can prove."
        )
    click.echo(
        "Replayed: every command gives its events." if verdict.replayed else "Not replayed: the rules differ."
    )
