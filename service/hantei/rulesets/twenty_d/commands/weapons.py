"""Overheat, and what to shoot with meanwhile (TD-2, TD-3)."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    Name,
    Offer,
    Table,
    Text,
    one_of,
)

from .. import refusals
from ..events.life import BoostersSpent
from ..events.weapons import (
    MainWeaponChanged,
    SubWeaponDiscarded,
    SubWeaponGained,
    SubWeaponKept,
)
from ..rules.checks import Approach
from ..rules.targets import require_one_aim
from ..rules.weapons import overheat, require_better_sub_weapon, require_use_for_sub_weapon, require_weapon
from ..state.abilities import Ability, Achievement
from ..state.effects import OVERHEAT
from ..state.pcs import MainWeapon, Pc, SubWeapon, Weapon, WeaponForm
from ..state.table import TwentyD
from ..view import PcView, TwentyDView
from ..view.picks import weapon_pick
from .base import PcCommand
from .checks import AimedCheck, CheckCommand

STATE_PICK = one_of("state", MainWeapon.options())
FORM_PICK = one_of("form", WeaponForm.options())


class RangedAttack(AimedCheck):
    """Make a ranged check with the main weapon, a sub-weapon or a throw, which set its bonus and relief."""

    """メインの射撃武器、サブの射撃武器、投擲のいずれかで【飛び道具】判定をします。"""

    label = Text("Make a ranged attack", "飛び道具で攻撃する")
    rules = ("TD-2.1", "TD-3.1", "TD-B2", "TD-R1", "TD-R3")

    weapon: Weapon
    """What to attack with, which sets the bonus and relief. A throw has neither."""
    """武器: 達成ボーナスと疲労軽減は武器で決まります。投擲にはどちらもありません。"""
    difficulty: Achievement | None = None
    """An achievement to reach, if the log should say whether it was."""
    """難易度: 指定すると、達成度がこれに届いたかどうかをログに残します。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return cls(pc.id, pc.weapons[0]).with_roll(view, pc, weapon_pick(pc), *view.action_picks(pc))

    def approach(self, pc: Pc | PcView) -> Approach:
        return Approach(Ability.RANGED, weapon=self.weapon)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        require_weapon(pc, self.weapon)
        require_one_aim(self.target, self.difficulty)

    def apply(self, game: TwentyD, table: Table) -> None:
        self.act(game, table, self.difficulty)


class Overheat(PcCommand):
    """Record a use of the overheat effect, after its shot. The main weapon is unusable until it cools."""

    """射撃のあとで、能力効果『オーバーヒート』の使用を記録します。メインの射撃武器は冷却が終わるまで使えません。"""

    label = Text("Overheat the main weapon", "オーバーヒートする")
    rules = ("TD-2.1",)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        # The shot itself may have left them fainted, and the weapon is hot all the same.
        view.require_combat()
        view.require_time_to_act()
        view.require_unlocked(pc, OVERHEAT)
        require_weapon(pc, Weapon.MAIN)

    def apply(self, game: TwentyD, table: Table) -> None:
        overheat(table, game.pc(self.character))


class MarkWeapon(PcCommand):
    """Put a PC's main weapon out of use for any cause, or give it back."""

    """弾切れなどで PC のメインの射撃武器を使えなくしたり、使用可能に戻したりします。"""

    label = Text("Mark the main weapon", "メインの射撃武器の状態を変える")
    rules = ("TD-3.1",)
    roles = GM_ONLY

    state: MainWeapon
    """How it is now. Only an overheated weapon comes back by itself."""
    """状態: 武器の新しい状態。自然に戻るのはオーバーヒート状態だけです。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        # Marking it overheated again would empty a cooldown gauge while seeming to change nothing.
        state = MainWeapon.READY if pc.cooldown else pc.main_weapon
        return Offer(cls(pc.id, state), STATE_PICK)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if self.state is MainWeapon.OVERHEATED:
            view.require_combat()

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.mark_weapon(self.state)
        table.emit("TD-3.1", MainWeaponChanged(pc.id, pc.name, self.state), to=EVERYONE)


class BuySubWeapon(CheckCommand):
    """In peace, buy a sub-weapon with a society check. Its stars are the achievement, up to ranged − 2."""

    """平時に【社会】判定でサブの射撃武器を購入します。スターは達成度と同じで、上限は【飛び道具】−2です。"""

    label = Text("Buy a sub-weapon", "サブの射撃武器を購入する")
    rules = ("TD-3.1", "TD-3.2")

    form: Annotated[WeaponForm, Meta(title="Kind")] = WeaponForm.SMALL_BOW
    """The kind of weapon. Slings are throws, and cannot be sub-weapons."""
    """種類: 武器の種類。投石杖と投石紐は投擲なので、サブの射撃武器にはなりません。"""
    name: Name | None = None

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return cls(pc.id).with_roll(view, pc, FORM_PICK)

    def approach(self, pc: Pc | PcView) -> Approach:
        return Approach(Ability.SOCIETY)

    def check(self, view: TwentyDView) -> None:
        view.require_peace()
        super().check(view)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        require_use_for_sub_weapon(pc)
        require_better_sub_weapon(pc, self.form)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        stars = min(self.make_check(game, table, pc), pc.sub_weapon_limit)
        if pc.sub_weapon and pc.sub_weapon.stars > stars:
            table.emit("TD-3.2", SubWeaponKept(pc.id, pc.name, pc.sub_weapon), to=EVERYONE)
        else:
            pc.sub_weapon = SubWeapon(self.form, stars, self.name)
            table.emit("TD-3.2", SubWeaponGained(pc.id, pc.name, pc.sub_weapon), to=EVERYONE)


class ProduceSubWeapon(PcCommand):
    """In combat, spend a booster to have been carrying a sub-weapon of ranged − 2 stars all along."""

    """戦闘中にブースターを1点消費し、スターが【飛び道具】−2のサブの射撃武器を取り出します。"""

    label = Text("Produce a sub-weapon", "サブの射撃武器を取り出す")
    rules = ("TD-3.1", "TD-3.2")

    form: Annotated[WeaponForm, Meta(title="Kind")] = WeaponForm.SMALL_BOW
    """The kind of weapon. Slings are throws, and cannot be sub-weapons."""
    """種類: 武器の種類。投石杖と投石紐は投擲なので、サブの射撃武器にはなりません。"""
    name: Name | None = None

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return Offer(cls(pc.id), FORM_PICK)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        pc.require_able()
        view.require_time_to_act()
        view.require_combat()
        require_use_for_sub_weapon(pc)
        require_better_sub_weapon(pc, self.form)
        if not pc.boosters:
            raise refusals.NO_BOOSTER_FOR_SUB_WEAPON(name=pc.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.boosters -= 1
        table.emit("TD-3.2", BoostersSpent(pc.id, pc.name, 1), to=EVERYONE)
        pc.sub_weapon = SubWeapon(self.form, pc.sub_weapon_limit, self.name)
        table.emit("TD-3.2", SubWeaponGained(pc.id, pc.name, pc.sub_weapon), to=EVERYONE)


class DiscardSubWeapon(PcCommand):
    """Drop, lose or break a sub-weapon."""

    """サブの射撃武器を捨てる、なくす、壊すなどして手放します。"""

    label = Text("Discard the sub-weapon", "サブの射撃武器を手放す")
    rules = ("TD-3.1",)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        require_weapon(pc, Weapon.SUB)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        assert pc.sub_weapon is not None
        discarded, pc.sub_weapon = pc.sub_weapon, None
        table.emit("TD-3.1", SubWeaponDiscarded(pc.id, pc.name, discarded), to=EVERYONE)
