"""Moving on without someone who does not answer. `engine/timeouts.py` makes their move."""

from collections.abc import Iterator
from typing import ClassVar, Self

from hantei.kernel import refusals
from hantei.kernel.records.model import CharacterId, Name, SeatId, StepId
from hantei.kernel.records.term import Term, labelled
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import Command
from hantei.kernel.requests.offer import Offer, one_of
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Game, Wait
from hantei.kernel.state.seats import GM_ONLY
from hantei.kernel.view import View


class OnTimeout(Term):
    """What is done for someone whose time is up: the default move, the computer's, or a forfeit."""

    DEFAULT = labelled("the default move", "既定の行動")
    BOT = labelled("the computer's move", "コンピューターの代打ち")
    FORFEIT = labelled("a forfeit", "不戦敗")


class TimedOut(Event):
    """Someone's time was up. What was done for them follows, and shows no more than their own move would."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name
    """The character's name, or else the seat's."""
    timed_out_character: CharacterId | None
    """The character that was awaited, if one was."""
    step: StepId
    on_timeout: OnTimeout
    """What was done."""
    by_clock: bool
    """Whether the clock ran out, where otherwise the GM called time."""

    def describe(self) -> Text:
        if self.by_clock:
            return self.say("{name} ran out of time: {on_timeout}.", "{name}は時間切れです({on_timeout})。")
        return self.say(
            "Time was called on {name}: {on_timeout}.", "{name}は時間切れとされました({on_timeout})。"
        )


class Timeout(Command[Game, View]):
    roles = GM_ONLY
    aside = True
    by_clock: ClassVar[bool]

    step: StepId
    character: CharacterId | None = None
    """The character that is awaited. It can be left out if the step awaits only one."""
    """キャラクター: 応答を待っているキャラクター。1人だけなら省略できます。"""
    on_timeout: OnTimeout = OnTimeout.DEFAULT
    """What to do for them."""
    """時間切れの扱い: 代わりに行うこと。"""

    def check(self, view: View) -> None:
        self.wait(view)
        if self.on_timeout is OnTimeout.FORFEIT and not view.table.can_forfeit:
            raise refusals.NO_FORFEIT()

    def is_for(self, step: str, character: str | None) -> bool:
        return step == self.step and self.character in (character, None)

    def wait(self, view: View) -> Wait:
        meant = [wait for wait in _needed(view) if wait.step == self.step]
        if not meant:
            raise refusals.STEP_NOT_OPEN(id=self.step)
        for wait in meant:
            if wait.character == self.character or (self.character is None and len(meant) == 1):
                return wait
        raise refusals.WHOSE_TIMEOUT(id=self.step, among=Text.listing(str(wait.character) for wait in meant))


class TimeOut(Timeout):
    """Call time on someone who is awaited, and move on as a clock would."""

    """応答待ちの相手を時間切れにして、時計と同じように進めます。"""

    label = Text("Call time", "時間切れにする")
    by_clock = False

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        pick = one_of("on_timeout", OnTimeout.options())
        for step, character in dict.fromkeys((wait.step, wait.character) for wait in _needed(view)):
            yield Offer(cls(step, character), pick)


def _needed(view: View) -> list[Wait]:
    return [wait for wait in view.table.waiting_for if not wait.optional]
