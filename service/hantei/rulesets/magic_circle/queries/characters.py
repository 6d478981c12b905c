"""A character's sheet for a virtual tabletop."""

from hantei.kernel import CocofoliaQuery, Sheet, SheetParam, SheetStatus, find

from ..rules.outcome import notation
from ..rules.pool import CharacterRole
from ..state import MAX_TEMPORARY
from ..view import MagicCircleView


class Cocofolia(CocofoliaQuery[MagicCircleView]):
    """A character as a Cocofolia sheet: each element with its uses, and a roll for each pool of their own."""

    """ココフォリアの駒: 成功要素と使用回数、ダイス数ごとのチャットパレットを持つ駒。"""

    def sheet(self, view: MagicCircleView) -> Sheet:
        character = find(view.characters, self.character)
        elements = [element for element in character.elements if not element.secret]
        usable = sum(not element.banned for element in elements)
        largest = usable + MAX_TEMPORARY + (character.role is CharacterRole.EXPERT)
        return Sheet(
            name=character.name,
            memo="\n".join(it.name + ("（使用禁止）" if it.banned else "") for it in elements),
            status=[]
            if character.secret_figures
            else [SheetStatus("ヒーローポイント", character.hero_points, 0)],
            params=[
                SheetParam("役割", character.role.label.ja),
                *(SheetParam(element.name, str(element.uses)) for element in elements),
            ],
            commands="\n".join(f"{notation(dice, 0)} 成功要素{dice}個" for dice in range(1, largest + 1)),
        )
