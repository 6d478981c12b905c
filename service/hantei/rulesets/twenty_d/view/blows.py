"""A check that waits for its target's defence."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterId, Model, StepId

from ..rules.blows import DefenceStep
from ..state.abilities import Ability


class OpposedCheck(Model):
    """A blow, or another check with a target, that has yet to be answered."""

    step: StepId
    character: CharacterId
    """Who made it."""
    """仕掛けた者: 判定したキャラクター。"""
    target: CharacterId
    """Who is to defend."""
    """相手: これから防御するキャラクター。"""
    achievement: int
    """What the defence has to answer."""
    """達成度: 仕掛けた者の達成度。"""
    blow: bool
    """Whether it deals damage if it hits."""
    """攻撃: 命中するとダメージを与えるかどうか。"""
    undefended_damage: int
    """What it deals if there is no defence."""
    """防御しない場合のダメージ: 防御しなかったときに受けるダメージ。"""
    defences: Annotated[list[Ability], Meta(title="Defending abilities")]
    """The abilities with which a PC may answer it."""
    """防御に使う能力: PC がこの判定に応じるときに使える能力。"""
    defence_needed: int
    """The least achievement of a defence that withstands it."""
    """必要な防御: これをしのぐのに必要な、防御の達成度。"""


def look_at_opposed_check(step: DefenceStep) -> OpposedCheck:
    recipe = step.recipe
    return OpposedCheck(
        step=step.id,
        character=step.attacker,
        target=step.target,
        achievement=step.achievement,
        blow=recipe is not None,
        undefended_damage=recipe.damage_at(step.achievement, step.damage) if recipe else 0,
        defences=recipe.defences if recipe else list(Ability),
        defence_needed=step.achievement + bool(recipe and recipe.ties_hit),
    )
