"""Which of those inside an area the attack is held to target (NS-4 to NS-6)."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Name, Term, labelled


class Caught(Model):
    """Someone inside an area."""

    name: Name
    boss: Annotated[bool, Meta(title="Boss-class")] = True
    """Whether they are boss-class, as every PC is."""
    """ボス級: ボス級かどうか。PC は常にボス級です。"""
    enemy: bool = True
    """False for the attacker's team-mates."""
    """敵: 攻撃者のチームメンバーならオフにします。"""
    on_centre: bool = False
    """Whether the attack is centred on their square."""
    """中心点にいる: 攻撃の中心点のマスにいるかどうか。"""
    effect: Annotated[int, Meta(title="Strength of effect", ge=0, le=999)] = 0
    """How strong an effect they take, on any scale: damage will do."""
    """効果の強さ: 受ける効果の大きさ。比べられればよいので、ダメージの値でかまいません。"""


class Basis(Term):
    """Why an area attack has the target that it has, or has none."""

    CENTRE = labelled("on the centre square", "中心点にいる")
    STRONGER_EFFECT = labelled("takes the stronger effect", "より強い効果を受ける")
    ONLY_BOSS = labelled("the only boss-class enemy", "唯一のボス級の敵")
    EQUAL_EFFECT = labelled("equal effects", "効果に差がない")
    NO_BOSS = labelled("no boss-class enemy", "ボス級の敵がいない")


class Verdict(Model):
    """Whom an area attack targets."""

    """ターゲットの判定: 範囲攻撃が誰をターゲットにしたことになるか。"""

    target: Name | None
    """The target's name, or null if the attack targets nobody."""
    """ターゲット: ターゲットの名前。誰もターゲットにならなければ空です。"""
    basis: Basis
    """The test that picked the target, or that left the attack with none."""
    """根拠: ターゲットの有無を決めた条件。"""
    rule: str
    """The id of the rule that decides it."""
    """ルール: 判定に使ったルールの ID。"""


def judge_area(caught: Iterable[Caught]) -> Verdict:
    """The centre square decides first, then the stronger effect, then being the only boss-class enemy."""
    bosses = [each for each in caught if each.boss and each.enemy]
    if not bosses:
        return Verdict(None, Basis.NO_BOSS, "NS-4")
    alone = len(bosses) == 1
    if centre := next((boss for boss in bosses if boss.on_centre), None):
        return Verdict(centre.name, Basis.CENTRE, "NS-4" if alone else "NS-6")
    if alone:
        return Verdict(bosses[0].name, Basis.ONLY_BOSS, "NS-4")
    worst_hit, runner_up, *_ = sorted(bosses, key=lambda boss: -boss.effect)
    if worst_hit.effect > runner_up.effect:
        return Verdict(worst_hit.name, Basis.STRONGER_EFFECT, "NS-6")
    return Verdict(None, Basis.EQUAL_EFFECT, "NS-5")
