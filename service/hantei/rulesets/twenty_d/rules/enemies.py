"""An enemy acts by stance, and pays for everything in vigor (TD-8, TD-10)."""

from hantei.kernel import EVERYONE, Table, modifier_to

from ..events.base import reaches
from ..events.checks import CheckModified
from ..events.enemies import EnemyActed, StanceRolled, VigorChanged
from ..state.enemies import Enemy
from ..state.statuses import Status, StatusFigure
from ..state.table import TwentyD
from .arithmetic.stance import rate_enemy


def status_modifier(statuses: list[Status], *, defending: bool = False) -> int:
    """TD-R4: what statuses add to any achievement, an enemy's or a PC's."""
    defence = modifier_to(statuses, StatusFigure.DEFENCE) if defending else 0
    return modifier_to(statuses, StatusFigure.ACHIEVEMENT) + defence


def act_by_stance(
    game: TwentyD, table: Table, enemy: Enemy, difficulty: int | None = None, *, defending: bool = False
) -> EnemyActed:
    """Roll the stance and pay for it. Returns what everyone is told: its keepers alone are told how."""
    if modifier := status_modifier(enemy.statuses, defending=defending):
        table.emit("TD-R4", CheckModified(enemy.id, enemy.name, modifier), to=EVERYONE)
    table.reveal()
    roll = table.chance.die()
    rating = rate_enemy(
        enemy.stars,
        roll,
        vigor=enemy.vigor,
        meteors=enemy.meteors,
        bonus=enemy.bonus + modifier,
        keep_last_meteor=game.options.keep_last_meteor,
    )
    vigor_before = enemy.vigor
    enemy.change_vigor(rating.rate.vigor_change)
    enemy.meteors -= rating.rate.meteor_cost
    rolled = StanceRolled(
        character=enemy.id,
        name=enemy.name,
        roll=roll,
        rolled_stance=rating.rolled_stance,
        stance=rating.stance,
        successes=rating.successes,
        capped=rating.capped,
        vigor_change=enemy.vigor - vigor_before,
        meteor_cost=rating.rate.meteor_cost,
        vigor=enemy.vigor,
        meteors=enemy.meteors,
    )
    held_back = rating.capped or rating.stance is not rating.rolled_stance
    table.emit("TD-10.3" if held_back else "TD-10.2", rolled, to=enemy.keepers)
    success = reaches(rating.achievement, difficulty)
    acted = EnemyActed(enemy.id, enemy.name, rating.achievement, difficulty, success, rating.stance)
    table.emit("TD-10.1", acted, to=EVERYONE)
    return acted


def move_vigor(table: Table, enemy: Enemy, by: int) -> None:
    """TD-8: vigor stands for an enemy's wounds and fatigue alike. Even if it stands, players learn of it."""
    table.reveal()
    before = enemy.vigor
    enemy.change_vigor(by)
    table.emit("TD-8", VigorChanged(enemy.id, enemy.name, before, enemy.vigor), to=enemy.keepers)
