"""One action a round for each character, and when the GM's bot ends the round."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from hantei.kernel import GM_SEAT, Advice, BotLevel, Event, Text

from ..commands.rounds import EndRound
from ..events.checks import CheckMade
from ..events.enemies import EnemyActed
from ..events.life import Harmed
from ..events.psychological_warfare import PsychologicalWarfareResolved
from ..events.rounds import RoundBegan
from ..state.pcs import Condition
from ..view import EnemyView, PcView, TwentyDView
from . import checks, enemies

ALL_HAVE_ACTED: Final = Text("Everyone who can act has done so.", "行動できる者は、全員行動しました。")


def take_turn(
    view: TwentyDView, character: str | None, level: BotLevel, events: Sequence[Event]
) -> list[Advice]:
    # A clock's bot is handed no events. Not knowing who has acted, it leaves the turn to the default move.
    if not events or not is_contested(view):
        return []
    began = max((place for place, event in enumerate(events) if isinstance(event, RoundBegan)), default=0)
    this_round = events[began:]
    acted = _who_acted(this_round)
    to_act = [each for each in view.cast() if each.condition is Condition.ABLE and each.id not in acted]
    for each in to_act:
        if each.id == character or (not character and isinstance(each, EnemyView) and each.seat == GM_SEAT):
            return checks.act(view, each, level) if isinstance(each, PcView) else [enemies.act(view, each)]
    return (
        [Advice(EndRound(), ALL_HAVE_ACTED)] if not character and _is_over(view, to_act, this_round) else []
    )


def is_contested(view: TwentyDView) -> bool:
    return all(
        any(each.condition is Condition.ABLE for each in side) for side in (view.characters, view.enemies)
    )


def _who_acted(events: Sequence[Event]) -> set[str]:
    """An enemy that rolled its stance only to resist still has its action."""
    return {
        event.character
        for event, following in pairwise([*events, None])
        if isinstance(event, CheckMade)
        or (isinstance(event, EnemyActed) and not isinstance(following, PsychologicalWarfareResolved))
    }


def _is_over(view: TwentyDView, to_act: list[PcView | EnemyView], events: Sequence[Event]) -> bool:
    bots = {seat.id: seat.bot for seat in view.table.seats if seat.bot}
    if view.table.pending:
        return False
    for each in to_act:
        if not isinstance(each, PcView) or each.seat not in bots or checks.act(view, each, bots[each.seat]):
            return False
    # With no person to set the pace, rounds would run on before the GM had said what any of them did.
    unpaced = GM_SEAT in bots and all(
        pc.seat in bots for pc in view.characters if pc.condition is Condition.ABLE
    )
    return not unpaced or any(isinstance(event, Harmed) for event in events)
