"""What a session's clock adds to the journal. The rules know no time: `sessions/clock.py` keeps it."""

from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import refusals
from hantei.kernel.common_commands.seating import Seating
from hantei.kernel.common_commands.timeouts import OnTimeout, Timeout
from hantei.kernel.records.model import Model, Name, SeatId
from hantei.kernel.records.text import Text, counted
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import EVERYONE
from hantei.kernel.state.table import Table
from hantei.kernel.view import View

THIRTY_DAYS: Final = 30 * 86400

Seconds = Annotated[int, Meta(ge=1, le=THIRTY_DAYS)]
BankSeconds = Annotated[int, Meta(ge=0, le=THIRTY_DAYS)]


class TimeControl(Model):
    """How long each move may take, and what is done when that time is up."""

    seconds: Seconds
    """The time for each move."""
    """1手の時間(秒): 1回の応答や手番に使える時間。"""
    on_timeout: OnTimeout = OnTimeout.DEFAULT
    """What is done for someone whose time is up."""
    """時間切れの扱い: 時間切れになった相手の代わりに行うこと。"""
    bank_seconds: BankSeconds = 0
    """Each seat's reserve for the whole session, which is drawn on once a move's own time is up."""
    """持ち時間(秒): 1手の時間を使い切ったあとに減っていく、席ごとの予備の時間。"""
    paused: bool = False
    """Whether the clock stands still."""
    """一時停止: 時計を止めておくかどうか。"""


class ClockSet(Event):
    """The GM started, changed, paused or resumed the clock."""

    time_control: TimeControl
    """The clock as it now is."""

    def describe(self) -> Text:
        control = self.time_control
        if control.paused:
            return Text("The clock is paused.", "時計を止めました。")
        sentence = self.say(
            "The clock is running: {time} a move, then {fate}.",
            "時計が動いています。1手{time}、時間切れは{fate}です。",
            time=_duration(control.seconds),
            fate=control.on_timeout,
        )
        bank = Text("Each seat has a bank of {time}.", "持ち時間は各席{time}です。")
        return (
            sentence.then(bank.format(time=_duration(control.bank_seconds)))
            if control.bank_seconds
            else sentence
        )


class ClockRemoved(Event):
    """The GM took the clock away."""

    sentence = Text("There is no longer a clock.", "時間制限をなくしました。")


class ClockExtended(Event):
    """The GM gave more time for the moves that are awaited."""

    names_a_seat = ("extended_seat", "extended_name")

    added_seconds: int
    """How much more."""
    extended_seat: SeatId | None
    """Whose moves; null for everyone's."""
    extended_name: Name | None
    """That seat's name."""

    def describe(self) -> Text:
        return self.say(
            "The time for {who} is extended by {time}.",
            "{who}の制限時間を{time}延ばしました。",
            who=self.extended_name or Text("everyone", "全員"),
            time=_duration(self.added_seconds),
        )


class GraceGiven(Event):
    """A deadline passed while the service was down, so nobody is timed out for it."""

    grace_seconds: int
    """The least time that every awaited move now has."""

    def describe(self) -> Text:
        return self.say(
            "The service was down, so every awaited move has at least {time} from now.",
            "サービスが停止していたため、応答の期限を今から{time}以上に延ばしました。",
            time=_duration(self.grace_seconds),
        )


class TableAbandoned(Event):
    """So many moves in a row timed out that the clock has paused itself. The GM can resume it."""

    sentence = Text(
        "Nobody seems to be playing, so the clock is paused.", "誰も操作していないため、時計を止めました。"
    )


class SetClock(Seating):
    control: TimeControl

    def check(self, view: View) -> None:
        if self.control.on_timeout is OnTimeout.FORFEIT and not view.table.can_forfeit:
            raise refusals.NO_FORFEIT()

    def apply(self, game: Game, table: Table) -> None:
        table.emit(None, ClockSet(self.control), to=EVERYONE)


class RemoveClock(Seating):
    def apply(self, game: Game, table: Table) -> None:
        table.emit(None, ClockRemoved(), to=EVERYONE)


class ExtendClock(Seating):
    seconds: Seconds
    seat: SeatId | None

    def apply(self, game: Game, table: Table) -> None:
        name = table.state.seat(self.seat).name if self.seat else None
        table.emit(None, ClockExtended(self.seconds, self.seat, name), to=EVERYONE)


class GiveGrace(Seating):
    seconds: Seconds

    def apply(self, game: Game, table: Table) -> None:
        table.emit(None, GraceGiven(self.seconds), to=EVERYONE)


class AbandonTable(Seating):
    def apply(self, game: Game, table: Table) -> None:
        table.emit(None, TableAbandoned(), to=EVERYONE)


class RunOut(Timeout):
    by_clock = True


def _duration(seconds: int) -> Text:
    """In the largest unit that divides it.

    >>> _duration(7200).en, _duration(90).ja
    ('2 hours', '90秒')
    """
    for size, en, ja in ((86400, "day", "日"), (3600, "hour", "時間"), (60, "minute", "分")):
        if seconds and not seconds % size:
            return Text(counted(seconds // size, en), f"{seconds // size}{ja}")
    return Text(counted(seconds, "second"), f"{seconds}秒")
