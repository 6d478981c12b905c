"""Elements that fit too many checks (MC-8)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import GM_ONLY, Command, Narration, Offer, Table, Text, one_of, tidied

from .. import refusals
from ..rules.names import ElementName, key, require_legible
from ..rules.universal import rule_universal
from ..state import MAX_UNIVERSAL, MagicCircle
from ..view import MagicCircleView
from .descriptions import describe_share
from .examples import UNIVERSAL_ELEMENT, placeholder


class RuleUniversal(Command[MagicCircle, MagicCircleView]):
    """Record a name as universal. It leaves every character and any unrolled check, and is refused hereafter.

    Nobody need hold it, so the SD can bar a similar name in advance.
    """

    """成功要素を万能として記録します。全員のシートとダイスロール前の判定から消え、以後は登録できません。"""

    label = Text("Rule an element universal", "万能な成功要素と裁定する")
    rules = ("MC-8",)
    roles = GM_ONLY

    element: ElementName
    reason: Narration | None = None
    """Why it fits too many checks."""
    """理由: 多くの判定に当てはまりすぎる理由。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        elements = [element for character in view.characters for element in character.elements]
        elements.sort(key=lambda element: element.lifetime_uses, reverse=True)
        shares: dict[str, int] = {}
        for element in elements:
            shares[element.name] = max(
                shares.get(element.name, 0), element.share.percent if element.share else 0
            )
        if elements:
            options = [(name, name, describe_share(percent)) for name, percent in shares.items()]
            yield Offer(cls(elements[0].name), one_of("element", options))
        else:
            yield Offer(cls(placeholder(view, UNIVERSAL_ELEMENT)))

    def check(self, view: MagicCircleView) -> None:
        require_legible("element", [self.element])
        if key(self.element) in view.universal_keys:
            raise refusals.ELEMENT_IS_UNIVERSAL(element=tidied(self.element))
        if len(view.universal) >= MAX_UNIVERSAL:
            raise refusals.TOO_MANY_UNIVERSAL(limit=MAX_UNIVERSAL)

    def apply(self, game: MagicCircle, table: Table) -> None:
        rule_universal(game, table, tidied(self.element), self.reason)
