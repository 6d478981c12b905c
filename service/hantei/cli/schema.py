"""`hantei schema`."""

from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from hantei import registry


def contracts(only: str | None = None) -> Iterator[tuple[str, str]]:
    """Each generated contract's file name and text, for every ruleset or only one."""
    from hantei.api.contracts import flat_document, graphql_schema, openapi_document

    rulesets = registry.load(only) if only else registry.load()
    yield "schema.graphql", graphql_schema(rulesets)
    yield "openapi.json", _pretty(openapi_document(rulesets, one_game=bool(only)))
    if only:
        yield "openapi-flat.json", _pretty(flat_document(rulesets))
    for ruleset in rulesets.values():
        if shelf := ruleset.shelf:
            dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
            yield f"{ruleset.id}-{shelf.name}.schema.json", _pretty(dialect | msgspec.json.schema(shelf.work))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if a file differs.")
@click.option(
    "--ruleset", metavar="ID", help="Write one game's contracts, from which far smaller clients come."
)
def schema(folder: Path, check: bool, ruleset: str | None) -> None:
    """Write the GraphQL schema, the OpenAPI document and the book schema into FOLDER."""
    for name, text in contracts(ruleset):
        file = folder / name
        if not check:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        elif not file.exists() or file.read_text("utf-8") != text:
            raise click.ClickException(f"{file} is not what the code generates. Run: hantei schema {folder}")


def _pretty(document: object) -> str:
    return msgspec.json.format(msgspec.json.encode(document), indent=1).decode() + "\n"
