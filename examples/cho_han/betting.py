"""Sealed bets, and the lifting of the cup (CH-2, CH-3)."""

from random import Random
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterEvent,
    Command,
    Event,
    Offer,
    StepAnswer,
    Table,
    Text,
    Wait,
    WaitKind,
    between,
    one_of,
)

from . import refusals
from .cup import Bet, BetStep
from .state import Call, ChoHan, Coins
from .view import ChoHanView, GamblerView


class CupShaken(Event):
    """Bets are being taken."""

    sentence = Text("The cup is down. Place your bets.", "壺が伏せられました。さあ張った。")


class BetSealed(CharacterEvent):
    """A gambler has bet. What on is not said."""

    sentence = Text("{name} has bet.", "{name}が張りました。")


class BetSettled(CharacterEvent):
    """A bet was won or lost."""

    bet: Bet
    """What they had sealed."""
    dice: list[int]
    """What was under the cup."""
    won: bool
    """Whether the call was right."""

    def describe(self) -> Text:
        return self.say(
            "{name} called {call} on a total of {total}, and {outcome} {stake}.",
            "出目の合計は{total}。{call}に張った{name}は{stake}文の{outcome}です。",
            call=self.bet.call,
            total=sum(self.dice),
            outcome=Text("wins", "勝ち") if self.won else Text("loses", "負け"),
            stake=self.bet.stake,
        )


class ShakeCup(Command[ChoHan, ChoHanView]):
    """Ask every gambler who has a coin for a bet."""

    """持ち金のある客全員に、張るよう求めます。"""

    label = Text("Shake the cup", "壺を振る")
    rules = ("CH-2",)
    roles = GM_ONLY

    def check(self, view: ChoHanView) -> None:
        if view.table.pending:
            raise refusals.CUP_IS_DOWN()
        if not any(gambler.coins for gambler in view.gamblers):
            raise refusals.NOBODY_CAN_BET()

    def apply(self, game: ChoHan, table: Table) -> None:
        solvent = [gambler.id for gambler in game.gamblers if gambler.coins]
        game.steps.append(BetStep(table.new_id("step"), dict.fromkeys(solvent)))
        table.emit("CH-2", CupShaken(), to=EVERYONE)


class PlaceBet(StepAnswer[ChoHan, ChoHanView]):
    """Seal a bet. The last one lifts the cup."""

    """伏せて張ります。全員が張ると壺が開きます。"""

    label = Text("Bet", "張る")
    rules = ("CH-2", "CH-3")
    answers = "bet"

    call: Call
    """Even or odd."""
    """丁半: 偶数か奇数か。"""
    stake: Coins

    @classmethod
    def offer(cls, view: ChoHanView, step: str, gambler: GamblerView) -> Offer[Self]:
        return Offer(
            cls(step, gambler.id, Call.CHO, stake=1),
            one_of("call", Call.options()),
            between("stake", 1, min(gambler.coins, 1000)),
        )

    def verify(self, view: ChoHanView, gambler: GamblerView) -> None:
        if self.stake > gambler.coins:
            raise refusals.STAKE_TOO_HIGH(name=gambler.name, coins=gambler.coins)

    def apply(self, game: ChoHan, table: Table) -> None:
        step = game.step(BetStep, self.step)
        step.bets[self.character] = Bet(self.call, self.stake)
        table.emit("CH-2", BetSealed(self.character, game.gambler(self.character).name), to=EVERYONE)
        sealed = {gambler: bet for gambler, bet in step.bets.items() if bet}
        if len(sealed) == len(step.bets):
            game.steps.remove(step)
            lift_cup(game, table, sealed)


def least_bet(view: ChoHanView, wait: Wait, rng: Random) -> PlaceBet:
    return PlaceBet(wait.step, wait.character or "", rng.choice(list(Call)), stake=1)


BET = WaitKind(
    "bet",
    Text("A bet", "張り"),
    ruling=Text("One coin is staked, on a call drawn by lot.", "くじで決めた側に1文だけ張ります。"),
    default=least_bet,
)


def lift_cup(game: ChoHan, table: Table, bets: dict[str, Bet]) -> None:
    """CH-3: an even total is chō and an odd one han; the house pays or takes each stake."""
    table.reveal()
    dice = table.chance.dice(2)
    for gambler_id, bet in bets.items():
        gambler = game.gambler(gambler_id)
        won = bet.call is (Call.HAN if sum(dice) % 2 else Call.CHO)
        gain = bet.stake if won else -bet.stake
        gambler.coins += gain
        game.house -= gain
        table.emit("CH-3", BetSettled(gambler.id, gambler.name, bet, dice, won), to=EVERYONE)
