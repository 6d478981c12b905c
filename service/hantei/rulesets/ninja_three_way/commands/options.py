"""Changing the switches, which players should know of beforehand (NS-10)."""

from typing import Annotated

from hantei.kernel import EVERYONE, Name, OptionsChange, Table

from ..events.options import OptionsChanged
from ..options import (
    AUTO_LIFT,
    AUTO_SATSUBATSU,
    EVADABLE_COUNTERS,
    MIND_KNOCK_OUT,
    MULTIPLE_SIXES,
    RESPONSE_DICE,
    SPLIT_POOLS,
    TECHNIQUE_EFFECTS,
)
from ..state import Battle
from ..view import BattleView


class SetOptions(OptionsChange[Battle, BattleView]):
    """Change switches in front of everyone. One left out stays as it is."""

    """設定を全員に見える形で変更します。省略した項目は変わりません。"""

    rules = ("NS-7", "NS-8", "NS-10", "NS-B5", "NS-U5", "NS-U7")

    back_to_back: bool | None = None
    """Let adjacent team-mates give each other dice."""
    """背中を預ける: 隣接するチームメンバーどうしで、回避に使うダイスを渡せるようにします。"""
    counters: bool | None = None
    """Let an evasion that outdoes a melee attack deal 1 damage."""
    """カウンターカラテ: 回避の成功数が近接攻撃の成功数を上回ったとき、攻撃者に1ダメージを与えます。"""
    cut_short: bool | None = None
    """Let the NM end the battle early."""
    """イクサの切り上げ: NM がイクサを途中で終え、残り体力の割合で順位を決められるようにします。"""
    auto_lift: Annotated[bool | None, AUTO_LIFT] = None
    """Lift the targeting restriction as soon as two PCs are down."""
    """制限の自動解除: PC が2人戦闘不能になった時点で、ターゲット制限を解除します。"""
    objective: Name | None = None
    """What the teams are fighting for."""
    """目的: 各チームが奪い合うもの。"""
    split_pools: Annotated[bool | None, SPLIT_POOLS] = None
    response_dice: Annotated[bool | None, RESPONSE_DICE] = None
    multiple_sixes: Annotated[bool | None, MULTIPLE_SIXES] = None
    technique_effects: Annotated[bool | None, TECHNIQUE_EFFECTS] = None
    evadable_counters: Annotated[bool | None, EVADABLE_COUNTERS] = None
    auto_satsubatsu: Annotated[bool | None, AUTO_SATSUBATSU] = None
    mind_knock_out: Annotated[bool | None, MIND_KNOCK_OUT] = None

    def apply(self, game: Battle, table: Table) -> None:
        before, game.options = game.options, self.applied_to(game.options)
        rule = "NS-10" if game.options.cut_short != before.cut_short else None
        table.emit(rule, OptionsChanged(game.options), to=EVERYONE)
