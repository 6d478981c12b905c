"""Chat dice at a session's table: the chapter that every ruleset gains."""

from collections.abc import Iterator
from typing import Final, Self

from hantei.dice.query import ChatLine, RollResult, SystemId
from hantei.dice.refusals import DICE_LIMIT_PASSED, NO_SUCH_SECRET_ROLL
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome
from hantei.dice.system import DICE_BOT, Line
from hantei.dice.systems import SYSTEMS, system_called
from hantei.kernel import (
    EVERYONE,
    Command,
    Event,
    Game,
    Id,
    Name,
    Offer,
    Refused,
    SeatId,
    Table,
    Text,
    View,
    one_of,
    only,
)
from hantei.kernel.state.table import SecretRoll

MAX_TABLE_DRAWS: Final = 1_000
"""Every die of a session is kept in its journal, so a line may roll fewer than it may elsewhere."""
MAX_SECRET_ROLLS: Final = 20
"""For each seat. One more makes the oldest lapse, so that nobody must reveal a roll in order to roll."""
MAX_SECRET_TEXT: Final = 4_000


class ChatDiceRolled(Event):
    """A seat rolled chat dice. Of a secret roll, only that seat is told this."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name
    chat_line: ChatLine
    chat_comment: str
    """What followed the command."""
    chat_result: RollResult
    """What came of it."""

    @property
    def summary(self) -> str:
        return f"{self.chat_comment} {self.chat_result.text}".strip()

    def describe(self) -> Text:
        if self.chat_result.secret:
            return Text(f"{self.name} (secret): {self.summary}", f"{self.name}(シークレット): {self.summary}")
        return Text.of(f"{self.name}: {self.summary}")


class SecretRollMade(Event):
    """A seat made a secret roll. Its command, comment and dice are that seat's alone."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name
    secret_roll: Id
    """The roll's id."""
    lapsed_roll: Id | None
    """The seat's oldest secret roll, if this one took its place: it can no longer be revealed."""

    def describe(self) -> Text:
        return Text(f"{self.name} made a secret roll.", f"{self.name}がシークレットダイスを振りました。")


class SecretRollRevealed(Event):
    """A seat showed the table one of its secret rolls."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name
    secret_roll: Id
    """The roll's id."""
    chat_summary: str
    """The roll's comment, dice and result."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} revealed a secret roll: {self.chat_summary}",
            f"{self.name}がシークレットダイスを公開しました: {self.chat_summary}",
        )


class Roll(Command[Game, View]):
    """Roll a line of chat dice with the session's chance. It changes nothing in the game."""

    """セッションの乱数でチャットのダイスを振ります。ゲームの状態は変わりません。"""

    label = Text("Roll dice", "ダイスを振る")
    aside = True
    undoable = False

    command: ChatLine
    system: SystemId = DICE_BOT.id
    secret: bool = False
    """Whether only this seat sees the roll. An S before the command does the same."""
    """シークレット: この席にだけ結果を見せます。コマンドの頭に S を付けても同じです。"""

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        yield Offer(
            cls(command="2D6"),
            one_of("system", ((system.id, system.name) for system in SYSTEMS.values())),
            one_of("secret", [(False, Text("Open", "公開")), (True, Text("Secret", "シークレット"))]),
        )

    def check(self, view: View) -> None:
        Roller(limit=MAX_TABLE_DRAWS).check_limit(self._line().command.min_dice)

    def apply(self, game: Game, table: Table) -> None:
        line, seat = self._line(), table.actor
        roller = Roller(table.chance.dice, MAX_TABLE_DRAWS)
        result = RollResult.of(_rolled_out(line, roller), roller, secret=self.secret or line.secret)
        rolled = ChatDiceRolled(seat.id, seat.name, self.command, line.comment, result)
        if result.secret:
            _keep_secret(table, rolled.summary)
        table.emit(None, rolled, to=only(seat.id) if result.secret else EVERYONE)

    def _line(self) -> Line:
        return system_called(self.system).read(self.command)


class RevealRoll(Command[Game, View]):
    """Show the table one of your secret rolls."""

    """自分のシークレットダイスを1つ、卓に公開します。"""

    label = Text("Reveal a secret roll", "シークレットダイスを公開する")
    aside = True
    undoable = False

    roll: Id
    """The roll's id, as the view's `table.secretRolls` lists it."""
    """ロール: 公開するシークレットダイスの ID。"""

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        held = _held(view)
        if not held:
            raise NO_SUCH_SECRET_ROLL()
        yield Offer(cls(roll=list(held)[-1]), one_of("roll", held.items()))

    def check(self, view: View) -> None:
        if self.roll not in _held(view):
            raise NO_SUCH_SECRET_ROLL()

    def apply(self, game: Game, table: Table) -> None:
        roll = next(roll for roll in table.state.secret_rolls if roll.id == self.roll)
        table.state.secret_rolls.remove(roll)
        table.reveal()
        table.emit(None, SecretRollRevealed(roll.seat, table.actor.name, roll.id, roll.text), to=EVERYONE)


def _rolled_out(line: Line, roller: Roller) -> Outcome:
    """Dice that run into a limit are spent, and the limit is their result.

    A refusal would leave them in the session's stream, having told the roller something of them.
    """
    try:
        return line.roll(roller)
    except Refused as refused:
        if refused.reason is not DICE_LIMIT_PASSED:
            raise
        return Outcome(refused.told("ja").detail)


def _keep_secret(table: Table, summary: str) -> None:
    seat, rolls = table.actor, table.state.secret_rolls
    held = [roll for roll in rolls if roll.seat == seat.id]
    lapsed = held[0] if len(held) >= MAX_SECRET_ROLLS else None
    if lapsed:
        rolls.remove(lapsed)
    if len(summary) > MAX_SECRET_TEXT:
        half = MAX_SECRET_TEXT // 2
        summary = f"{summary[:half]}…{summary[1 - half :]}"
    rolls.append(SecretRoll(table.new_id("roll"), seat.id, summary))
    made = SecretRollMade(seat.id, seat.name, rolls[-1].id, lapsed.id if lapsed else None)
    table.emit(None, made, to=EVERYONE)


def _held(view: View) -> dict[str, str]:
    return {roll.id: roll.text or "" for roll in view.table.secret_rolls if roll.seat == view.me.id}
