"""Gaining, buying and dropping weapons, spells and items (PBC-R8)."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    Name,
    Offer,
    Table,
    Text,
    localised,
)
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..events.belongings import Belonging, BelongingAdded, BelongingDropped
from ..events.characters import Equipped
from ..rules.secrecy import tell
from ..state.sheet import (
    MAX_ITEMS,
    MAX_POINTS,
    MAX_SPELLS,
    MAX_WEAPONS,
    Armour,
    Item,
    Skill,
    Spell,
    Spells,
    Weapon,
    Weapons,
)
from ..state.table import Pbc, Person
from ..view import PbcView, PersonView
from . import base
from .characters import require_distinct_names
from .money import Price, SheetChange, pay, require_money


def require_item(who: PersonView, name: str) -> Item:
    if item := base.called(who.items, name):
        return item
    raise refusals.UNKNOWN_ITEM(name=who.name, item=name)


def take_items(who: Person, name: str, number: int) -> Item:
    """Returns the item as it was."""
    item = base.called(who.items, name)
    assert item
    place = who.items.index(item)
    who.items[place : place + 1] = [replace(item, count=item.count - number)] if item.count > number else []
    return item


def _weapons(who: PersonView) -> list[Weapon]:
    return [held.weapon for held in who.weapons]


def _spells(who: PersonView) -> list[Spell]:
    return [known.spell for known in who.spells]


def _unused_name(en: str, ja: str, held: Sequence[Weapon | Spell | Item]) -> str:
    """For an action's example."""
    names = (localised(en, ja).format(number) for number in count(len(held) + 1))
    return next(name for name in names if not base.called(held, name))


def _require_room(who: PersonView, held: Sequence[Weapon | Spell | Item], name: str, most: int) -> None:
    if namesake := base.called(held, name):
        raise refusals.ALREADY_ON_SHEET(name=who.name, thing=namesake.name)
    if len(held) >= most:
        raise refusals.SHEET_FULL(name=who.name, most=most)


class Equip(SheetChange):
    """Replace a character's weapons, armour or spells. The master may do so for anyone."""

    """武器・鎧・魔法を、送った内容に置き換えます。マスターは誰のものでも変更できます。"""

    label = Text("Change arms and spells", "装備・魔法を変更する")
    rules = ("PBC-B6", "PBC-B8", "PBC-R8")

    weapons: Weapons | None = None
    armour: Armour | None = None
    """Its armour and shield."""
    """鎧: 鎧と盾を合わせたデータ。"""
    spells: Spells | None = None
    price: Price = 0

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        return Offer(cls(who.id, _weapons(who), who.armour, _spells(who)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        require_distinct_names("", weapons=self.weapons or (), spells=self.spells or ())
        require_money(who, self.price)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        pay(table, who, self.price, None)
        who.weapons = who.weapons if self.weapons is None else list(self.weapons)
        who.spells = who.spells if self.spells is None else list(self.spells)
        who.armour = self.armour or who.armour
        tell(table, None, Equipped(who.id, who.name, who.weapons, who.armour, who.spells), who)


class Addition(SheetChange, kw_only=True):
    price: Price = 0

    def settle(self, table: Table, who: Person, belonging: Belonging, name: str, number: int = 1) -> None:
        tell(table, "PBC-R8", BelongingAdded(who.id, who.name, belonging, name, number), who)
        pay(table, who, self.price, name)


class AddWeapon(Addition):
    """Buy or gain one weapon, and keep the others."""

    """武器を1つ買うか、手に入れます。ほかの武器はそのままです。"""

    label = Text("Buy or gain a weapon", "武器を買う・得る")

    weapon: Weapon
    """The weapon, which goes last in the list."""
    """武器: 一覧の最後に加える武器。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        return Offer(cls(who.id, Weapon(_unused_name("Weapon {}", "武器{}", _weapons(who)), key=10)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        _require_room(who, _weapons(who), self.weapon.name, MAX_WEAPONS)
        require_money(who, self.price)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        who.weapons.append(self.weapon)
        self.settle(table, who, Belonging.WEAPON, self.weapon.name)


class AddSpell(Addition):
    """Learn one spell, and keep the others."""

    """魔法を1つ覚えます。ほかの魔法はそのままです。"""

    label = Text("Learn a spell", "魔法を覚える")

    spell: Spell
    """The spell, as the rulebook gives it."""
    """魔法: ルールブックにある魔法のデータ。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        skill = who.spells[-1].spell.skill if who.spells else Skill.SORCERER
        return Offer(cls(who.id, Spell(_unused_name("Spell {}", "魔法{}", _spells(who)), skill, base_cost=5)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        _require_room(who, _spells(who), self.spell.name, MAX_SPELLS)
        require_money(who, self.price)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        who.spells.append(self.spell)
        self.settle(table, who, Belonging.SPELL, self.spell.name)


class AddItem(Addition):
    """Buy or gain items, such as potions. More of what is already carried need only a name and a count."""

    """ポーションなどの所持品を買うか、手に入れます。すでに持っているものは、名前と個数だけで増やせます。"""

    label = Text("Buy or gain items", "所持品を買う・得る")

    item: Item
    """The item, and how many of it. The price is for them all."""
    """所持品: 加える品物とその個数。値段は全部の合計です。"""

    def stack(self, items: list[Item]) -> Item | None:
        """What is already carried of the same item."""
        held = base.called(items, self.item.name)
        if held is None:
            return None
        one = replace(self.item, name=held.name, count=1)
        return held if one in (Item(held.name), replace(held, count=1)) else None

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        is_full = len(who.items) >= MAX_ITEMS
        name = who.items[0].name if is_full else _unused_name("Item {}", "品物{}", who.items)
        return Offer(cls(who.id, Item(name)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        if (held := self.stack(who.items)) is None:
            _require_room(who, who.items, self.item.name, MAX_ITEMS)
        elif held.count + self.item.count > MAX_POINTS:
            raise refusals.SHEET_FULL(name=who.name, most=MAX_POINTS)
        require_money(who, self.price)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        if held := self.stack(who.items):
            who.items[who.items.index(held)] = replace(held, count=held.count + self.item.count)
        else:
            who.items.append(self.item)
        self.settle(table, who, Belonging.ITEM, (held or self.item).name, self.item.count)


def _tell_dropped(table: Table, who: Person, belonging: Belonging, name: str, number: int = 1) -> None:
    tell(table, "PBC-R8", BelongingDropped(who.id, who.name, belonging, name, number), who)


class DropWeapon(SheetChange):
    """Give up one weapon, and keep the others."""

    """武器を1つ手放します。ほかの武器はそのままです。"""

    label = Text("Drop a weapon", "武器を手放す")

    weapon: Name
    """One of the character's weapons."""
    """武器: 持っている武器のひとつ。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        if not who.weapons:
            raise common_refusals.NOT_NOW()
        return Offer(cls(who.id, who.weapons[-1].weapon.name), base.pick_weapon(tuple(who.weapons)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        if not base.called(_weapons(who), self.weapon):
            raise refusals.UNKNOWN_WEAPON(name=who.name, weapon=self.weapon)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        weapon = base.called(who.weapons, self.weapon)
        assert weapon
        who.weapons.remove(weapon)
        _tell_dropped(table, who, Belonging.WEAPON, weapon.name)


class DropSpell(SheetChange):
    """Strike one spell from the sheet, and keep the others."""

    """魔法を1つシートから消します。ほかの魔法はそのままです。"""

    label = Text("Drop a spell", "魔法を消す")

    spell: Name
    """One of the character's spells."""
    """魔法: 持っている魔法のひとつ。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        if not who.spells:
            raise common_refusals.NOT_NOW()
        return Offer(cls(who.id, who.spells[-1].spell.name), base.pick_spell(tuple(who.spells)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        if not base.called(_spells(who), self.spell):
            raise refusals.UNKNOWN_SPELL(name=who.name, spell=self.spell)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        spell = base.called(who.spells, self.spell)
        assert spell
        who.spells.remove(spell)
        _tell_dropped(table, who, Belonging.SPELL, spell.name)


class DropItem(SheetChange):
    """Give up items unused."""

    """所持品を、使わずに手放します。"""

    label = Text("Drop items", "所持品を手放す")

    item: Name
    """One of the character's items."""
    """所持品: 持っている品物のひとつ。"""
    count: Annotated[int, Meta(ge=1, le=MAX_POINTS)] = 1
    """How many of it."""
    """個数: 手放す数。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        if not who.items:
            raise common_refusals.NOT_NOW()
        return Offer(cls(who.id, who.items[-1].name), base.pick_item(tuple(who.items)))

    def verify(self, view: PbcView, who: PersonView) -> None:
        item = require_item(who, self.item)
        if self.count > item.count:
            raise refusals.NOT_ENOUGH_ITEMS(name=who.name, item=item.name, count=item.count)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION if self.count == 1 else None

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        _tell_dropped(table, who, Belonging.ITEM, take_items(who, self.item, self.count).name, self.count)
