"""Whom a move can touch at all: the limits on throws and grabs (LW-2.1), and point-blank moves (LW-5.3)."""

from typing import Final

from hantei.kernel import Term, labelled

from ..book.format import Book
from ..book.limits import Limits
from ..book.moves import Move, MoveKind, Range
from ..state import Fighter

USUAL_THROW_LIMITS: Final = Limits(humanoid_only=True, min_height=3, max_height=5, max_weight=18)


class Obstacle(Term):
    """Why a fighter cannot be thrown or grabbed."""

    NOT_HUMANOID = labelled("not humanoid", "人型ではない")
    TOO_SHORT = labelled("too short", "身長が低すぎる")
    TOO_TALL = labelled("too tall", "身長が高すぎる")
    TOO_HEAVY = labelled("too heavy", "体重が重すぎる")


def obstacles(limits: Limits, *, humanoid: bool, height: int, weight: int) -> list[Obstacle]:
    found = {
        Obstacle.NOT_HUMANOID: limits.humanoid_only and not humanoid,
        Obstacle.TOO_SHORT: limits.min_height is not None and height < limits.min_height,
        Obstacle.TOO_TALL: limits.max_height is not None and height > limits.max_height,
        Obstacle.TOO_HEAVY: limits.max_weight is not None and weight > limits.max_weight,
    }
    return [obstacle for obstacle, stands in found.items() if stands]


def throw_limits(book: Book) -> Limits:
    return book.throw_limits or USUAL_THROW_LIMITS


def limits_of(book: Book, hold: Move) -> Limits | None:
    """LW-2.1: a throw has limits and a grab has none, unless the move or its book says otherwise."""
    return hold.limits or (throw_limits(book) if hold.kind is MoveKind.THROW else book.grab_limits)


def within_limits(fighter: Fighter, move: Move, target: Fighter) -> bool:
    if not move.is_hold:
        return True
    limits = limits_of(fighter.book, move)
    return limits is None or not obstacles(
        limits, humanoid=target.book.humanoid, height=target.height, weight=target.weight
    )


def reaches(fighter: Fighter, move: Move, target: Fighter, apart: Range) -> bool:
    """A move may be made, or re-judged into, without being one that this opponent can suffer from."""
    near_enough = apart is Range.POINT_BLANK or not move.point_blank_only
    return near_enough and within_limits(fighter, move, target)
