"""One action a round for each character, and when the GM's bot ends the round."""

from collections.abc import Sequence
from typing import Final

from hantei.kernel import GM_SEAT, Advice, BotLevel, Event, Text, status_with

from ..commands.rounds import EndRound
from ..commands.turns import EndTurn
from ..events.blows import BlowResolved
from ..events.life import Harmed
from ..events.rounds import RoundBegan
from ..state.pcs import Condition
from ..state.statuses import StatusEffect
from ..view import EnemyView, PcView, TwentyDView
from . import checks, enemies

ALL_HAVE_ACTED: Final = Text("Everyone who can act has done so.", "行動できる者は、全員行動しました。")
NOTHING_TO_DO: Final = Text("It has no action worth taking.", "とるべき行動がありません。")


def take_turn(
    view: TwentyDView, character: str | None, level: BotLevel, events: Sequence[Event]
) -> list[Advice]:
    """In an order of turns the others are waiting, so one with nothing to do passes."""
    advice = _act(view, character, level, events) if is_contested(view) else []
    return advice or ([Advice(EndTurn(character), NOTHING_TO_DO)] if character and view.turn else [])


def is_contested(view: TwentyDView) -> bool:
    return all(
        any(each.condition is Condition.ABLE for each in side) for side in (view.characters, view.enemies)
    )


def _act(view: TwentyDView, character: str | None, level: BotLevel, events: Sequence[Event]) -> list[Advice]:
    to_act = [each for each in view.cast() if _has_yet_to_act(view, each)]
    for each in to_act:
        if each.id == character or (not character and isinstance(each, EnemyView) and each.seat == GM_SEAT):
            if any(pending.character == each.id for pending in view.opposed_checks):
                return []
            return (
                checks.act(view, each, level) if isinstance(each, PcView) else enemies.act(view, each, level)
            )
    return [Advice(EndRound(), ALL_HAVE_ACTED)] if not character and _is_over(view, to_act, events) else []


def _has_yet_to_act(view: TwentyDView, character: PcView | EnemyView) -> bool:
    return (
        character.condition is Condition.ABLE
        and character.id not in view.acted
        and not status_with(character.statuses, StatusEffect.LOSES_TURN)
    )


def _is_over(view: TwentyDView, to_act: list[PcView | EnemyView], events: Sequence[Event]) -> bool:
    bots = {seat.id: seat.bot for seat in view.table.seats if seat.bot}
    if view.table.pending:
        return False
    for each in to_act:
        if not isinstance(each, PcView) or each.seat not in bots or checks.act(view, each, bots[each.seat]):
            return False
    # With no person to set the pace, rounds would run on though nothing had come of any of them.
    unpaced = GM_SEAT in bots and all(
        pc.seat in bots for pc in view.characters if pc.condition is Condition.ABLE
    )
    began = max((place for place, event in enumerate(events) if isinstance(event, RoundBegan)), default=0)
    return not unpaced or any(isinstance(event, Harmed | BlowResolved) for event in events[began:])
