"""Whom an area attack would catch and target (NS-4 to NS-6)."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import CharacterId, Model, Name, Query, SessionQuery, Text, invalid

from .. import refusals
from ..rules.area_target import Caught, Verdict, judge_area
from ..rules.attacks import check_area, open_enemies, technique_named
from ..rules.grid import Square
from ..rules.pools import damage_dealt, damage_taken
from ..state import CharacterIds
from ..view import BattleView
from .base import check_distinct


class AreaTarget(Query[Verdict]):
    """Whom a described area attack targets."""

    """範囲攻撃のターゲット: 入力した状況で、範囲攻撃のターゲットが誰になるかを判定します。"""

    rules = ("NS-4", "NS-5", "NS-6")

    caught: Annotated[list[Caught], Meta(title="Inside the area", max_length=100)]
    """Everyone inside the area."""
    """範囲内の相手: 効果範囲に入る全員。"""

    def answer(self) -> Verdict:
        check_distinct("caught", [each.name for each in self.caught])
        on_centre = [place for place, each in enumerate(self.caught) if each.on_centre]
        if len(on_centre) > 1:
            problem = Text("a square holds one character", "中心のマスにいられるのは1人だけです")
            raise invalid(f"caught[{on_centre[1]}].onCentre", problem)
        return judge_area(self.caught)


class Victim(Model):
    """Someone that an area would catch."""

    id: CharacterId
    name: Name
    damage: int
    """What a hit would take."""
    """ダメージ: 命中した場合に失う体力。"""
    added_effect: Name | None
    """What else they would suffer."""
    """追加効果: 命中した場合に受ける、ダメージ以外の効果。"""


class AreaPreview(Model):
    """What an area attack would do."""

    """範囲攻撃の見込み: その範囲攻撃をした場合に起こること。"""

    victims: list[Victim]
    """Everyone that it would catch."""
    """範囲内の相手: 効果範囲に入る全員。"""
    verdict: Verdict
    """Whom it would target."""
    """ターゲットの判定: 誰をターゲットにしたことになるか。"""
    squares: Annotated[list[Square], Meta(title="Squares covered")]
    """The floor that it would cover, column by column; empty without a grid."""
    """効果範囲のマス: 効果範囲に入る、壁以外のマス。グリッドを使わない卓では空です。"""


class PreviewArea(SessionQuery[BattleView, AreaPreview]):
    """Whom an area attack would catch and target. A forbidden aim is refused, with the reason."""

    """範囲攻撃の確認: 誰が効果範囲に入り、ターゲットになるかを調べます。狙えなければ理由を返します。"""

    rules = ("NS-4", "NS-5", "NS-6")
    cost = 5

    character: CharacterId
    technique: Name
    """The name of one of its techniques that has an area."""
    """攻撃手段: 効果範囲のある攻撃手段の名前。"""
    target: CharacterId | None = None
    """The character aimed at."""
    """狙う相手: 範囲攻撃で狙うキャラクター。"""
    square: Square | None = None
    """On a grid, the square aimed at, if it is not that character's."""
    """狙うマス: グリッド使用時、キャラクターではなくマスを狙う場合に指定します。"""
    caught: Annotated[CharacterIds, Meta(title="Also inside the area")] = []
    """Without a grid, who else is inside the area."""
    """範囲内の相手: グリッドを使わない卓で、狙う相手のほかに効果範囲に入る全員。"""

    @classmethod
    def examples(cls, view: BattleView) -> Iterable[Self]:
        return [
            cls(attacker.id, technique.name, target.id)
            for attacker in view.characters
            for technique in attacker.techniques
            if technique.area
            for target in open_enemies(view, attacker)[:1]
        ]

    def answer(self, view: BattleView) -> AreaPreview:
        attacker = view.known(self.character)
        technique = technique_named(attacker.techniques, self.technique)
        if not technique.area:
            raise refusals.NOT_AN_AREA_TECHNIQUE(technique=technique.label)
        blast = check_area(view, attacker, technique, self.target, self.square, self.caught)
        damage = damage_dealt(attacker, technique)
        victims = [
            Victim(
                each.id,
                each.name,
                damage_taken(each, damage + blast.added_damage(each)),
                blast.added_effect(each),
            )
            for each in blast.victims
        ]
        floor = view.map.floor() if view.map else ()
        return AreaPreview(victims, blast.verdict(), sorted(filter(blast.covers, floor)))
