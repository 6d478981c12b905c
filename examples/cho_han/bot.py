"""The computer's gambler. Neither call is better, so it only keeps its stakes within its means."""

from collections.abc import Iterator

from hantei.kernel import Advice, Bot, BotLevel, Situation, Text, find

from .betting import PlaceBet
from .state import Call
from .view import ChoHanView

EVEN_CHANCE = Text("Either call wins half the time.", "丁も半も、確率は2分の1です。")


def advise(situation: Situation[ChoHanView]) -> Iterator[Advice]:
    if situation.level is BotLevel.EASY:
        yield from situation.at_random()
        return
    gambler = find(situation.view.gamblers, situation.wait.character)
    stake = min(max(gambler.coins // 5, 1), 1000)
    for call in Call:
        yield Advice(PlaceBet(situation.wait.step, gambler.id, call, stake), EVEN_CHANCE)


BOT = Bot(advise)
