"""Elements that fit too many checks (MC-8)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, Command, Narration, Offer, Table, Text, one_of, tidied

from .. import refusals
from ..events.universal import RuledUniversal
from ..rules.names import ElementName, as_options, key, named, require_legible, without
from ..state import MAX_UNIVERSAL, MagicCircle
from ..view import MagicCircleView
from .examples import placeholder


class RuleUniversal(Command[MagicCircle, MagicCircleView]):
    """Record a name as universal. It leaves every character and any unrolled check, and is refused hereafter.

    Nobody need hold it, so the SD can bar a similar name in advance.
    """

    label = Text("Rule an element universal", "万能な成功要素と裁定する")
    rules = ("MC-8",)
    roles = GM_ONLY

    element: ElementName
    reason: Narration | None = None
    """Why it fits too many checks."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        elements = [element for character in view.characters for element in character.elements]
        elements.sort(key=lambda element: element.lifetime_uses, reverse=True)
        if names := list(dict.fromkeys(element.name for element in elements)):
            yield Offer(cls(names[0]), one_of("element", as_options(names)))
        else:
            yield Offer(cls(placeholder(view, "万能要素")))

    def check(self, view: MagicCircleView) -> None:
        require_legible("element", [self.element])
        if key(self.element) in view.universal_keys:
            raise refusals.ELEMENT_IS_UNIVERSAL(element=tidied(self.element))
        if len(view.universal) >= MAX_UNIVERSAL:
            raise refusals.TOO_MANY_UNIVERSAL(limit=MAX_UNIVERSAL)

    def apply(self, game: MagicCircle, table: Table) -> None:
        name = tidied(self.element)
        game.universal.append(name)
        holders = [character for character in game.characters if named(character.elements, name)]
        for holder in holders:
            holder.elements = without(holder.elements, name)
        if game.check and not game.check.roll:
            game.check.keep_offers(without(game.check.offers, name))
        table.emit("MC-8", RuledUniversal(name, [each.id for each in holders], self.reason), to=EVERYONE)
