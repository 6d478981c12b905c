"""The attacks that a character could make in its action, each from the best square that allows it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from msgspec.structs import replace

from hantei.kernel import find

from ..commands.attacks import AreaAttack, Attack
from ..commands.movement import Move
from ..rules.areas import Blast, blast_as_stated, blast_on_grid
from ..rules.attacks import bar_on, open_enemies, others_standing, reach_of
from ..rules.grid import Map, Square, ripples
from ..rules.pools import strikes_left
from ..rules.techniques import Area, Shape, Style
from ..view import BattleView, FighterView, TechniqueView
from .forecast import arsenal, power, weighed_damage

MOST_TARGETS: Final = 6
"""Of the enemies within a technique's reach, the weakest are considered."""
MOST_AREAS: Final = 40
"""How many ways of placing one technique's area are considered."""


class Hit(NamedTuple):
    victim: FighterView
    damage: int


class Plan(NamedTuple):
    move: Move | None
    strike: Attack | AreaAttack
    technique: TechniqueView
    strikes: int
    hits: list[Hit]
    target: FighterView | None
    """Whom the targeting restriction counts it against."""


class Planner:
    """No plan catches a team-mate, or targets a barred team."""

    def __init__(self, view: BattleView, step: str, actor: FighterView, squares: Sequence[Square]) -> None:
        """`squares` are where it could strike from, best first. There are none without a grid."""
        self.view, self.step, self.actor, self.squares = view, step, actor, squares
        self.action = view.open_action
        self.enemies = sorted(open_enemies(view, actor), key=lambda enemy: enemy.health)

    def plans(self, *, between_enemies: bool) -> Iterator[Plan]:
        """With `between_enemies`, an area may also be centred on a square where nobody stands."""
        begun, board = self.action.technique, self.view.map
        techniques = [each for each in self.actor.techniques if each.name == begun and power(each)]
        for technique in techniques if begun else arsenal(self.actor):
            if not board:
                yield from islice(self._as_stated(technique), MOST_TARGETS)
            elif technique.area:
                areas = islice(self._areas(board, technique, technique.area, between_enemies), MOST_AREAS)
                distinct: dict[object, Plan] = {}
                for plan in filter(None, areas):
                    distinct.setdefault(tuple((hit.victim.id, hit.damage) for hit in plan.hits), plan)
                yield from distinct.values()
            else:
                yield from islice(self._blows(board, technique), MOST_TARGETS)

    def _blows(self, board: Map, technique: TechniqueView) -> Iterator[Plan]:
        for enemy in self.enemies:
            if enemy.square and (square := next(self._reaching(board, technique, enemy.square), None)):
                yield self._blow(self._move_to(square), technique, enemy)

    def _areas(
        self, board: Map, technique: TechniqueView, area: Area, between_enemies: bool
    ) -> Iterator[Plan | None]:
        for square, aim, named in self._aims(board, technique, area, between_enemies):
            mover = replace(self.actor, square=square)
            blast = blast_on_grid(area, mover, others_standing(self.view, self.actor), board, aim, named)
            yield self._blast(self._move_to(square), technique, blast, named, None if named else aim)

    def _aims(
        self, board: Map, technique: TechniqueView, area: Area, between_enemies: bool
    ) -> Iterator[tuple[Square, Square, FighterView | None]]:
        """Where to stand, where to aim, and whom to name."""
        placed = {enemy.square: enemy for enemy in self.enemies if enemy.square}
        if area.shape is Shape.SWEEP:
            for square in self.squares:
                if near := [each for at, each in placed.items() if square.distance(at) <= area.radius]:
                    yield square, square, near[0]
            return
        # What a line catches depends on where it starts.
        tries = MOST_TARGETS if area.shape is Shape.LINE else 1
        for aim, enemy in placed.items():
            for square in islice(self._reaching(board, technique, aim), tries):
                yield square, aim, enemy
        if between_enemies and area.shape is not Shape.LINE:
            near_any = islice(ripples(placed, board.floor()), 1, min(area.radius, 2) + 1)
            for aim in (aim for ripple in near_any for aim in sorted(ripple)):
                if sum(aim.distance(at) <= area.radius for at in placed) > 1:
                    for square in islice(self._reaching(board, technique, aim), 1):
                        yield square, aim, None

    def _reaching(self, board: Map, technique: TechniqueView, aim: Square) -> Iterator[Square]:
        reach = reach_of(technique)
        for square in self.squares:
            if (not reach or square.distance(aim) <= reach) and board.in_sight(square, aim):
                yield square

    def _as_stated(self, technique: TechniqueView) -> Iterator[Plan]:
        """Without a grid, anyone is one move away, and an area catches those next to its middle."""
        actor, area = self.actor, technique.area
        sweeps = bool(area and area.shape is Shape.SWEEP)
        for enemy in self.enemies:
            move = None
            if (sweeps or technique.style is Style.MELEE) and enemy.id not in actor.adjacent:
                if not self.action.may_move:
                    continue
                move = Move(self.step, actor.id, adjacent=[enemy.id])
            if not area:
                yield self._blow(move, technique, enemy)
                continue
            beside = (move or actor).adjacent if sweeps else enemy.adjacent
            spreads = area.radius and area.shape is not Shape.LINE
            inside = [find(self.view.characters, each) for each in beside if spreads]
            if plan := self._blast(move, technique, blast_as_stated(area, actor, inside, enemy), enemy, None):
                yield plan

    def _move_to(self, square: Square) -> Move | None:
        return None if square == self.actor.square else Move(self.step, self.actor.id, square)

    def _strikes(self, technique: TechniqueView) -> int:
        return strikes_left(technique, self.action)

    def _blow(self, move: Move | None, technique: TechniqueView, enemy: FighterView) -> Plan:
        strike = Attack(self.step, self.actor.id, target=enemy.id, technique=technique.name)
        return Plan(
            move, strike, technique, self._strikes(technique), [Hit(enemy, weighed_damage(technique))], enemy
        )

    def _blast(
        self,
        move: Move | None,
        technique: TechniqueView,
        blast: Blast[FighterView],
        named: FighterView | None,
        aim: Square | None,
    ) -> Plan | None:
        actor, target = self.actor, blast.target()
        hits = [
            Hit(victim, weighed_damage(technique) + blast.added_damage(victim)) for victim in blast.victims
        ]
        if (
            not any(hit.damage for hit in hits)
            or any(victim.team == actor.team for victim in blast.victims)
            or (named and named not in blast.victims)
            or (target and bar_on(self.view, actor, target))
        ):
            return None
        strike = AreaAttack(
            self.step,
            actor.id,
            target=named.id if named else None,
            technique=technique.name,
            square=aim,
            caught=[] if self.view.map else [each.id for each in blast.victims if each is not named],
        )
        return Plan(move, strike, technique, self._strikes(technique), hits, target)
