"""What a seat sees of a chō-han table."""

from hantei.kernel import CharacterView, TableView, View

from .cup import Bet, BetStep
from .state import ChoHan


class GamblerView(CharacterView):
    """A gambler."""

    coins: int
    """What is in their purse."""
    bet: Bet | None
    """Their sealed bet, for their own seat."""


class ChoHanView(View):
    """A chō-han table."""

    gamblers: list[GamblerView]
    """Everyone who plays."""

    def cast(self) -> list[GamblerView]:
        return self.gamblers


def look(game: ChoHan, table: TableView) -> ChoHanView:
    bets = {gambler: bet for step in game.steps_of(BetStep) for gambler, bet in step.bets.items()}
    gamblers = []
    for gambler in game.gamblers:
        bet = bets.get(gambler.id) if gambler.seat == table.me.id else None
        gamblers.append(GamblerView(gambler.id, gambler.name, gambler.seat, gambler.coins, bet))
    return ChoHanView(table, gamblers)
