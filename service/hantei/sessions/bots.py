"""A stored session's computer players. They think in a thread, so that other tables go on being served."""

from hantei.engine.bots import Player, Suggestion, studies_for
from hantei.engine.log import events_seen
from hantei.kernel.common_commands.bots import SetBot, SetSuggestions
from hantei.kernel.refusals import SUGGESTIONS_OFF
from hantei.kernel.state.seats import BotLevel
from hantei.sessions.commands import CommandRequest, Played, play
from hantei.sessions.history import log_entries
from hantei.sessions.service import SeatSession, Service, Session


async def player_at(service: Service, session: Session, seat: str, level: BotLevel) -> Player:
    match = session.match
    start = max(session.length - match.ruleset.bot.remembers, 0)
    log = [entry async for entry in log_entries(service, session, start, session.length)]
    findings = await service.studies.findings(match.ruleset.id, studies_for(match, seat, level))
    return Player(match, seat, level, events_seen(match.ruleset, log, seat), findings)


async def suggestions(
    service: Service, seated: SeatSession, level: BotLevel, client: str
) -> list[Suggestion]:
    if not seated.session.match.state.suggestions:
        raise SUGGESTIONS_OFF()  # Before any study is begun for it.
    player = await player_at(service, seated.session, seated.seat, level)
    return await service.worker_pool.run(client, player.suggestions, seated.language)


async def set_bot(service: Service, request: CommandRequest, seat: str, level: BotLevel | None) -> Played:
    return await play(service, request, SetBot(seat, level))


async def set_suggestions(service: Service, request: CommandRequest, *, allowed: bool) -> Played:
    return await play(service, request, SetSuggestions(allowed))
