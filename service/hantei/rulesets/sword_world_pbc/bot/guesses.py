"""Where a foe's figures are secret, the bot plans against a monster of the party's own level."""

from typing import Final

from msgspec.structs import replace

from ..rules.figures import AVERAGE_ROLL
from ..state.sheet import Abilities, Monster
from ..state.table import Condition
from ..view import CheckView, PbcView, PersonView

USUAL_BONUS: Final = 2


def with_guesses(view: PbcView) -> PbcView:
    masked = {who.id for who in view.characters if who.is_masked}
    if not masked:
        return view
    level = max((who.level for who in view.party()), default=1)
    return replace(
        view,
        characters=[_guessed(who, level) if who.is_masked else who for who in view.characters],
        checks=[_with_base_values(check, masked, level + USUAL_BONUS) for check in view.checks],
    )


def life_in_words(who: PersonView) -> str:
    """For a reason, which must not pass a guess off as known."""
    return "?" if who.is_masked else str(who.life_points)


def _guessed(who: PersonView, level: int) -> PersonView:
    total, points = level + USUAL_BONUS + AVERAGE_ROLL, 10 + 2 * level
    fixed = bool(who.monster and who.monster.fixed)
    return replace(
        who,
        level=level,
        monster=Monster(level, total, 6 + 2 * level, total, 3 + level, total, total, fixed),
        abilities=Abilities(0, 0, 0, 0, points, points),
        life_points=0 if who.condition in (Condition.DOWN, Condition.DEAD) else points,
        mental_points=points,
    )


def _with_base_values(check: CheckView, masked: set[str], base_value: int) -> CheckView:
    sides = [
        replace(side, base_value=base_value) if side.character in masked else side for side in check.sides
    ]
    return replace(check, sides=sides)
