"""Turns, and their order (TD-R2)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    MAX_CHARACTERS,
    CharacterCommand,
    CharacterId,
    GmAside,
    Offer,
    Table,
    Text,
    invalid,
    some_of,
)

from .. import refusals
from ..events.turns import TurnOrderSet, TurnPassed
from ..rules.turns import finish_turn
from ..state.table import TwentyD
from ..view import EnemyView, PcView, TwentyDView


class EndTurn(CharacterCommand[TwentyD, TwentyDView]):
    """Pass a character's turn without acting. An action ends the turn by itself."""

    """行動せずに手番を終えます。行動した場合は、自動で手番が終わります。"""

    label = Text("Pass the turn", "手番をパスする")
    rules = ("TD-R2",)
    gm_may = True

    def verify(self, view: TwentyDView, character: PcView | EnemyView) -> None:
        view.require_combat()
        character.require_able()
        view.require_turn(character)
        if character.id in view.acted:
            raise refusals.ALREADY_ACTED(name=character.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        character = game.character(self.character)
        table.emit("TD-R2", TurnPassed(character.id, character.name), to=EVERYONE)
        finish_turn(game, table, character)


class SetTurnOrder(GmAside[TwentyD, TwentyDView]):
    """Give this combat, or the next, an order of turns. Those who are not named follow."""

    """この戦闘(平時なら次の戦闘)の行動順を決めます。指定しなかった者は、そのあとに続きます。"""

    label = Text("Set the order of turns", "行動順を決める")
    rules = ("TD-R2",)

    characters: Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS)]
    """Who goes first, in order. With none, the option `turnOrder` decides again."""
    """行動順: 先に行動する者から順に並べます。空にすると、卓の設定どおりに戻ります。"""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        cast = [(each.id, each.name) for each in view.cast()]
        yield Offer(cls(view.turn_order or [each for each, _ in cast]), some_of("characters", cast))

    def check(self, view: TwentyDView) -> None:
        for place, character in enumerate(map(view.character, self.characters)):
            if character.id in self.characters[:place]:
                twice = Text(f"{character.name} is listed twice", f"{character.name}が重複しています")
                raise invalid(f"characters[{place}]", twice)

    def apply(self, game: TwentyD, table: Table) -> None:
        game.gm_order, game.turn = list(self.characters), None
        names = [game.character(each).name for each in self.characters]
        table.emit("TD-R2", TurnOrderSet(list(self.characters), names), to=EVERYONE)
