"""A character as a Cocofolia sheet."""

from hantei.kernel import CocofoliaQuery, Sheet, SheetParam, SheetStatus

from ..files.cocofolia import FIGURES_SHOWN
from ..rules.arithmetic.cooldown import COOLDOWN_CELLS
from ..rules.arithmetic.gauges import IDEA_CELLS, MAX_CORRUPTION
from ..state.abilities import Ability
from ..view import EnemyView, PcView, TwentyDView


class Cocofolia(CocofoliaQuery[TwentyDView]):
    """A PC or an enemy to paste into Cocofolia. An enemy has figures only once the GM has shown them."""

    """ココフォリアの駒: PC や敵を貼り付け用の形にします。敵のデータは、GM が公開したあとだけ含まれます。"""

    rules = ("TD-B1",)

    def sheet(self, view: TwentyDView) -> Sheet:
        character = view.character(self.character)
        return _pc_sheet(view, character) if isinstance(character, PcView) else _enemy_sheet(character)


def _pc_sheet(view: TwentyDView, pc: PcView) -> Sheet:
    return Sheet(
        name=pc.name,
        memo="\n".join(effect.label.ja for effect in view.effects if effect.id in pc.effects),
        status=[
            SheetStatus("アクティブ", pc.active, pc.life),
            SheetStatus("疲労", pc.fatigued, pc.life),
            SheetStatus("負傷", pc.wounded, pc.life),
            SheetStatus("ブースター", pc.boosters, view.booster_max),
            SheetStatus("戦闘発想力", pc.idea_gauge, IDEA_CELLS),
            SheetStatus("悪徳", pc.vice_gauge, MAX_CORRUPTION),
            SheetStatus("クールダウン", pc.cooldown or 0, COOLDOWN_CELLS),
        ],
        params=[
            *(SheetParam(ability.label.ja, str(pc.stars[ability])) for ability in Ability),
            SheetParam("重傷点", str(pc.serious_wound_point)),
            SheetParam("反社Lv", str(pc.antisocial_level)),
            SheetParam("悪名Lv", str(pc.infamy_level)),
        ],
        commands="1D6 アドレナリンチャレンジ\n1D6 クールダウンチャレンジ\n1D6 読書チェック",
    )


def _enemy_sheet(enemy: EnemyView) -> Sheet:
    sheet = Sheet(enemy.name, commands="S1D6 スタンス")
    if enemy.shown and (figures := enemy.figures):
        sheet.memo = FIGURES_SHOWN
        sheet.status = [
            SheetStatus("活力", figures.vigor, figures.max_vigor),
            SheetStatus("流星", figures.meteors, 0),
        ]
        sheet.params = [
            SheetParam("スター", str(figures.stars)),
            SheetParam("達成ボーナス", str(figures.bonus)),
        ]
    return sheet
