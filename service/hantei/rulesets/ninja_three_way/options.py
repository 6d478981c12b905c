"""The switches of a three-way battle."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Name, Text

AUTO_LIFT = Meta(title="Automatic lifting")


class Options(Model):
    """A table's switches, which everyone sees."""

    grid: bool = True
    """Keep the map here. Without it, the table states who is adjacent and who is inside an area."""
    """グリッド: マップをこの卓で管理します。オフなら、誰が隣接し誰が効果範囲に入るかを申告します。"""
    back_to_back: bool = True
    """Let adjacent team-mates give each other dice to evade with (NS-8)."""
    """背中を預ける: 隣接するチームメンバーどうしで、回避に使うダイスを渡せるようにします。"""
    counters: bool = True
    """Let an evasion that outdoes a melee attack deal 1 damage (NS-B5)."""
    """カウンターカラテ: 回避の成功数が近接攻撃の成功数を上回ったとき、攻撃者に1ダメージを与えます。"""
    cut_short: bool = False
    """Let the NM end the battle early and rank the teams by health (NS-9, NS-10)."""
    """イクサの切り上げ: NM がイクサを途中で終え、残り体力の割合で順位を決められるようにします。"""
    auto_lift: Annotated[bool, AUTO_LIFT] = False
    """Lift the targeting restriction as soon as two PCs are down (NS-7)."""
    """制限の自動解除: PC が2人戦闘不能になった時点で、ターゲット制限を解除します。"""
    objective: Name | None = None
    """What the teams are fighting for."""
    """目的: 各チームが奪い合うもの。"""


SWITCHES = {
    "back_to_back": Text("back to back", "背中を預ける"),
    "counters": Text("counters", "カウンターカラテ"),
    "cut_short": Text("cutting the battle short", "イクサの切り上げ"),
    "auto_lift": Text("automatic lifting", "制限の自動解除"),
}
