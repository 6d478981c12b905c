"""Transcripts, written as the journal is read from the store."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from hantei.engine.log import LogEntry
from hantei.engine.transcript import Transcript, TranscriptRequest
from hantei.sessions.access import digest
from hantei.sessions.export import Chunks, Download, in_chunks
from hantei.sessions.history import log_entries
from hantei.sessions.service import SeatSession, Service


async def transcribe(service: Service, seated: SeatSession, request: TranscriptRequest) -> Download:
    """The journal is read twice: now to survey it, and again as the transcript is sent."""
    session = seated.session
    envelope = session.snapshot.envelope
    transcript = Transcript(
        session.match,
        seated.seat,
        request,
        language=seated.language,
        inherited=envelope.inherited,
        title=envelope.title,
    )

    async def entries() -> AsyncGenerator[tuple[LogEntry, int], None]:
        position = 0
        async with aclosing(log_entries(service, session, 0, session.length)) as log:
            async for entry in log:
                yield entry, position
                position += 1

    async def pieces() -> Chunks:
        yield transcript.opening().encode()
        async for entry, position in entries():
            yield transcript.write(entry, position).encode()
        yield transcript.ending().encode()

    async for entry, position in entries():
        transcript.survey.read(entry, position)
    # Not from the journal's link, which a secret command would change.
    version = digest(session.id, repr(request), repr(transcript.heading), str(transcript.survey.events))
    return Download(False, version, lambda: in_chunks(pieces()), transcript.media_type, transcript.file_name)
