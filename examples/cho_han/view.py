"""What a seat sees of a chō-han table."""

from hantei.kernel import CharacterView, TableView, View

from .cup import Bet, BetStep
from .state import ChoHan


class GamblerView(CharacterView):
    """A gambler."""

    coins: int
    """What is in their purse."""
    """持ち金: 財布に残っている額。"""
    bet: Bet | None
    """Their sealed bet, for their own seat."""
    """張り: 伏せた張り。本人の席にだけ見えます。"""


class ChoHanView(View):
    """A chō-han table."""

    """盆: 丁半の卓。"""

    gamblers: list[GamblerView]
    """Everyone who plays."""
    """客: 勝負に加わっている全員。"""

    def cast(self) -> list[GamblerView]:
        return self.gamblers


def look(game: ChoHan, table: TableView) -> ChoHanView:
    bets = {gambler: bet for step in game.steps_of(BetStep) for gambler, bet in step.bets.items()}
    gamblers = []
    for gambler in game.gamblers:
        bet = bets.get(gambler.id) if gambler.seat == table.me.id else None
        gamblers.append(GamblerView(gambler.id, gambler.name, gambler.seat, gambler.coins, bet))
    return ChoHanView(table, gamblers)
