"""A check with a target: the wait for its defence, and what comes of it (TD-R1).

The target's own seat answers, even an enemy's, since the die of its stance is as secret as its figures.
"""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, Step, Table, Wait, status_with

from ..events.blows import BlowResolved, OpposedCheckLapsed, OpposedCheckResolved, TargetChosen
from ..state.blows import EXAMPLE_BLOW_RECIPE, BlowRecipe
from ..state.enemies import Enemy
from ..state.pcs import Condition, Pc
from ..state.statuses import STATUSES, Status, StatusEffect
from ..state.table import TwentyD
from .life import harm

DEFEND = "defend"


class DefenceStep(Step[TwentyD]):
    """Cancelling it leaves the target untouched, and the attacker's costs and turn spent."""

    attacker: str
    target: str
    achievement: int
    recipe: BlowRecipe | None
    """For a blow, the recipe as it stood then. None for a check that is only opposed."""
    damage: int = 0
    """What effects, boosters and statuses add."""
    inflicts: list[Status] = []

    def awaits(self, game: TwentyD) -> Iterator[Wait]:
        yield self.wait_for(game.character(self.target), DEFEND)

    def resolve(self, game: TwentyD, table: Table, defence: int | None) -> None:
        """No defence counts as 0."""
        game.steps.remove(self)
        attacker, target = game.character(self.attacker), game.character(self.target)
        sides = attacker.id, attacker.name, target.id, target.name
        if not target.in_play:
            table.emit("TD-R1", OpposedCheckLapsed(*sides), to=EVERYONE)
            return
        contest = *sides, self.achievement, defence or 0, defence is not None
        margin, damage = self.achievement - (defence or 0), 0
        if self.recipe:
            won, damage = self.recipe.hits(margin), self.recipe.damage_at(margin, self.damage)
            by_example = self.recipe == EXAMPLE_BLOW_RECIPE
            table.emit("TD-R1", BlowResolved(*contest, won, damage, by_example), to=EVERYONE)
        else:
            won = margin > 0
            table.emit("TD-R1", OpposedCheckResolved(*contest, won), to=EVERYONE)
        if isinstance(attacker, Enemy) and (action := attacker.latest_action) and action.target == target.id:
            action.won, action.damage = won, damage
        if damage:
            harm(table, target, damage)
        for status in self.inflicts if won and target.in_play else ():
            STATUSES.add(game, table, target, status, "TD-R3")


def take_aim(game: TwentyD, table: Table, attacker: Pc | Enemy, target_id: str, *, blow: bool) -> None:
    target = game.character(target_id)
    table.emit("TD-R1", TargetChosen(attacker.id, attacker.name, target.id, target.name, blow), to=EVERYONE)


def can_defend(
    condition: Condition, statuses: list[Status], recipe: BlowRecipe | None, *, is_enemy: bool
) -> bool:
    if condition is not Condition.ABLE:
        return False
    if recipe is None:
        return True
    allowed = recipe.enemies_defend if is_enemy else bool(recipe.defences)
    return allowed and not status_with(statuses, StatusEffect.CANNOT_EVADE)


def resolve_an_undefended_check(game: TwentyD, table: Table) -> bool:
    """Nobody is waited for who has no answer to give. Returns whether there was such a check."""
    for step in game.steps_of(DefenceStep):
        target = game.character(step.target)
        if not can_defend(target.condition, target.statuses, step.recipe, is_enemy=isinstance(target, Enemy)):
            step.resolve(game, table, None)
            return True
    return False
