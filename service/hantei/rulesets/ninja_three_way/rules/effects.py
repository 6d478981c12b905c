"""What a technique, a Satsubatsu or the NM can do to a character, beyond plain damage (NS-U4)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, Name, Text, counted

from .abilities import Ability
from .grid import MAX_SIDE
from .statuses import Status

Damage = Annotated[int, Meta(ge=0, le=99)]


class AmountDice(Model):
    """Dice whose sum is an amount, such as 2D6."""

    count: Annotated[int, Meta(ge=1, le=20)] = 1
    """How many dice."""
    """個数: 振るダイスの数。"""
    sides: Annotated[int, Meta(ge=2, le=6)] = 6
    """6 for a D6, and 3 for a D3."""
    """面数: D6 なら6、D3 なら3。"""

    def __str__(self) -> str:
        return f"{self.count}D{self.sides}"


class Injury(Model):
    """What a character loses until it rests."""

    karate: Ability = 0
    """Karate lost. It falls no lower than 1."""
    """カラテ: 失うカラテ。1未満にはなりません。"""
    neuron: Ability = 0
    """Neuron lost."""
    """ニューロン: 失うニューロン。"""
    wazamae: Ability = 0
    """Wazamae lost."""
    """ワザマエ: 失うワザマエ。"""
    jitsu: Ability = 0
    """Jitsu lost."""
    """ジツ: 失うジツ。"""
    move: Ability = 0
    """Move lost, beyond what follows from the abilities."""
    """脚力: 能力値の低下によるものとは別に失う脚力。"""

    def particulars(self) -> Iterator[Text]:
        for en, ja, lost in (
            ("Karate", "カラテ", self.karate),
            ("Neuron", "ニューロン", self.neuron),
            ("Wazamae", "ワザマエ", self.wazamae),
            ("Jitsu", "ジツ", self.jitsu),
            ("move", "脚力", self.move),
        ):
            if lost:
                yield Text(f"{en} -{lost}", f"{ja}-{lost}")


class Harm(Model):
    """What befalls a victim besides a fixed amount of damage."""

    rolled_damage: AmountDice | None = None
    """Dice that are added to the damage, rolled for each victim."""
    """ダイスによるダメージ: 相手ごとに振り、ダメージに足すダイス。"""
    mind_damage: Damage = 0
    """The mind that the victim loses."""
    """精神力ダメージ: 相手が失う精神力。"""
    rolled_mind_damage: Annotated[AmountDice | None, ADVANCED] = None
    """Dice that are added to the mind damage."""
    """ダイスによる精神力ダメージ: 精神力ダメージに足すダイス。"""
    knock_back: Annotated[int, Meta(title="Knock-back", ge=0, le=MAX_SIDE)] = 0
    """How many squares the victim is thrown away from the attacker."""
    """弾き飛ばし: 相手を攻撃者から遠ざけるマスの数。"""
    injury: Annotated[Injury | None, ADVANCED] = None
    """The abilities and the move that the victim loses."""
    """能力値ダメージ: 相手が失う能力値と脚力。"""
    status: Status | None = None
    """A status that the victim gains."""
    """状態: 相手に与える状態。"""

    def particulars(self) -> Iterator[Text]:
        if self.rolled_damage:
            yield Text(f"damage +{self.rolled_damage}", f"ダメージ+{self.rolled_damage}")
        if mind := _amount(self.mind_damage, self.rolled_mind_damage):
            yield Text(f"mind damage {mind}", f"精神力ダメージ{mind}")
        if self.injury:
            yield from self.injury.particulars()
        if squares := self.knock_back:
            yield Text(f"knocks back {counted(squares, 'square')}", f"弾き飛ばし{squares}マス")
        if self.status:
            yield self.status.described()


class Aid(Model):
    """What is done for a friend."""

    health: Damage = 0
    """The health that it restores."""
    """体力の回復: 回復する体力。"""
    rolled_health: AmountDice | None = None
    """Dice that are added to the health."""
    """ダイスによる回復: 回復する体力に足すダイス。"""
    mind: Damage = 0
    """The mind that it restores."""
    """精神力の回復: 回復する精神力。"""
    cures: Name | None = None
    """The name of a status that it removes."""
    """解除する状態: 取り除く状態の名前。"""
    status: Status | None = None
    """A status that it gives."""
    """状態: 与える状態。"""

    def particulars(self) -> Iterator[Text]:
        if health := _amount(self.health, self.rolled_health):
            yield Text(f"restores {health} health", f"体力を{health}回復")
        if self.mind:
            yield Text(f"restores {self.mind} mind", f"精神力を{self.mind}回復")
        if self.cures:
            yield Text(f"cures {self.cures}", f"{self.cures}を解除")
        if self.status:
            yield self.status.described()


def _amount(fixed: int, dice: AmountDice | None) -> str:
    """As in `1D6+2`; empty for nothing."""
    return "+".join(str(part) for part in (dice, fixed) if part)
