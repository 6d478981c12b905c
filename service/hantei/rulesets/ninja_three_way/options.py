"""The switches of a three-way battle."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Name, Text, in_japanese


def _switch(title: str, description: str, japanese: str) -> Meta:
    """The words that an option and its field in `set-options` share."""
    return Meta(title=title, description=description, extra=in_japanese(japanese).extra)


AUTO_LIFT = Meta(title="Automatic lifting")
SPLIT_POOLS = _switch(
    "Split pools",
    "Share one pool among a technique's strikes (NS-U1, unconfirmed).",
    "ダイスの分割: 複数回の攻撃で、1つの判定ダイスを分け合います(未確認のルール)。",
)
RESPONSE_DICE = _switch(
    "Response dice",
    "Let characters spend response dice on any roll (NS-U2, unconfirmed).",
    "即応ダイス: どの判定にも即応ダイスを足せるようにします(未確認のルール)。",
)
MULTIPLE_SIXES = _switch(
    "Multiple sixes",
    "Allow the difficulties that need two or three 6s (NS-U3, unconfirmed).",
    "6が複数必要な難易度: 6が2個または3個必要な難易度を使えるようにします(未確認のルール)。",
)
TECHNIQUE_EFFECTS = _switch(
    "Technique effects",
    "Allow techniques that have a harm or an aid (NS-U4, unconfirmed).",
    "攻撃手段の効果: 命中時の効果や支援の効果を持つ攻撃手段を使えるようにします(未確認のルール)。",
)
EVADABLE_COUNTERS = _switch(
    "Evadable counters",
    "Let an attacker evade a counter (NS-U5, unconfirmed).",
    "カウンターカラテの回避: 攻撃者がカウンターカラテを回避できるようにします(未確認のルール)。",
)
AUTO_SATSUBATSU = _switch(
    "Automatic Satsubatsu",
    "Apply a Satsubatsu's effect from the table, without waiting for the NM (NS-U6, unconfirmed).",
    "サツバツの自動適用: NM の入力を待たず、サツバツの効果を表から適用します(未確認のルール)。",
)
MIND_KNOCK_OUT = _switch(
    "Mind knock-out",
    "Let more mind damage than a character has left put it down (NS-U7, unconfirmed).",
    "精神力による戦闘不能: 残りの精神力を超える精神力ダメージで戦闘不能になります(未確認のルール)。",
)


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
    split_pools: Annotated[bool, SPLIT_POOLS] = False
    response_dice: Annotated[bool, RESPONSE_DICE] = False
    multiple_sixes: Annotated[bool, MULTIPLE_SIXES] = False
    technique_effects: Annotated[bool, TECHNIQUE_EFFECTS] = False
    evadable_counters: Annotated[bool, EVADABLE_COUNTERS] = False
    auto_satsubatsu: Annotated[bool, AUTO_SATSUBATSU] = False
    mind_knock_out: Annotated[bool, MIND_KNOCK_OUT] = False


SWITCHES = {
    "back_to_back": Text("back to back", "背中を預ける"),
    "counters": Text("counters", "カウンターカラテ"),
    "cut_short": Text("cutting the battle short", "イクサの切り上げ"),
    "auto_lift": Text("automatic lifting", "制限の自動解除"),
    "split_pools": Text("split pools", "ダイスの分割"),
    "response_dice": Text("response dice", "即応ダイス"),
    "multiple_sixes": Text("difficulties of two or three 6s", "6が複数必要な難易度"),
    "technique_effects": Text("technique effects", "攻撃手段の効果"),
    "evadable_counters": Text("evadable counters", "カウンターカラテの回避"),
    "auto_satsubatsu": Text("automatic Satsubatsu", "サツバツの自動適用"),
    "mind_knock_out": Text("mind knock-outs", "精神力による戦闘不能"),
}
