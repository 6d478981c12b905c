"""What a commit leaves to be done with no request: deadlines to watch, and notices to send."""

from typing import NamedTuple

from hantei.engine import journal
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.state.table import Status
from hantei.sessions import notices
from hantei.sessions.clock import Timing
from hantei.sessions.service import Service, Session


class FollowUp(NamedTuple):
    at: int | None = None
    """When the session next needs attention, if that has changed."""
    outbox: bytes = b""


async def follow_up(
    service: Service, session: Session, entry: journal.Entry, command: AnyCommand | None
) -> FollowUp:
    """Bring the envelope's times up to a command that has been played, before it is committed."""
    envelope, match, now = session.snapshot.envelope, session.match, service.time.now()
    timing = session.timing
    before = times_due(timing, reminds=bool(envelope.owner))
    begun = timing.advance(match.waiting_for(), entry.seat, command, now)
    if match.state.status is Status.CLOSED:
        timing.stop()
    if envelope.owner:
        outcome = match.ruleset.outcome(match.game)
        decided, envelope.decided = None if envelope.decided else outcome, outcome is not None
        told = list(
            notices.of_commit(session.snapshot, entry, begun, decided if entry.revision else None, now)
        )
        if told and await service.notices.are_wanted_by(envelope.owner):
            return FollowUp(now, notices.as_outbox(envelope.owner, told))
    after = times_due(timing, reminds=bool(envelope.owner))
    return FollowUp(min(after) if after - before else None)


def times_due(timing: Timing, *, reminds: bool) -> set[int]:
    """Every deadline, and with `reminds` the time of every reminder."""
    running = timing.running()
    return {at for _, at in running} | {at - wait.warning for wait, at in running if reminds}
