"""A session's log for people to read."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from hantei.api import downloads
from hantei.api.operation import Call, Operation, session_path
from hantei.engine.transcript import TranscriptRequest
from hantei.kernel import Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.export import Download
from hantei.sessions.transcript import transcribe

EXAMPLES: Final = {
    "text/plain": "=== Session log ===\n…\n19:02 > GM: The game begins.\n…",
    "text/markdown": "# Session log\n…\n> **GM** `19:02`  \n> The game begins.\n…",
    "text/html": '<!DOCTYPE html>\n<html lang="en">\n…',
}


class TranscriptFile(Model):
    """A transcript as the text of its file."""

    document: str
    """The text that REST gives."""
    media_type: str
    """`text/plain`, `text/markdown` or `text/html`."""
    file_name: str
    """A name to save it under, from the session's title and first day."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    transcript = partial(
        Operation,
        name=f"{ruleset.prefix}Transcript",
        description="The log for people to read, in text, Markdown or HTML: the public's, or the seat's own.",
        ruleset=ruleset,
        path=session_path(ruleset, "/transcript"),
        parameters=TranscriptRequest,
        result=TranscriptFile,
        cost=300,
    )
    yield transcript(run=_download, text_answers=EXAMPLES, in_graphql=False)
    yield transcript(run=_file, field_costs={"document": 400}, in_rest=False)


async def _download(call: Call) -> Download:
    return await transcribe(call.service, await call.open_seat(), call.input)


async def _file(call: Call) -> TranscriptFile:
    download = await _download(call)
    document = await downloads.in_graphql(download, call.attachments)
    return TranscriptFile(document, download.media_type, download.file_name)
