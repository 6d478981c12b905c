"""What a PC can shoot with, and who has a use for a sub-weapon (TD-2, TD-3)."""

from hantei.kernel import EVERYONE, Table

from .. import refusals
from ..events.weapons import MainWeaponChanged
from ..state.effects import RANGED_WEAPON
from ..state.pcs import SLINGS, MainWeapon, Pc, Weapon, WeaponForm
from ..view import PcView


def overheat(table: Table, pc: Pc) -> None:
    pc.mark_weapon(MainWeapon.OVERHEATED)
    table.emit("TD-2.1", MainWeaponChanged(pc.id, pc.name, pc.main_weapon), to=EVERYONE)


def require_weapon(pc: PcView, weapon: Weapon) -> None:
    if weapon in pc.weapons:
        return
    if weapon is Weapon.SUB:
        raise refusals.NO_SUB_WEAPON(name=pc.name)
    if pc.main_weapon is MainWeapon.OVERHEATED:
        raise refusals.WEAPON_COOLING(name=pc.name)
    raise refusals.MAIN_WEAPON_UNUSABLE(name=pc.name)


def require_use_for_sub_weapon(pc: PcView) -> None:
    if RANGED_WEAPON.id not in pc.effects:
        raise refusals.SUB_WEAPON_LOCKED(name=pc.name)


def require_better_sub_weapon(pc: PcView, form: WeaponForm) -> None:
    if form in SLINGS:
        raise refusals.SLING_IS_A_THROW()
    if pc.sub_weapon and pc.sub_weapon.stars == pc.sub_weapon_limit:
        raise refusals.SUB_WEAPON_AT_ITS_BEST(name=pc.name, stars=pc.sub_weapon_limit)
