"""Where a character may stand, and who is then adjacent (NS-B4)."""

from hantei.kernel import EVERYONE, Table, Text, find, invalid

from .. import refusals
from ..events.movement import Moved
from ..state import Battle, Fighter, Team
from ..view import BattleView, FighterView
from .grid import Square


def check_free(view: BattleView, square: Square, comer: FighterView | None = None) -> None:
    if not view.map:
        raise refusals.NO_GRID()
    if not view.map.is_floor(square):
        raise refusals.NOT_FLOOR(square=square)
    for other in view.characters:
        if other.square == square and other is not comer:
            raise refusals.SQUARE_TAKEN(name=other.name, square=square)


def check_position(view: BattleView, mover: FighterView, square: Square | None, adjacent: list[str]) -> None:
    if square:
        check_free(view, square, mover)
    if view.map and adjacent:
        raise invalid(
            "adjacent", Text("on a grid, the squares decide it", "グリッド使用時は位置から自動で決まります")
        )
    if view.map and not square:
        raise invalid("square", Text("on a grid, a square is needed", "グリッド使用時はマスの指定が必要です"))
    for other in adjacent:
        if find(view.characters, other) is mover:
            raise invalid("adjacent", Text("nobody is adjacent to themselves", "自分自身は指定できません"))


def starting_square(game: Battle, team: Team | None) -> Square | None:
    """The free square nearest to a team's own edge of the map, or to the middle for the NM's side."""
    if not game.map:
        return None
    right, bottom = game.map.width - 2, game.map.height - 2
    x, y = game.map.width // 2, game.map.height // 2
    if team:
        homes = [(1, 1), (right, 1), (x, bottom), (1, bottom), (right, bottom), (x, 1), (1, y), (right, y)]
        x, y = homes[game.teams.index(team) % len(homes)]
    return Square(x, y).nearest(game.map.floor() - {fighter.square for fighter in game.fighters})


def put(
    game: Battle, table: Table, mover: Fighter, square: Square | None, adjacent: list[str], *, placed: bool
) -> None:
    mover.square, mover.beside = square, list(dict.fromkeys(adjacent))
    for other in game.fighters:
        other.beside = [each for each in other.beside if each != mover.id]
        if other.id in adjacent:
            other.beside.append(mover.id)
    near = [other for other in game.fighters if mover.is_beside(other)]
    moved = Moved(
        mover.id, mover.name, placed, square, [each.id for each in near], [each.name for each in near]
    )
    table.emit("NS-B4", moved, to=EVERYONE)
