"""Whom to damage, or to close with, when there are more opponents within reach than attacks."""

from collections.abc import Iterator
from statistics import fmean

from hantei.kernel import Advice, BotLevel, Situation, Text

from ..book.moves import Range
from ..book.numbers import is_distant
from ..commands.choices import ChooseTargets
from ..events.choices import Purpose
from ..rules.damage import point_blank_penalty
from ..view import FighterView, LostWorldsView
from .duel import StandIn
from .estimate import menace

WEAKEST = Text("They have the fewest body points left.", "残りの体力が最も少ない相手です。")
DANGEROUS = Text(
    "They are the most dangerous for the body points that they have left.",
    "残りの体力のわりに、攻撃力が最も高い相手です。",
)
HAMPERED = Text(
    "Their weapons lose the most at point-blank range.", "至近距離で、武器が最も不利になる相手です。"
)


def advise(situation: Situation[LostWorldsView], fighter: FighterView) -> Iterator[Advice]:
    choice = situation.view.ongoing_fight().target_choice
    assert choice is not None
    among = [StandIn.seen(situation.view.fighter(target)) for target in choice.among]
    among.sort(key=lambda target: target.body_points)
    reason = WEAKEST
    if situation.level is BotLevel.HARD:
        rank, reason = (_hampered, HAMPERED) if choice.purpose is Purpose.CLOSE else (_softness, DANGEROUS)
        among.sort(key=rank)
    chosen = [target.id for target in among[: choice.count]]
    yield Advice(ChooseTargets(situation.wait.step, fighter.id, chosen), reason)


def _softness(target: StandIn) -> float:
    usable = [move.number for move in target.book.moves if all(map(target.holds, move.pieces))]
    return target.body_points / (1 + menace(target, usable))


def _hampered(target: StandIn) -> float:
    close = [move for move in target.book.moves if not is_distant(move.number)]
    return fmean(point_blank_penalty(target, move, Range.POINT_BLANK) for move in close)
