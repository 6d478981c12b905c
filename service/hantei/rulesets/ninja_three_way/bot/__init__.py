"""The computer's ninja. As the NM it orders ties, and leaves a Satsubatsu and the objective to people."""

from collections.abc import Iterable

from hantei.kernel import Advice, Bot, Situation, Text, find

from ..commands.turns import OrderTie
from ..view import BattleView
from . import actions, defence
from .reckoning import reckoned

AS_LISTED = Text(
    "No rule puts any of them first, so they act in the order listed.",
    "順番を決めるルールはないので、一覧の順に行動させます。",
)


def advise(situation: Situation[BattleView]) -> Iterable[Advice]:
    view, wait = reckoned(situation.view), situation.wait
    if wait.kind == "tie":
        return [Advice(OrderTie(wait.step, view.tied), AS_LISTED)]
    answer = {"action": actions.act, "evasion": defence.evade, "back-to-back": defence.give}.get(wait.kind)
    return answer(view, wait.step, find(view.characters, wait.character), situation.level) if answer else []


BOT = Bot(advise)
