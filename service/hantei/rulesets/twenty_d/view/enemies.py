"""An enemy, as one seat may know it."""

from hantei.kernel import CharacterId, CharacterView, Model

from .. import refusals
from ..rules.psychological_warfare import ResistStep
from ..state.abilities import Bonus, StarCount
from ..state.enemies import Enemy, Meteors, Nerve
from ..state.pcs import Condition
from ..state.table import TwentyD


class EnemyFigures(Model):
    """An enemy's numbers. Stars and bonus hide with the rest: a capped achievement would betray its vigor."""

    stars: StarCount
    bonus: Bonus
    vigor: int
    """The vigor (活力) that it has left."""
    max_vigor: int
    """Its vigor when unhurt."""
    meteors: Meteors
    may_faint: bool
    """Whether the GM may make it faint."""


class Pressure(Model):
    """Psychological warfare that has yet to be resisted."""

    character: CharacterId
    """The PC who waged it."""
    achievement: int
    """Their achievement."""


class EnemyView(CharacterView):
    """An enemy, or another NPC."""

    condition: Condition
    """Whether it can still fight."""
    nerve: Nerve
    """When psychological warfare can reach it."""
    shown: bool
    """Whether everyone sees its figures."""
    resisting: Pressure | None
    """The psychological warfare that it has to answer."""
    figures: EnemyFigures | None
    """For the GM and the seat that plays it, and for everyone once shown."""

    def require_in_play(self) -> None:
        if self.condition is Condition.DEAD:
            raise refusals.ENEMY_DEAD(name=self.name)

    def require_able(self) -> None:
        self.require_in_play()
        if self.condition is not Condition.ABLE:
            raise refusals.ENEMY_OUT_OF_THE_FIGHT(name=self.name)


def look_at_enemy(game: TwentyD, enemy: Enemy, seat_id: str) -> EnemyView:
    steps = (step for step in game.steps_of(ResistStep) if step.target == enemy.id)
    return EnemyView(
        id=enemy.id,
        name=enemy.name,
        seat=enemy.seat,
        condition=enemy.condition,
        nerve=enemy.nerve,
        shown=enemy.shown,
        resisting=next((Pressure(step.attacker, step.achievement) for step in steps), None),
        figures=_figures(enemy) if enemy.is_known_to(seat_id) else None,
    )


def _figures(enemy: Enemy) -> EnemyFigures:
    return EnemyFigures(
        enemy.stars, enemy.bonus, enemy.vigor, enemy.max_vigor, enemy.meteors, enemy.may_faint
    )
