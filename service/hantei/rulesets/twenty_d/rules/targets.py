"""Whom a check can be aimed at, and when it is a blow (TD-R1)."""

from hantei.kernel import Text, invalid

from .. import refusals
from ..options import Options
from ..state.abilities import Ability
from ..state.blows import EXAMPLE_BLOW_RECIPE
from ..view import EnemyView, PcView, TwentyDView


def strikes_with(options: Options, ability: Ability) -> bool:
    """With no recipe for blows, melee and ranged are still taken for them, so that the refusal says why."""
    return ability in (options.blow_recipe_in_use or EXAMPLE_BLOW_RECIPE).attacks


def require_target(
    view: TwentyDView, attacker: PcView | EnemyView, target_id: str | None, *, blow: bool
) -> None:
    if target_id is None:
        return
    target = view.character(target_id)
    if target is attacker:
        raise refusals.OWN_TARGET(name=attacker.name)
    target.require_in_play()
    if blow and view.blow_recipe is None:
        raise refusals.NO_BLOW_RECIPE()
    if blow and isinstance(attacker, PcView) and isinstance(target, PcView) and not view.me.is_gm:
        raise refusals.GM_SENDS_INFIGHTING()
    for pending in view.opposed_checks:
        if pending.character == attacker.id:
            raise refusals.STILL_DEFENDING(name=view.character(pending.target).name)


def require_one_aim(target_id: str | None, difficulty: int | None) -> None:
    if target_id is not None and difficulty is not None:
        problem = Text("a check with a target goes against its defence", "相手を指定する場合は指定できません")
        raise invalid("difficulty", problem)
