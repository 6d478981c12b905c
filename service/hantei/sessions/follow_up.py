"""What a commit leaves to be done with no request: deadlines to watch, bots to move, and notices to send."""

from msgspec import Struct

from hantei.engine import journal
from hantei.engine.bots import awaited_bots
from hantei.kernel.state.table import Status
from hantei.sessions import notices
from hantei.sessions.bot_pace import BotPace
from hantei.sessions.clock import Timing, Waiting
from hantei.sessions.limits import Change
from hantei.sessions.service import Service, Session


class FollowUp(Struct):
    at: int | None = None
    """When the session next needs attention, if that has changed."""
    outbox: bytes = b""


async def follow_up(
    service: Service, session: Session, entry: journal.Entry, change: Change | None
) -> FollowUp:
    """Bring the envelope's times up to a command that has been played, before it is committed."""
    envelope, match, now = session.snapshot.envelope, session.match, service.time.now()
    timing, reminds = session.timing, bool(envelope.owner)
    by_bot = bool(change and change.unattended and not change.command.aside)
    before = times_due(timing, reminds=reminds)
    begun = timing.advance(
        match.waiting_for(), entry.seat, change.command if change else None, now, by_bot=by_bot
    )
    if match.state.status is Status.CLOSED:
        timing.stop()
    after = times_due(timing, reminds=reminds)
    bots_at = _pace_bots(service, session, change, now, by_bot=by_bot)
    if envelope.owner and (outbox := await _outbox(service, session, envelope.owner, entry, begun, now)):
        return FollowUp(now, outbox)
    if bots_at:
        return FollowUp(min({bots_at, *after}))
    return FollowUp(min(after) if after - before else None)


def times_due(timing: Timing, *, reminds: bool) -> set[int]:
    """Every deadline, and with `reminds` the time of every reminder."""
    if not timing.clock:
        return set()
    running = timing.running()
    return {at for _, at in running} | {at - wait.warning for wait, at in running if reminds}


def _pace_bots(
    service: Service, session: Session, change: Change | None, now: int, *, by_bot: bool
) -> int | None:
    """Returns when a bot is to move, if one is."""
    envelope = session.snapshot.envelope
    if envelope.bots is None:
        if not any(seat.bot for seat in session.match.state.seats):
            return None
        envelope.bots = BotPace()
    if change and by_bot:
        envelope.bots.after_bot(change.seat, now, service.settings)
    elif change and not change.unattended:
        envelope.bots.after_person(change.command, now)
    return envelope.bots.next_move_at(now, service.settings) if awaited_bots(session.match) else None


async def _outbox(
    service: Service, session: Session, owner: str, entry: journal.Entry, begun: list[Waiting], now: int
) -> bytes:
    envelope, match = session.snapshot.envelope, session.match
    outcome = match.ruleset.outcome(match.game)
    decided = outcome if entry.revision and not envelope.decided else None
    envelope.decided = outcome is not None
    told = list(notices.of_commit(session.snapshot, entry, begun, decided, now))
    return notices.as_outbox(owner, told) if told and await service.notices.are_wanted_by(owner) else b""
