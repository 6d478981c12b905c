"""Bringing fighters to the table, and taking them off it (LW-B1, LW-1, LW-R4)."""

from collections.abc import Iterator
from typing import Any, Self

from msgspec import UNSET

from hantei.kernel import (
    EVERYONE,
    GM,
    Name,
    Offer,
    Revelation,
    StagedRemoval,
    Staging,
    Table,
    Text,
    localised,
)

from .. import refusals
from ..book.shelf import BOOKS, SHORT_NAMES, BookName, book_id
from ..events.books import TableBook
from ..events.characters import CharacterAdded, CharacterRemoved, HiddenFighterMade
from ..state import MAX_FIGHTERS, Fighter, LostWorlds
from ..view import FighterView, LostWorldsView
from .picks import book_pick


class FighterAdmission(Staging[LostWorlds, LostWorldsView]):
    limit = MAX_FIGHTERS

    def admit(self, game: LostWorlds, table: Table, fighter: Any) -> None:
        super().admit(game, table, fighter)
        if self.hidden:
            # An export holds the books whose ids are in the log, and cannot be replayed without this one.
            table.emit(
                None, HiddenFighterMade(fighter.id, fighter.name, TableBook.of(fighter.book_id)), to=GM
            )

    def enter(self, game: LostWorlds, table: Table, fighter: Fighter) -> None:
        _enter(game, table, fighter)


class AddCharacter(FighterAdmission):
    """Bring a fighter to the table, made from a book."""

    """ブックからキャラクターを作り、卓に加えます。"""

    label = Text("Add a fighter", "キャラクターを追加する")
    rules = ("LW-B1", "LW-1")

    name: Name
    book: BookName = SHORT_NAMES[0]

    def needs(self) -> list[str]:
        return [book_id(self.book)]

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        example = cls(f"{localised('Fighter', '戦士')} {len(view.characters) + 1}", seat=view.me.id)
        yield Offer(example, book_pick(view), view.seat_pick())

    def check(self, view: LostWorldsView) -> None:
        super().check(view)
        BOOKS[book_id(self.book)]

    def apply(self, game: LostWorlds, table: Table) -> None:
        self.admit(game, table, Fighter.from_book(*self.identity(table, self.name), book_id(self.book)))


class RevealCharacter(Revelation[LostWorlds, LostWorldsView]):
    """Bring a hidden fighter to the table, where they can be faced from the next fight on."""

    """非公開のキャラクターを卓に登場させます。次の戦闘から戦えます。"""

    rules = ("LW-R4",)
    limit = MAX_FIGHTERS

    def enter(self, game: LostWorlds, table: Table, fighter: Fighter) -> None:
        _enter(game, table, fighter)


class RemoveCharacter(StagedRemoval[LostWorlds, LostWorldsView]):
    """Take a fighter off the table, unless they are part of a fight that is on."""

    """キャラクターを卓から取り除きます。進行中の戦闘に加わっている間はできません。"""

    label = Text("Remove a fighter", "キャラクターを取り除く")

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        fight = view.fight
        if fight and not fight.over and fighter.id in (fight.lone, *(pair.opponent for pair in fight.pairs)):
            raise refusals.FIGHT_UNDER_WAY()

    def remove(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        game.fighters.remove(fighter)
        if game.latest_fight and fighter.id in game.latest_fight.everyone():
            game.latest_fight, game.last_exchange = None, UNSET
        table.emit(None, CharacterRemoved(fighter.id, fighter.name), to=EVERYONE)


def _enter(game: LostWorlds, table: Table, fighter: Fighter) -> None:
    game.fighters.append(fighter)
    table.emit("LW-B1", CharacterAdded(fighter.id, fighter.name, fighter.seat, fighter.book_id), to=EVERYONE)
