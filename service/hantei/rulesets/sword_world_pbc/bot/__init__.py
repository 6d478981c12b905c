"""The computer's adventurer and monster. It names no price, calls for no check and narrates nothing."""

from collections.abc import Callable, Iterable
from typing import Final

from hantei.kernel import Advice, Bot, Situation, Text, refusal_of

from ..commands.combat import EndCombat, combat_of
from ..commands.time import PassTime
from ..rules.creation import Awaited
from ..state.statuses import StatusEffect, StatusUnit
from ..state.table import Condition
from ..view import PbcView
from . import checks, conveniences, creation, hands, readings, turns
from .asked import Asked
from .guesses import with_guesses

NOBODY_CAN_ACT: Final = Text("Nobody in the combat can act.", "戦闘に参加している全員が行動できません。")
DECIDED: Final = Text("The combat is decided.", "戦闘の勝敗がつきました。")
WEARS_OFF: Final = Text(
    "Nobody can take a turn until a status wears off.", "状態が切れるまで、誰も手番を行えません。"
)


def _play(asked: Asked) -> Iterable[Advice]:
    return checks.play(asked) if asked.view.check_at(asked.step) else readings.play(asked)


ANSWERS: Final[dict[str, Callable[[Asked], Iterable[Advice]]]] = {
    "play": _play,
    "turn": turns.take_turn,
    "discard": hands.discard,
    "swap": checks.swap,
    "feint": conveniences.feint,
    "buy-success": conveniences.buy_success,
    "hit": conveniences.take_hit,
    "cover": conveniences.cover,
    "pay": conveniences.pay,
    Awaited.GOOD_SUIT: creation.good_suit,
    Awaited.DEAD_SUIT: creation.dead_suit,
    Awaited.BIRTH: creation.birth,
    Awaited.FINISH: creation.finish,
}


def _as_master(view: PbcView) -> Advice:
    """The combat is decided, or nobody in it can take a turn."""
    if view.table.outcome:
        return Advice(EndCombat(), DECIDED)
    fighting = map(view.anyone, combat_of(view).order)
    holds = (
        who.status_with(StatusEffect.LOSES_TURN) for who in fighting if who.condition is Condition.ACTIVE
    )
    rounds = [hold.duration for hold in holds if hold and hold.duration and hold.unit is StatusUnit.ROUND]
    return Advice(PassTime(min(rounds)), WEARS_OFF) if rounds else Advice(EndCombat(), NOBODY_CAN_ACT)


def advise(situation: Situation[PbcView]) -> list[Advice]:
    view, wait = situation.view, situation.wait
    advice: Iterable[Advice] = []
    if wait.character and wait.kind in ANSWERS:
        advice = ANSWERS[wait.kind](
            Asked(with_guesses(view), wait.step, view.anyone(wait.character), situation.level)
        )
    elif wait.is_turn:
        advice = [_as_master(view)]
    return [each for each in advice if not refusal_of(each.command, view)]


BOT = Bot(advise)
