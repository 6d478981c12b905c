"""How a table wants its blows resolved (TD-R1). The base rules' own way is not in our document."""

from typing import Annotated

from msgspec import Meta, field

from .abilities import MAX_ACHIEVEMENT, Abilities, Ability
from .names import Named
from .recipe import EXAMPLE_RECIPE


class BlowRecipe(Named):
    """A blow hits if its achievement beats the defence's, and the margin gives its damage."""

    attacks: Annotated[Abilities, Meta(title="Attacking abilities")] = field(
        default_factory=lambda: [Ability.MELEE, Ability.RANGED]
    )
    """The abilities whose check is a blow when it has a target. Melee and ranged if left out."""
    """攻撃に使う能力: 相手を指定した判定が攻撃になる能力。省略すると【白兵戦】と【飛び道具】です。"""
    defences: Annotated[Abilities, Meta(title="Defending abilities")] = field(
        default_factory=lambda: [Ability.MELEE, Ability.ATHLETICS]
    )
    """The abilities with which a PC may defend. Melee and athletics if left out; if empty, PCs do not."""
    """防御に使う能力: PC が防御に使える能力。省略すると【白兵戦】と【運動】で、空なら防御しません。"""
    enemies_defend: bool = True
    """Whether an enemy defends by its stance. If not, its defence is 0."""
    """敵も防御する: 敵がスタンスを振って防御するかどうか。しなければ、防御は0です。"""
    ties_hit: bool = False
    """Whether a blow that equals the defence hits."""
    """同値で命中: 達成度が防御と同じ攻撃を命中とするかどうか。"""
    damage: Annotated[int, Meta(ge=0, le=99), Meta(title="Base damage")] = 0
    """What every hit deals besides."""
    """基本のダメージ: 差分値にかかわらず、命中するたびに与えるダメージ。"""
    margin_per_damage: Annotated[int, Meta(ge=1, le=99)] = 1
    """How much of the margin makes 1 damage. The rest is dropped."""
    """ダメージ1点あたりの差分値: 差分値をこの数で割り、端数を切り捨ててダメージに加えます。"""
    max_damage: Annotated[int, Meta(ge=0, le=MAX_ACHIEVEMENT), Meta(title="Most damage")] = MAX_ACHIEVEMENT
    """The most that one blow deals, with all that is added to it."""
    """ダメージの上限: 修正を含めて、1回の攻撃で与えるダメージの上限。"""

    def hits(self, margin: int) -> bool:
        return margin > 0 or (margin == 0 and self.ties_hit)

    def damage_at(self, margin: int, added: int = 0) -> int:
        if not self.hits(margin):
            return 0
        return min(max(self.damage + margin // self.margin_per_damage + added, 0), self.max_damage)


EXAMPLE_BLOW_RECIPE = BlowRecipe(
    damage=1, margin_per_damage=2, name=EXAMPLE_RECIPE.name, name_ja=EXAMPLE_RECIPE.name_ja
)
