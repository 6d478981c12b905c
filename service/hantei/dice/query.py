"""A chat roll that belongs to no session."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.dice.limits import MAX_DRAWS, MAX_LINE
from hantei.dice.roller import ChatDie, Roller, SuppliedDice, random_faces
from hantei.dice.rolls import Outcome
from hantei.dice.system import DICE_BOT
from hantei.dice.systems import system_called
from hantei.kernel import Model, Query, in_japanese

ChatLine = Annotated[
    str,
    Meta(
        max_length=MAX_LINE,
        description="A dice command such as `2D6+1>=7`, and after a space any comment.",
        examples=["2D6+1>=7"],
    ),
    in_japanese("コマンド: 2D6+1>=7 のようなダイスコマンド。空白のあとにコメントを書けます。"),
]
SystemId = Annotated[
    str,
    Meta(max_length=64, description="The dice system whose commands to know, as `/v2/game_system` lists it."),
    in_japanese("ゲームシステム: どのダイスボットのコマンドを使うか。"),
]
TWO_DICE = [{"sides": 6, "value": 4}, {"sides": 6, "value": 3}]
"""For the example of a roll, which must come out alike every time."""


class RollResult(Model):
    """What came of a chat roll."""

    text: str
    """The roll, its working and its result, as a chat window shows them."""
    secret: bool
    """Whether the command asked for a secret roll."""
    success: bool
    """Whether it was a check, and succeeded."""
    failure: bool
    """Whether it was a check, and failed."""
    critical: bool
    """Whether the system calls it a critical."""
    fumble: bool
    """Whether the system calls it a fumble."""
    dice: list[ChatDie]
    """Every die, in the order rolled."""

    @classmethod
    def of(cls, outcome: Outcome, roller: Roller, *, secret: bool) -> Self:
        text, success, failure, critical, fumble = outcome
        return cls(text, secret, success, failure, critical, fumble, roller.rolled)


class RollDice(Query[RollResult], kw_only=True):
    """Roll a line of chat dice."""

    cost = 50

    system: SystemId = DICE_BOT.id
    command: ChatLine
    dice: Annotated[list[ChatDie], Meta(max_length=MAX_DRAWS, examples=[TWO_DICE])] | None = None
    """Dice to use in place of chance: exactly those that the command rolls, in order."""

    def answer(self) -> RollResult:
        line = system_called(self.system).read(self.command)
        supplied = None if self.dice is None else SuppliedDice(self.dice)
        roller = Roller(supplied or random_faces)
        outcome = line.roll(roller)
        if supplied:
            supplied.check_all_used()
        return RollResult.of(outcome, roller, secret=line.secret)
