"""Where everyone is, on our grid or on the table's own map (NS-B4)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, Self

from hantei.kernel import EVERYONE, GmAside, Offer, Table, Text, find, invalid, one_of, some_of

from .. import refusals
from ..events.movement import MapSet
from ..rules.attacks import open_enemies, others_standing
from ..rules.grid import Map, Square, ripples
from ..rules.movement import put
from ..rules.positions import check_free, check_position
from ..rules.rolling import require_free_of
from ..rules.statuses import ROOTING
from ..state import Battle, CharacterIds, CharacterKind
from ..view import BattleView, FighterView
from .base import ActionCommand, SetupCommand
from .choices import as_options, as_target

NOBODY_STATED: Final = some_of("adjacent", ())
"""On a grid the squares decide who is adjacent, so there is nobody to pick."""


class Move(ActionCommand):
    """Move, once in an action and before attacking: to a square, or without a grid next to those named."""

    """手番に1回、攻撃の前に移動します。マスか、グリッドを使わない卓では隣接する相手を指定します。"""

    label = Text("Move", "移動する")
    rules = ("NS-B2", "NS-B4")

    square: Square | None = None
    """On a grid, where to."""
    """マス: グリッド使用時の移動先。"""
    adjacent: CharacterIds = []
    """Without a grid, everyone who is adjacent afterwards."""
    """隣接する相手: グリッドを使わない卓で、その位置で隣接する全員。"""

    @classmethod
    def offer(cls, view: BattleView, step: str, actor: FighterView) -> Offer[Self]:
        action = view.open_action
        require_free_of(actor, *ROOTING)
        if not action.may_move:
            raise refusals.MOVE_SPENT(name=actor.name)
        enemies = open_enemies(view, actor)
        quarry = [enemy for enemy in enemies if enemy.kind is CharacterKind.PC] or enemies
        if view.map and actor.square:
            nearest = _closing_in(view.map, actor.square, action.reachable, quarry)
            squares = [(square, str(square)) for square in action.reachable]
            return Offer(cls(step, actor.id, nearest), one_of("square", squares), NOBODY_STATED)
        weakest = sorted(quarry, key=lambda enemy: enemy.health)[:1]
        return Offer(
            cls(step, actor.id, adjacent=[enemy.id for enemy in weakest]),
            some_of("adjacent", (as_target(view.options, each) for each in others_standing(view, actor))),
        )

    def verify(self, view: BattleView, mover: FighterView) -> None:
        require_free_of(mover, *ROOTING)
        if not view.open_action.may_move:
            raise refusals.MOVE_SPENT(name=mover.name)
        check_position(view, mover, self.square, self.adjacent)
        if self.square and self.square not in view.open_action.reachable:
            raise refusals.TOO_FAR(name=mover.name, square=self.square, move=mover.figures.move)

    def option_check(self, view: BattleView, field: str) -> Callable[[Square], None] | None:
        """Only squares in reach are offered."""
        mover = find(view.characters, self.character)
        return partial(check_free, view, comer=mover) if field == "square" else None

    def apply(self, game: Battle, table: Table) -> None:
        game.open_action.may_move = False
        put(game, table, game.fighter(self.character), self.square, self.adjacent, placed=False)


class Place(SetupCommand):
    """Put a character anywhere, for set-up or a skill's effect. In battle, only the NM can."""

    """準備やスキルの効果のために、キャラクターを好きな位置に置きます。イクサ中は NM だけが行えます。"""

    label = Text("Place a character", "キャラクターを配置する")
    rules = ("NS-B4",)

    square: Square | None = None
    """On a grid, any free square."""
    """マス: グリッド使用時の配置先。"""
    adjacent: CharacterIds = []
    """Without a grid, everyone who is adjacent afterwards."""
    """隣接する相手: グリッドを使わない卓で、その位置で隣接する全員。"""

    @classmethod
    def offer(cls, view: BattleView, character: FighterView) -> Offer[Self]:
        if view.map:
            return Offer(cls(character.id, character.square), NOBODY_STATED)
        others = as_options(other for other in view.characters if other is not character)
        return Offer(cls(character.id, adjacent=character.adjacent), some_of("adjacent", others))

    def verify(self, view: BattleView, character: FighterView) -> None:
        super().verify(view, character)
        check_position(view, character, self.square, self.adjacent)

    def apply(self, game: Battle, table: Table) -> None:
        put(game, table, game.fighter(self.character), self.square, self.adjacent, placed=True)


class SetMap(GmAside[Battle, BattleView]):
    """Redraw the map. Everyone must still be on its floor."""

    """マップを描き直します。キャラクターが壁の中やマップの外に出る変更はできません。"""

    label = Text("Set the map", "マップを設定する")
    rules = ("NS-B4",)

    map: Map
    """The whole new map. A wall left out of it is gone."""
    """マップ: 設定後のマップ全体。ここにない壁はなくなります。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(view.map or Map()))

    def check(self, view: BattleView) -> None:
        if not view.map:
            raise refusals.NO_GRID()
        for place, wall in enumerate(self.map.walls):
            if not self.map.holds(wall):
                raise invalid(
                    f"map.walls[{place}]", Text(f"{wall} is off the map", f"{wall} はマップの外です")
                )
        for character in view.characters:
            if character.square and not self.map.is_floor(character.square):
                raise refusals.SQUARE_TAKEN(name=character.name, square=character.square)

    def apply(self, game: Battle, table: Table) -> None:
        game.map = Map(self.map.width, self.map.height, sorted(set(self.map.walls)))
        table.emit("NS-B4", MapSet(game.map), to=EVERYONE)


def _closing_in(board: Map, start: Square, reachable: list[Square], quarry: list[FighterView]) -> Square:
    """Of the squares in reach, one with the shortest walk left to any of the quarry."""
    for ripple in ripples((enemy.square for enemy in quarry if enemy.square), board.floor()):
        if closest := ripple.intersection(reachable):
            return start.nearest(closest)
    return start
