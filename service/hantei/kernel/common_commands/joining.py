"""Invitations, and those who take them up. A code is in the envelope alone, and never in a command."""

from hantei.kernel import refusals
from hantei.kernel.common_commands.bots import SetBot
from hantei.kernel.common_commands.seating import AddSeat, SeatEvent, Seating, TokenChange, hand_over
from hantei.kernel.records.model import Name, SeatId
from hantei.kernel.records.text import Text
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import GM_SEAT, Custody, Role
from hantei.kernel.state.table import Table
from hantei.kernel.view import View


class SeatTakenOver(SeatEvent):
    """Someone took a seat by invitation, and can now see what that seat sees. Its earlier token is dead."""

    former_name: Name
    """What the seat was called until then."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} took over {self.former_name}'s seat by invitation.",
            f"{self.name}が招待コードで{self.former_name}の席を引き継ぎました。",
        )


class CreateInvitation(Seating):
    """It shows nobody anything, so the table is told only when it is used."""

    seat: SeatId | None

    def check(self, view: View) -> None:
        if self.seat == GM_SEAT:
            raise refusals.SEAT_IS_THE_GMS()

    def apply(self, game: Game, table: Table) -> None:
        if self.seat:
            table.state.seat(self.seat)


class RevokeInvitation(TokenChange):
    def apply(self, game: Game, table: Table) -> None:
        pass


class JoinAtNewSeat(Seating):
    """Joins are journalled as the GM's commands, since it is the GM's invitation that allows them."""

    name: Name
    role: Role

    def apply(self, game: Game, table: Table) -> None:
        AddSeat(self.name, self.role).apply(game, table)
        table.state.seats[-1].custody = Custody.JOINED


class JoinAtSeat(Seating):
    """The host may be the one who joins, so this does all that a reissue does."""

    seat: SeatId
    name: Name

    def apply(self, game: Game, table: Table) -> None:
        seat = table.state.seat(self.seat)
        told = SeatTakenOver(seat.id, self.name, seat.name)
        seat.name, seat.custody = self.name, Custody.JOINED
        hand_over(game, table, told)
        if seat.bot:
            SetBot(seat.id, None).apply(game, table)
