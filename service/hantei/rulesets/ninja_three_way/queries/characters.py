"""A character's figures (NS-B2), and its sheet for a virtual tabletop."""

from typing import Annotated

from hantei.kernel import ADVANCED, CocofoliaQuery, Query, Sheet, find

from ..cocofolia import sheet_of
from ..rules.abilities import Abilities, Figures, Overrides, check_abilities, figures_of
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
        check_abilities(self.abilities, "abilities")
        return figures_of(self.abilities, self.overrides or Overrides())


class Cocofolia(CocofoliaQuery[BattleView]):
    """A character as a Cocofolia sheet, with a chat palette of its attacks and its evasion."""

    """ココフォリアの駒: 攻撃と回避のチャットパレットを付けて、キャラクターを書き出します。"""

    def sheet(self, view: BattleView) -> Sheet:
        return sheet_of(find(view.characters, self.character), view.options)
