"""A character's figures (NS-B2), and its sheet for a virtual tabletop."""

from typing import Annotated

from hantei.kernel import ADVANCED, CocofoliaQuery, Query, Sheet, SheetParam, SheetStatus, find

from ..rules.abilities import Abilities, Figures, Overrides, figures_of
from ..rules.dice import Difficulty
from ..view import BattleView


class DerivedFigures(Query[Figures]):
    """Health, mind, initiative, move and evasion dice from the four abilities."""

    """算出値の計算: 4つの能力値から、体力、精神力、イニシアチブ、脚力、回避ダイスを求めます。"""

    rules = ("NS-B2",)

    abilities: Abilities
    """Karate, Neuron, Wazamae and Jitsu."""
    """能力値: カラテ、ニューロン、ワザマエ、ジツ。"""
    overrides: Annotated[Overrides | None, ADVANCED] = None
    """The figures that do not follow from them."""
    """数値の上書き: スキルや装備により、能力値どおりにならない数値。"""

    def answer(self) -> Figures:
        return figures_of(self.abilities, self.overrides or Overrides())


class Cocofolia(CocofoliaQuery[BattleView]):
    """A character as a Cocofolia sheet, with a chat palette of its attacks and its evasion."""

    """ココフォリアの駒: 攻撃と回避のチャットパレットを付けて、キャラクターを書き出します。"""

    def sheet(self, view: BattleView) -> Sheet:
        character = find(view.characters, self.character)
        abilities, figures = character.abilities, character.figures
        params = {
            "カラテ": abilities.karate,
            "ニューロン": abilities.neuron,
            "ワザマエ": abilities.wazamae,
            "ジツ": abilities.jitsu,
            "脚力": figures.move,
        }
        rolls = [
            (each.pool, each.difficulty, " ".join(each.label.ja.split())) for each in character.techniques
        ]
        rolls.append((figures.max_evasion_dice, Difficulty.NORMAL, "回避"))
        return Sheet(
            character.name,
            memo=character.team or "",
            initiative=figures.initiative,
            status=[
                SheetStatus("体力", character.health, figures.max_health),
                SheetStatus("精神力", character.mind, figures.max_mind),
                SheetStatus("回避ダイス", character.evasion_dice, figures.max_evasion_dice),
                SheetStatus("緊急回避ダイス", character.emergency_dice, 0),
            ],
            params=[SheetParam(label, str(value)) for label, value in params.items()],
            commands="\n".join(f"{dice}B6>={level.face} {label}" for dice, level, label in rolls if dice),
        )
