"""Harm and healing (TD-1, TD-8), and boosters spent and regained by the base rules."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterCommand,
    Offer,
    Table,
    Text,
    between,
    invalid,
)

from .. import refusals
from ..events.enemies import MeteorsRestored
from ..events.life import BoostersRestored, BoostersSpent, Healed
from ..rules.enemies import move_vigor
from ..rules.life import harm
from ..state.enemies import MAX_METEORS, MAX_VIGOR, Enemy
from ..state.table import TwentyD
from ..view import EnemyView, PcView, TwentyDView
from .base import PcCommand

Amount = Annotated[int, Meta(ge=0, le=MAX_VIGOR)]


class LifeCommand(CharacterCommand[TwentyD, TwentyDView]):
    gm_may = True

    wounds: Amount = 0
    """Wounds, or points of damage. An enemy counts them in vigor."""
    """負傷: 負傷やダメージの数。敵は活力で数えます。"""
    fatigue: Amount = 0
    """Dice of fatigue. An enemy counts them in vigor."""
    """疲労: 疲労の数。敵は活力で数えます。"""

    @classmethod
    def offer(cls, view: TwentyDView, character: PcView | EnemyView) -> Offer[Self]:
        return Offer(cls(character.id, wounds=1))

    def verify(self, view: TwentyDView, character: PcView | EnemyView) -> None:
        character.require_in_play()
        if not (self.wounds or self.fatigue):
            raise invalid("wounds", Text("give some wounds or fatigue", "負傷か疲労を1以上指定してください"))


class Harm(LifeCommand):
    """Give a character damage, or have them pay a cost in wounds or fatigue. Wounds are taken first."""

    """ダメージやコストとして、負傷や疲労を受けます。負傷を先に適用します。"""

    label = Text("Take wounds or fatigue", "負傷・疲労を受ける")
    rules = ("TD-B1", "TD-1.1", "TD-1.2", "TD-1.3", "TD-8")

    def apply(self, game: TwentyD, table: Table) -> None:
        harm(table, game.character(self.character), self.wounds, self.fatigue)


class Heal(LifeCommand):
    """Heal a character by treatment or an effect, which works on the seriously wounded too."""

    """治療や能力効果で回復します。重傷でも回復できます。"""

    label = Text("Heal", "治療・回復する")
    rules = ("TD-1.1", "TD-8")
    roles = GM_ONLY

    def apply(self, game: TwentyD, table: Table) -> None:
        patient = game.character(self.character)
        if isinstance(patient, Enemy):
            table.emit("TD-8", Healed(patient.id, patient.name, self.wounds, self.fatigue), to=EVERYONE)
            move_vigor(table, patient, self.wounds + self.fatigue)
            return
        wounds, fatigue = patient.pool.mend(self.wounds), patient.pool.refresh(self.fatigue)
        table.emit("TD-1.1", Healed(patient.id, patient.name, wounds, fatigue), to=EVERYONE)


class SpendBoosters(PcCommand):
    """Spend boosters on something that the table resolves by the base rules."""

    """基本ルールの用途にブースターを消費します。効果は卓で処理してください。"""

    label = Text("Spend boosters", "ブースターを消費する")
    rules = ("TD-B2",)

    boosters: Annotated[int, Meta(ge=1, le=99)] = 1
    """How many to spend, of those in hand."""
    """ブースター: 消費する数。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return Offer(cls(pc.id), between("boosters", 1, max(pc.boosters, 1)))

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if self.boosters > pc.boosters:
            raise refusals.NOT_ENOUGH_BOOSTERS(name=pc.name, boosters=pc.boosters, cost=self.boosters)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.boosters -= self.boosters
        table.emit("TD-B2", BoostersSpent(pc.id, pc.name, self.boosters), to=EVERYONE)


class RestoreBoosters(CharacterCommand[TwentyD, TwentyDView]):
    """Give a PC boosters, or an enemy meteors, as the base rules or the story call for."""

    """基本ルールや物語の展開に応じて、PC のブースターや敵の流星を回復します。"""

    label = Text("Restore boosters or meteors", "ブースター・流星を回復する")
    rules = ("TD-B2", "TD-1.3")
    roles = GM_ONLY

    boosters: Annotated[int, Meta(ge=1, le=99)] = 1
    """How many to give. A PC keeps only as many as the gauge holds."""
    """回復する数: PC は、ブースターの上限を超えては回復しません。"""

    @classmethod
    def offer(cls, view: TwentyDView, character: PcView | EnemyView) -> Offer[Self]:
        return Offer(cls(character.id), between("boosters", 1, 99))

    def verify(self, view: TwentyDView, character: PcView | EnemyView) -> None:
        character.require_in_play()

    def apply(self, game: TwentyD, table: Table) -> None:
        who = game.character(self.character)
        if isinstance(who, Enemy):
            table.reveal()
            before, who.meteors = who.meteors, min(who.meteors + self.boosters, MAX_METEORS)
            table.emit("TD-1.3", MeteorsRestored(who.id, who.name, before, who.meteors), to=who.keepers)
        else:
            before, who.boosters = (
                who.boosters,
                min(who.boosters + self.boosters, game.options.booster_max_in_use),
            )
            table.emit("TD-B2", BoostersRestored(who.id, who.name, before, who.boosters), to=EVERYONE)
