"""Stepping the game back. The log keeps both the commands and their undoing, and chance does not rewind."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import refusals
from hantei.kernel.common_commands.referee import assign, withdraw
from hantei.kernel.records.model import Name, SeatId
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import Command
from hantei.kernel.requests.offer import Offer, between
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import EVERYONE, GM_SEAT
from hantei.kernel.state.table import UNDO_DEPTH, Table
from hantei.kernel.view import View


class Undone(Event):
    """Commands were undone."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name
    revisions: list[int]
    """The revisions whose commands no longer count, latest first."""

    def describe(self) -> Text:
        numbers = Text.listing(map(str, self.revisions))
        return Text(
            f"{self.name} undid revision {numbers.en}.",
            f"{self.name}がリビジョン {numbers.ja} の操作を巻き戻しました。",
        )


class Undo(Command[Game, View]):
    """Step back the latest commands. A player may take back one of their own that drew and showed nothing."""

    """直近の操作を巻き戻します。プレイヤーは、何も引かず何も公開していない自分の操作を1つ取り消せます。"""

    label = Text("Undo", "巻き戻す")
    aside = True
    undoable = False

    count: Annotated[int, Meta(ge=1, le=UNDO_DEPTH)] = 1
    """How many commands to step back."""
    """回数: 巻き戻す操作の数。"""

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        yield Offer(cls(), between("count", 1, max(view.table.undo_depth, 1) if view.me.is_gm else 1))

    def check(self, view: View) -> None:
        if not view.me.is_gm and (self.count > 1 or not view.table.can_take_back):
            raise refusals.CANNOT_TAKE_BACK()
        if self.count > view.table.undo_depth:
            raise refusals.NOTHING_TO_UNDO(depth=view.table.undo_depth, count=self.count)

    def steps_back(self) -> int:
        return self.count

    def apply(self, game: Game, table: Table) -> None:
        restored = table.past[-1].game
        exposed = _exposed_since(game, table)
        holders = {character.id: character.seat for character in game.cast()}
        still_open = {step.id for step in game.steps}
        for field in game.__struct_fields__:
            setattr(game, field, getattr(restored, field))
        for step in game.steps:
            if step.id not in still_open:
                step.id = table.new_id("step")
        undone = [past.revision + 1 for past in table.past]
        table.emit(None, Undone(table.actor.id, table.actor.name, undone), to=EVERYONE)
        if exposed:
            withdraw(game, table, exposed)
        _reseat_orphans(game, table, holders)


def _reseat_orphans(game: Game, table: Table, holders: dict[str, str]) -> None:
    """A character whose seat has been removed stays with whoever held it before the undo, or else the GM."""
    seats = {seat.id: seat for seat in table.state.seats}
    for character in game.cast():
        if character.seat not in seats:
            assign(game, table, character, seats[holders.get(character.id, GM_SEAT)])


def _exposed_since(game: Game, table: Table) -> set[str]:
    """The characters whose secrets someone new could see, at any time that an undo steps back over.

    A move that one of them had sealed must not come back, since it may have been read or worked out.
    Nor may the GM answer a sealed move, see it, undo, and answer it again.
    """
    state = table.state
    since, restored = table.past[-1]
    games = [each for each in (game, *(past.game for past in table.past)) if isinstance(each, Game)]
    played_by = {(character.id, character.seat) for each in games for character in each.cast()}
    reissued = [seat for seat, revision in state.reissued_at.items() if revision > since]
    assert isinstance(restored, Game)
    return {
        character.id
        for character in restored.cast()
        if max(state.exposed_at.get(character.id, 0), state.gm_revealed_at) > since
        or any(map(character.confides_in, reissued))
        or any(other == character.id and seat != character.seat for other, seat in played_by)
    }
