"""Losing and regaining life, and the death check (PBC-B9)."""

from hantei.kernel import EVERYONE, Event, Table

from ..events.combat import ConditionChanged, DamageTaken, DeathCheckCalled, Healed
from ..state.sheet import MAX_POINTS, Ability
from ..state.table import Condition, Pbc, Person
from . import figures
from .checks import CheckKind, Trial, side_for


class DeathCheckStep(Trial):
    """Cancelled, it spares the character, who stays down."""

    kind = CheckKind.DEATH

    def concluded(self, game: Pbc, table: Table, success: bool) -> None:
        if not success:
            who = game.character(self.actor.character)
            who.dead = True
            table.emit("PBC-B9", ConditionChanged(who.id, who.name, Condition.DEAD), to=EVERYONE)


def wound(game: Pbc, table: Table, who: Person, damage: int, reduction: int, rule: str) -> None:
    """PBC-B6: damage stops at 0."""
    left = max(who.life_points - max(damage - reduction, 0), -MAX_POINTS)
    taken = DamageTaken(who.id, who.name, damage, reduction, who.life_points - left, left)
    if left < who.life_points:
        set_life(game, table, who, left, rule, taken)
    else:
        table.emit(rule, taken, to=EVERYONE)


def heal(game: Pbc, table: Table, who: Person, amount: int) -> None:
    if not who.dead:
        points = min(who.life_points + amount, who.abilities.life)
        set_life(
            game, table, who, points, "PBC-B8", Healed(who.id, who.name, points - who.life_points, points)
        )


def set_life(game: Pbc, table: Table, who: Person, points: int, rule: str | None, cause: Event) -> None:
    """A fall to 0 or less calls for a death check. One that is already pending follows the new figure."""
    condition, fell = who.condition, points < who.life_points
    who.life_points, who.dead = points, who.dead and points <= 0
    table.emit(rule, cause, to=EVERYONE)
    _tell_condition(table, who, condition)
    target_value = game.options.death_check_base - points
    pending = next((step for step in game.steps_of(DeathCheckStep) if step.actor.character == who.id), None)
    if pending and points > 0:
        game.steps.remove(pending)
        pending.cancel(game, table)
    elif pending:
        pending.target_value = target_value
    elif fell and points <= 0 and game.running and not (who.dead or who.draft):
        footing = figures.with_level(who, Ability.LIFE)
        table.emit(
            "PBC-B9", DeathCheckCalled(who.id, who.name, footing.base_value, target_value), to=EVERYONE
        )
        side = side_for(who, footing)
        DeathCheckStep(table.new_id("step"), actor=side, target_value=target_value).begin(game, table)


def set_mental(table: Table, who: Person, points: int, rule: str | None, cause: Event) -> None:
    condition, who.mental_points = who.condition, points
    table.emit(rule, cause, to=EVERYONE)
    _tell_condition(table, who, condition)


def _tell_condition(table: Table, who: Person, before: Condition) -> None:
    if who.condition is not before:
        table.emit("PBC-B9", ConditionChanged(who.id, who.name, who.condition), to=EVERYONE)
