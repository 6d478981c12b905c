"""Rock-paper-scissors, which parts two holds that took at once (LW-2.3)."""

from hantei.kernel import EVERYONE, Table

from ..events.choices import Sign, SignsShown
from ..state import LostWorlds
from .turns import JankenStep

BEATS = {Sign.ROCK: Sign.SCISSORS, Sign.SCISSORS: Sign.PAPER, Sign.PAPER: Sign.ROCK}


def show_signs(game: LostWorlds, table: Table, step: JankenStep) -> None:
    table.reveal()
    lone, opponent = game.fighter(game.fight.lone), game.fighter(step.opponent)
    sign, other = step.sealed[lone.id], step.sealed[opponent.id]
    winner = None if sign is other else lone.id if BEATS[sign] is other else opponent.id
    shown = SignsShown(lone.id, lone.name, opponent.id, opponent.name, sign, other, winner)
    table.emit("LW-2.3", shown, to=EVERYONE)
    step.settle(game, winner)
