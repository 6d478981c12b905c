"""Whom a character can attack (NS-2, NS-3, NS-B4)."""

from collections.abc import Iterable, Iterator
from typing import Self

from hantei.kernel import CharacterId, Model, Name, Refused, SessionQuery, find

from ..rules.attacks import check_aim, check_area, others_standing
from ..rules.techniques import Technique
from ..view import BattleView, FighterView


class TechniqueTargets(Model):
    """Whom one technique can be aimed at."""

    name: Name
    targets: list[CharacterId]
    """The enemies that the restriction, adjacency, range and sight all allow."""
    """狙える敵: ターゲット制限、隣接、射程、射線の条件をすべて満たす敵。"""


class Targets(Model):
    """A character's legal targets."""

    """狙える敵: キャラクターがターゲットにできる敵。"""

    techniques: list[TechniqueTargets]
    """Each of its techniques, with whom that can be aimed at."""
    """攻撃手段: 攻撃手段ごとの、狙える敵の一覧。"""


class LegalTargets(SessionQuery[BattleView, Targets]):
    """Whom a character could aim each technique at from where it stands, in its action or out of it."""

    """狙える敵の確認: いまの位置から各攻撃手段で狙える敵を調べます。手番以外でも使えます。"""

    rules = ("NS-2", "NS-3", "NS-B4")
    cost = 30

    character: CharacterId

    @classmethod
    def examples(cls, view: BattleView) -> Iterable[Self]:
        return [cls(character.id) for character in view.characters]

    def answer(self, view: BattleView) -> Targets:
        attacker = find(view.characters, self.character)
        return Targets(
            [
                TechniqueTargets(each.name, list(_targets(view, attacker, each)))
                for each in attacker.techniques
            ]
        )


def _targets(view: BattleView, attacker: FighterView, technique: Technique) -> Iterator[str]:
    for enemy in others_standing(view, attacker):
        if attacker.down or enemy.team == attacker.team:
            continue
        try:
            if technique.area:
                check_area(view, attacker, technique, enemy.id, None, ())
            else:
                check_aim(view, attacker, technique, enemy.id)
        except Refused:
            continue
        yield enemy.id
