"""Putting a character somewhere, and who is then adjacent (NS-B4, NS-U4)."""

from itertools import islice, takewhile

from hantei.kernel import EVERYONE, Table

from ..events.harm import KnockedBack
from ..events.movement import Moved
from ..state import Battle, Fighter, Team
from .grid import Square


def starting_square(game: Battle, team: Team | None, wanted: Square | None) -> Square | None:
    """The free square nearest to the one wanted, or else to a team's own edge, or else to the middle."""
    if not game.map:
        return None
    right, bottom = game.map.width - 2, game.map.height - 2
    x, y = game.map.width // 2, game.map.height // 2
    if team:
        homes = [(1, 1), (right, 1), (x, bottom), (1, bottom), (right, bottom), (x, 1), (1, y), (right, y)]
        x, y = homes[game.teams.index(team) % len(homes)]
    return (wanted or Square(x, y)).nearest(game.map.floor() - {fighter.square for fighter in game.fighters})


def put(
    game: Battle, table: Table, mover: Fighter, square: Square | None, adjacent: list[str], *, placed: bool
) -> None:
    _stand(game, mover, square, adjacent)
    near = [other for other in game.fighters if mover.is_beside(other)]
    moved = Moved(
        mover.id, mover.name, placed, square, [each.id for each in near], [each.name for each in near]
    )
    table.emit("NS-B4", moved, to=EVERYONE)


def knock_back(game: Battle, table: Table, victim: Fighter, source: Fighter, squares: int) -> None:
    """NS-U4: it stops short of a wall, the edge or anyone else. Without a grid, it ends next to nobody."""
    square = victim.square
    if game.map and square and source.square:
        free = game.map.floor() - {fighter.square for fighter in game.fighters}
        path = [square, *takewhile(free.__contains__, islice(square.beyond(source.square), squares))]
        square, squares = path[-1], len(path) - 1
    _stand(game, victim, square, [])
    table.emit("NS-U4", KnockedBack(victim.id, victim.name, squares, square), to=EVERYONE)


def _stand(game: Battle, mover: Fighter, square: Square | None, adjacent: list[str]) -> None:
    mover.square, mover.beside = square, list(dict.fromkeys(adjacent))
    for other in game.fighters:
        other.beside = [each for each in other.beside if each != mover.id]
        if other.id in adjacent:
            other.beside.append(mover.id)
