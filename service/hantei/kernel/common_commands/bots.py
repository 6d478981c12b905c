"""Handing a seat to the computer, and whether it may advise the others."""

from hantei.kernel import refusals
from hantei.kernel.common_commands.seating import SeatEvent, Seating
from hantei.kernel.records.model import SeatId
from hantei.kernel.records.text import Text
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import EVERYONE, PLAYING, BotLevel
from hantei.kernel.state.table import Table
from hantei.kernel.view import View


class BotSet(SeatEvent):
    """A seat was handed to the computer, or taken back."""

    bot_level: BotLevel | None
    """How well the computer plays it; null once a person does."""

    def describe(self) -> Text:
        if self.bot_level:
            return self.say(
                "The computer plays for {name} ({bot_level}).",
                "{name}はコンピューターが担当します({bot_level})。",
            )
        return self.say(
            "The computer no longer plays for {name}.", "コンピューターは{name}の担当をやめました。"
        )


class SuggestionsSet(Event):
    """The GM allowed or forbade suggestions."""

    suggestions_allowed: bool
    """Whether seats can now ask for them."""

    def describe(self) -> Text:
        if self.suggestions_allowed:
            return Text("Suggestions are on.", "ヒントを使えるようにしました。")
        return Text("Suggestions are off.", "ヒントを使えないようにしました。")


class SetBot(Seating):
    roles = PLAYING

    seat: SeatId
    level: BotLevel | None

    def check(self, view: View) -> None:
        if not view.me.is_gm and self.seat != view.me.id:
            raise refusals.ROLE_NOT_ALLOWED(role=view.me.role)
        if all(seat.id != self.seat for seat in view.table.seats):
            raise refusals.UNKNOWN_SEAT(id=self.seat)
        view.playing_seat(self.seat)

    def apply(self, game: Game, table: Table) -> None:
        seat = table.state.seat(self.seat)
        seat.bot = self.level
        table.emit(None, BotSet(seat.id, seat.name, self.level), to=EVERYONE)


class SetSuggestions(Seating):
    allowed: bool

    def apply(self, game: Game, table: Table) -> None:
        table.state.suggestions = self.allowed
        table.emit(None, SuggestionsSet(self.allowed), to=EVERYONE)
