"""Using a potion, or any other item (PBC-R8)."""

from typing import Self

from hantei.kernel import EVERYONE, CharacterId, Name, Offer, Table, Text, one_of

from ..events.belongings import ItemUsed
from ..rules.effects import read_effect
from ..state.sheet import Effect
from ..state.table import Pbc
from ..view import PbcView, PersonView
from . import base
from .base import PersonCommand
from .belongings import require_item, take_items


class UseItem(PersonCommand):
    """Use up one of an item; in a combat, as the turn's action. It takes no check, and nobody resists it."""

    """所持品を1つ使い切ります。戦闘中は、その手番の行動になります。判定も抵抗もありません。"""

    label = Text("Use an item", "所持品を使う")
    rules = ("PBC-R8",)

    item: Name
    """One of the character's items."""
    """所持品: 持っている品物のひとつ。"""
    target: CharacterId | None = None
    """Whom it is used on; by default its user."""
    """目標: 品物を使う相手。省略すると自分です。"""

    @classmethod
    def among(cls, view: PbcView) -> list[PersonView]:
        return [who for who in view.in_play() if who.items]

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_action(view, who)
        targets = base.pick_targets(one_of, "target", [who, *base.others(view.in_play(), who)])
        return Offer(cls(who.id, who.items[0].name, who.id), base.pick_item(tuple(who.items)), targets)

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_free(view, who)
        base.require_turn(view, who)
        item, target = require_item(who, self.item), view.character(self.target or who.id)
        if item.effect is not Effect.OTHER:
            base.require_living(target)

    def apply(self, game: Pbc, table: Table) -> None:
        who, target = game.character(self.character), game.character(self.target or self.character)
        item = take_items(who, self.item, 1)
        base.spend_action(game, who.id)
        table.emit("PBC-R8", ItemUsed(who.id, who.name, target.id, target.name, item.name), to=EVERYONE)
        read_effect(game, table, who, target, item, bonus=item.bonus)
