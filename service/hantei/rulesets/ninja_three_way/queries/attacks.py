"""Whom a character can attack (NS-2, NS-3, NS-B4)."""

from collections.abc import Iterable, Iterator
from typing import Self

from hantei.kernel import CharacterId, Model, Name, SessionQuery

from ..rules.attacks import can_aim
from ..rules.techniques import Technique
from ..view import BattleView, FighterView


class TechniqueTargets(Model):
    """Whom one technique can be aimed at."""

    name: Name
    targets: list[CharacterId]
    """The enemies that the restriction, adjacency, range and sight all allow; for an aid, the friends."""
    """狙える敵: ターゲット制限、隣接、射程、射線の条件をすべて満たす敵。支援では味方です。"""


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
        attacker = view.known(self.character)
        return Targets(
            [
                TechniqueTargets(each.name, list(_targets(view, attacker, each)))
                for each in attacker.techniques
            ]
        )


def _targets(view: BattleView, attacker: FighterView, technique: Technique) -> Iterator[str]:
    for other in [] if attacker.down else view.characters:
        is_friend = other.team == attacker.team
        if is_friend == bool(technique.aid) and can_aim(view, attacker, technique, other.id):
            yield other.id
