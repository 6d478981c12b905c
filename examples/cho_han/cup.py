"""The shaken cup, which waits for everyone's sealed bet (CH-2)."""

from collections.abc import Collection, Iterator

from hantei.kernel import Model, Step, Table, Wait

from .state import Call, ChoHan, Coins


class Bet(Model):
    """A call and its stake."""

    call: Call
    """Even or odd."""
    """丁半: 偶数か奇数か。"""
    stake: Coins


class BetStep(Step[ChoHan]):
    bets: dict[str, Bet | None]
    """By gambler; None until sealed."""

    def awaits(self, game: ChoHan) -> Iterator[Wait]:
        return (self.wait_for(game.gambler(gambler)) for gambler, bet in self.bets.items() if bet is None)

    def withdraw(self, game: ChoHan, table: Table, characters: Collection[str]) -> None:
        self.bets |= {gambler: None for gambler in self.bets if gambler in characters}
