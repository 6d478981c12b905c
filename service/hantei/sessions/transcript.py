"""Transcripts, written as the journal is read from the store."""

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

    async def pieces() -> Chunks:
        yield transcript.opening().encode()
        position = 0
        async for entry in log_entries(service, session, 0, session.length):
            yield transcript.write(entry, position).encode()
            position += 1
        yield transcript.ending().encode()

    async for entry in log_entries(service, session, 0, session.length):
        transcript.survey.read(entry)
    # Not from the journal's link, which a secret command would change.
    version = digest(session.id, repr(request), repr(transcript.heading), str(transcript.survey.events))
    return Download(False, version, lambda: in_chunks(pieces()), transcript.media_type, transcript.file_name)
