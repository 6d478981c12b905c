"""`hantei transcript`."""

from itertools import chain
from pathlib import PurePath
from typing import BinaryIO, Final

import click

from hantei import registry
from hantei.kernel import GM_SEAT, Refused, read_as

FORMATS: Final = {".txt": "text", ".md": "markdown", ".html": "html"}


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--format",
    type=click.Choice(list(FORMATS.values()), case_sensitive=False),
    help="By default the one that --output is named for, or else text.",
)
@click.option("--seat", help="Add what only this seat was told, such as gm or seat-1.")
@click.option("--language", type=click.Choice(["en", "ja"], case_sensitive=False), default="en")
@click.option("--time-zone", help="An IANA name, such as Asia/Tokyo. By default, UTC.")
@click.option("--title", help="An export does not hold the session's own.")
@click.option("--output", "-o", type=click.File("wb"), default="-", help="By default, standard output.")
def transcript(
    file: BinaryIO,
    format: str | None,
    seat: str | None,
    language: str,
    time_zone: str | None,
    title: str | None,
    output: BinaryIO,
) -> None:
    """Verify a whole export, and write its log for people to read: by default, what a spectator was told."""
    from hantei.engine.copies import readable
    from hantei.engine.export import read_export
    from hantei.engine.transcript import Transcript, TranscriptRequest
    from hantei.engine.verification import verify

    asked = {
        "format": format or FORMATS.get(PurePath(getattr(output, "name", "")).suffix.lower(), "text"),
        "audience": "mine" if seat else "public",
        "language": language,
        "timeZone": time_zone,
    }
    try:
        request = read_as(TranscriptRequest, asked)
        document = read_export(file.read())
        ruleset = registry.resolve(document.ruleset)
        match, inherited = verify(ruleset, document).match, document.inherited
        written = Transcript(
            match, seat or GM_SEAT, request, language="en", inherited=len(inherited), title=title
        )
        for piece in written.whole(
            lambda: (readable(bytes(part), ruleset) for part in chain(inherited, document.entries))
        ):
            output.write(piece.encode())
    except Refused as refused:
        raise click.ClickException(refused.told("en").detail) from None
