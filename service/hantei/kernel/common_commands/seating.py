"""Changes of seating, and a session's beginning and end. Each is journalled, and none can be undone."""

from hantei.kernel import refusals
from hantei.kernel.common_commands.referee import withdraw_seat
from hantei.kernel.records.model import Name, SeatId
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import Command
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import ANYONE, EVERYONE, GM_ONLY, BotLevel, Custody, Role
from hantei.kernel.state.table import Status, Table
from hantei.kernel.view import View


class SessionOpened(Event):
    """The session began."""

    test: bool
    """Whether it is a test session, whose chance its creator can foresee."""

    def describe(self) -> Text:
        if self.test:
            return Text("A test session is open.", "テストセッションを開始しました。")
        return Text("The session is open.", "セッションを開始しました。")


class SessionCopied(Event):
    """The session was imported or forked from another. The events before this one are that session's."""

    original: str
    """The id of the session that it came from."""

    def describe(self) -> Text:
        return Text(
            f"This session goes on from a copy of session {self.original}.",
            f"セッション {self.original} の複製から続けます。",
        )


class SessionClosed(Event):
    """The session ended, and its secrets can be exported."""

    def describe(self) -> Text:
        return Text("The session is closed.", "セッションを終了しました。")


class SeatEvent(Event):
    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name


class SeatAdded(SeatEvent):
    """Someone joined the table."""

    role: Role
    """What they joined as."""

    def describe(self) -> Text:
        if self.role is Role.SPECTATOR:
            return Text(f"{self.name} is watching.", f"{self.name}が見学に加わりました。")
        return Text(f"{self.name} took a seat.", f"{self.name}が席に着きました。")


class SeatRemoved(SeatEvent):
    """The GM removed a seat that had no character. Its id is never used again."""

    def describe(self) -> Text:
        return Text(f"{self.name}'s seat was removed.", f"{self.name}の席が削除されました。")


class TokenRotated(SeatEvent):
    """A seat replaced its token with one that only it knows."""

    def describe(self) -> Text:
        return Text(f"{self.name} rotated their token.", f"{self.name}が自分のトークンを更新しました。")


class TokenReissued(SeatEvent):
    """The GM or a backend issued a new token for a seat, and can now see what that seat sees."""

    def describe(self) -> Text:
        return Text(f"{self.name}'s token was reissued.", f"{self.name}のトークンが再発行されました。")


class TokenRevoked(SeatEvent):
    """A seat's token no longer works."""

    def describe(self) -> Text:
        return Text(f"{self.name}'s token was revoked.", f"{self.name}のトークンが無効になりました。")


class Seating(Command[Game, View]):
    roles = GM_ONLY
    aside = True
    undoable = False


class AddSeat(Seating):
    name: Name
    role: Role
    bot: BotLevel | None = None

    def check(self, view: View) -> None:
        if self.bot and self.role is Role.SPECTATOR:
            raise refusals.invalid("bot", Text("a spectator makes no moves", "見学者は行動しません"))

    def apply(self, game: Game, table: Table) -> None:
        seat = table.add_seat(self.name, self.role)
        seat.bot = self.bot
        table.emit(None, SeatAdded(seat.id, seat.name, seat.role), to=EVERYONE)


class RemoveSeat(Seating):
    """Its secret rolls go unrevealed. An undo finds another seat for a character that it once had."""

    seat: SeatId

    def apply(self, game: Game, table: Table) -> None:
        state = table.state
        seat = state.seat(self.seat)
        if seat.is_gm:
            raise refusals.SEAT_IS_THE_GMS()
        if seat.id in {each.seat for each in game.cast()} | {wait.seat for wait in game.waiting_for()}:
            raise refusals.SEAT_NOT_EMPTY(name=seat.name)
        state.seats.remove(seat)
        state.secret_rolls = [roll for roll in state.secret_rolls if roll.seat != seat.id]
        state.reissued_at.pop(seat.id, None)
        table.emit(None, SeatRemoved(seat.id, seat.name), to=EVERYONE)


class LabelSeat(Seating):
    """A backend's label is in the envelope alone, where no other seat and no export can show it."""

    seat: SeatId

    def apply(self, game: Game, table: Table) -> None:
        table.state.seat(self.seat)


class TokenChange(Seating):
    """A closed session can still be read, so its tokens can still be changed."""

    after_closing = True


class RotateToken(TokenChange):
    roles = ANYONE

    def apply(self, game: Game, table: Table) -> None:
        table.actor.custody = Custody.ROTATED
        table.emit(None, TokenRotated(table.actor.id, table.actor.name), to=EVERYONE)


class ReissueToken(TokenChange):
    seat: SeatId

    def apply(self, game: Game, table: Table) -> None:
        seat = table.state.seat(self.seat)
        seat.custody = Custody.ISSUED
        hand_over(game, table, TokenReissued(seat.id, seat.name))


class RevokeToken(TokenChange):
    roles = ANYONE

    seat: SeatId

    def check(self, view: View) -> None:
        if not view.me.is_gm and self.seat != view.me.id:
            raise refusals.ROLE_NOT_ALLOWED(role=view.me.role)

    def apply(self, game: Game, table: Table) -> None:
        seat = table.state.seat(self.seat)
        seat.custody = Custody.REVOKED
        table.emit(None, TokenRevoked(seat.id, seat.name), to=EVERYONE)


class Close(Seating):
    def apply(self, game: Game, table: Table) -> None:
        table.state.status = Status.CLOSED
        table.emit(None, SessionClosed(), to=EVERYONE)


def hand_over(game: Game, table: Table, told: SeatEvent) -> None:
    """Someone new can see what a seat sees. Everyone is told, and no undo brings back what it had sealed."""
    table.state.reissued_at[told.seat] = table.state.revision
    table.emit(None, told, to=EVERYONE)
    withdraw_seat(game, table, told.seat)
