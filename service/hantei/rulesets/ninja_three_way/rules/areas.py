"""Who is inside an area attack, and what each takes (NS-4 to NS-6)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..state import CharacterKind, Fighter
from ..view import FighterView
from .area_target import Caught, Verdict, judge_area
from .grid import Map, Square, line
from .techniques import Area, Shape

# The same geometry answers `check` from the view and `apply` from the state.
F = TypeVar("F", Fighter, FighterView)


@dataclass(frozen=True)
class Blast(Generic[F]):
    """One area attack, as aimed."""

    area: Area
    attacker: F
    victims: list[F]
    centre: F | None
    singled_out: F | None
    covers: Callable[[Square], bool]

    def added_damage(self, victim: F) -> int:
        at_centre = self.area.centre_damage if victim is self.centre else 0
        return at_centre + (self.area.added_damage if victim is self.singled_out else 0)

    def added_effect(self, victim: F) -> str | None:
        return self.area.added_effect if victim is self.singled_out else None

    def verdict(self) -> Verdict:
        return judge_area(
            Caught(
                victim.name,
                boss=victim.kind is not CharacterKind.MINION,
                enemy=victim.team != self.attacker.team,
                on_centre=victim is self.centre,
                effect=int(victim is self.singled_out),
            )
            for victim in self.victims
        )

    def target(self) -> F | None:
        name = self.verdict().target
        return next((victim for victim in self.victims if victim.name == name), None)


def blast_on_grid(
    area: Area, attacker: F, everyone: Sequence[F], board: Map, aim: Square, named: F | None
) -> Blast[F]:
    """The area's victims by their squares. A wall between them and where it spreads from shields them."""
    assert attacker.square
    origin = attacker.square if area.shape is Shape.SWEEP else aim
    path = line(attacker.square, aim)

    def covers(square: Square) -> bool:
        if area.shape is Shape.LINE:
            return square in path
        return origin.distance(square) <= area.radius and board.in_sight(origin, square)

    inside = [each for each in everyone if each.square and covers(each.square)]
    centre = next((each for each in inside if each.square == aim), None)
    return _blast(area, attacker, inside, centre, named, covers)


def blast_as_stated(area: Area, attacker: F, inside: Sequence[F], named: F | None) -> Blast[F]:
    """Without a grid, the character aimed at is inside the area, and is on a burst's centre."""
    stated: list[F] = [named] if named else []
    stated += [each for each in inside if each is not named]
    return _blast(area, attacker, stated, named, named, covers=lambda _: False)


def _blast(
    area: Area,
    attacker: F,
    inside: Sequence[F],
    centre: F | None,
    named: F | None,
    covers: Callable[[Square], bool],
) -> Blast[F]:
    victims = [
        each
        for each in inside
        if each is not attacker and not each.down and not (area.spares_team and each.team == attacker.team)
    ]
    return Blast(
        area,
        attacker,
        victims,
        centre if area.shape is Shape.BURST else None,
        named if area.singles_out else None,
        covers,
    )
