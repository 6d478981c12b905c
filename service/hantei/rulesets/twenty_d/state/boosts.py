"""What effects and boosters add to a check. The base rules' figures are the table's to enter (TD-R3)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, Term, Text, labelled

from .abilities import Abilities, Modifier
from .statuses import Status

MAX_EXTRA_DICE = 50
"""In one check, from all of its effects and boosters."""

Amount = Annotated[int, Meta(ge=0, le=99)]


class Occasion(Term):
    """The checks that an effect is for: ANY, only a BLOW, or only a DEFENCE against one."""

    ANY = labelled("any check", "すべての判定")
    BLOW = labelled("a blow", "攻撃")
    DEFENCE = labelled("a defence", "防御")


class Boost(Model):
    achievement: Modifier = 0
    """Added to the achievement."""
    """達成度: 達成度に加える値。"""
    dice: Annotated[int, Meta(ge=0, le=MAX_EXTRA_DICE), Meta(title="Extra dice")] = 0
    """Dice rolled beside the active ones. They succeed and tire as those do."""
    """追加のダイス: アクティブダイスに加えて振る数。サクセスも疲労も、同じように数えます。"""
    relief: Amount = 0
    """Taken off the check's fatigue."""
    """疲労軽減: 判定で受ける疲労から引く数。"""
    damage: Modifier = 0
    """Added to the damage of a blow that hits."""
    """ダメージ: 命中した攻撃のダメージに加える値。"""

    def add(self, other: "Boost", times: int = 1) -> None:
        self.achievement += other.achievement * times
        self.dice = min(self.dice + other.dice * times, MAX_EXTRA_DICE)
        self.relief += other.relief * times
        self.damage += other.damage * times

    def parts(self) -> list[Text]:
        return signed_parts(
            (Text("achievement", "達成度"), self.achievement),
            (Text("dice", "ダイス"), self.dice),
            (Text("relief", "疲労軽減"), self.relief),
            (Text("damage", "ダメージ"), self.damage),
        )


class BoosterUse(Boost):
    """What each booster that is spent on a check adds to it."""

    most: Annotated[Amount, Meta(title="Most boosters")] = 99
    """How many one check can take."""
    """1回の上限: 1回の判定に使えるブースターの数。"""


class EffectUse(Boost):
    """What an effect adds to a check, and what that costs."""

    abilities: Abilities = []
    """The abilities whose checks it is for; if none is named, the one that unlocks it."""
    """対象の能力: この効果を使える判定の能力。省略すると、アンロックに使う能力だけです。"""
    occasion: Occasion = Occasion.ANY
    """Whether it is only for blows, or only for defences."""
    """使える場面: 攻撃や防御のときに限るかどうか。"""
    passive: bool = False
    """Whether it counts in every such check without being named. It then has no cost."""
    """常時効果: 宣言しなくても常に働くかどうか。常時効果にコストは付けられません。"""
    booster_cost: Amount = 0
    """Boosters paid before the roll."""
    """ブースターのコスト: 振る前に支払うブースター。"""
    fatigue_cost: Amount = 0
    """Fatigue paid before the roll."""
    """疲労のコスト: 振る前に支払う疲労。"""
    wound_cost: Amount = 0
    """Wounds paid before the roll."""
    """負傷のコスト: 振る前に支払う負傷。"""
    inflicts: Annotated[Status | None, ADVANCED] = None
    """A status for the check's target, if the blow hits or the opposed check is won."""
    """与える状態: 攻撃が命中するか対抗判定に勝ったとき、相手に与える状態。"""

    def costs(self) -> list[Text]:
        return signed_parts(
            (Text("boosters", "ブースター"), -self.booster_cost),
            (Text("fatigue", "疲労"), self.fatigue_cost),
            (Text("wounds", "負傷"), self.wound_cost),
        )


def signed_parts(*amounts: tuple[Text, int]) -> list[Text]:
    """As in `achievement +2`, for each that is not 0."""
    return [Text(f"{what.en} {by:+}", f"{what.ja}{by:+}") for what, by in amounts if by]


EXAMPLE_BOOSTER_USE = BoosterUse(achievement=2, most=3)
