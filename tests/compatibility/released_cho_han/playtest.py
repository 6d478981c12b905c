"""How the conformance suite plays chō-han."""

from collections.abc import Iterator
from random import Random

from hantei.kernel import Playtest, Seat

from .cup import BetStep
from .gamblers import AddGambler
from .state import Call, ChoHan, Options
from .view import ChoHanView


def audit(game: ChoHan) -> Iterator[str]:
    if game.house + sum(gambler.coins for gambler in game.gamblers) != game.options.purse * len(
        game.gamblers
    ):
        yield "coins are not conserved"


def scramble(game: ChoHan, seat: Seat, rng: Random) -> None:
    for step in game.steps_of(BetStep):
        for gambler, bet in step.bets.items():
            if bet and game.gambler(gambler).seat != seat.id:
                bet.call = rng.choice(list(Call))


PLAYTEST = Playtest[ChoHan, ChoHanView](
    audit=audit,
    options=lambda rng: Options(purse=rng.randint(1, 20)),
    scramble=scramble,
    moves=30,
    weight=lambda command, game: 0.1 if command is AddGambler else 1,
)
