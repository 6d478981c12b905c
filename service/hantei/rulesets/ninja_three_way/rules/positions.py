"""Where a character may stand (NS-B4)."""

from hantei.kernel import Text, find, invalid

from .. import refusals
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
