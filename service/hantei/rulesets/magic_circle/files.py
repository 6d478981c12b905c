"""The file in which characters go from one table to another (MC-R3)."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Final, Self

from msgspec import Meta

from hantei.kernel import IN_A_FILE, BaseCharacterFile, FiledCharacter, Model, PastedSheet, folded, refusals

from .rules.corrections import MAX_COUNT
from .rules.names import ElementName, distinct, is_japanese_word
from .rules.pool import CharacterRole
from .state import MAX_BANS, MAX_ELEMENTS, MAX_HERO_POINTS, MAX_UNIVERSAL, Phase
from .view import ElementView, MagicCircleView, PersonaView

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]

MAX_LABELS: Final = 100
"""Of a Cocofolia sheet's labels, so many are tried as elements."""
_ROLES: Final = {
    folded(word): role for role in CharacterRole for word in (role.name, role.label.en, role.label.ja)
}
_BAN_MARK: Final = r"(?P<banned>\(使用禁止\))?"
_LIST_OF_ELEMENTS: Final = r"(?:保有)?(?:成功要素|(?:success )?elements) ?: ?(.+)"
_OUR_PALETTE: Final = r"\d+D6 成功要素\d+個"


class FiledElement(Model):
    """A success element, with its uses."""

    name: ElementName
    uses: Count = 0
    """Its uses in a play that has not ended, which count towards the next bans."""
    """使用回数: まだ終わっていないプレイで使った回数。次回の使用禁止を決めるときに数えます。"""
    earlier_uses: Count = 0
    """Its uses in the plays that have ended."""
    """過去の使用回数: 終了したプレイで使った回数の合計。"""
    banned: bool = False
    """Whether it is banned in the play that its holder is in, or is about to begin."""
    """使用禁止: 進行中のプレイ、またはこれから始めるプレイで使用禁止かどうか。"""

    @classmethod
    def of(cls, element: ElementView, phase: Phase) -> Self:
        uses = element.uses if phase is Phase.PLAYING else 0
        earlier_uses = element.lifetime_uses - uses
        return cls(element.name, min(uses, MAX_COUNT), min(earlier_uses, MAX_COUNT), element.banned)


class FiledPersona(FiledCharacter):
    """A character, as they have grown."""

    role: CharacterRole = CharacterRole.ORDINARY
    """In a check with no help, an expert has a die more and a mascot one fewer."""
    """役割: 協力のない判定で、専門家はダイスが1個増え、マスコットは1個減ります。"""
    elements: Annotated[list[FiledElement], Meta(max_length=MAX_ELEMENTS)] = []
    """The success elements that they hold."""
    """成功要素: 登録している成功要素。"""
    hero_points: Annotated[int, Meta(ge=0, le=MAX_HERO_POINTS)] = 0
    """Those that they have not spent."""
    """ヒーローポイント: まだ使っていない点数。"""
    checks: Count = 0
    """The rolled checks that they have made or helped in."""
    """判定参加回数: 本人または協力者として参加し、ダイスロールまで進んだ判定の通算回数。"""


class CharacterFile(BaseCharacterFile):
    """Characters of Aの魔法陣, and the lists that their campaign keeps."""

    """キャラクターファイル: Aの魔法陣のキャラクターと、キャンペーンで引き継ぐ記録。"""

    ruleset_id = "magic-circle"

    characters: Annotated[list[FiledPersona], IN_A_FILE] = []
    banned: Annotated[list[ElementName], Meta(max_length=MAX_BANS)] = []
    """The table's bans, whoever holds the elements."""
    """使用禁止: 持ち主の有無によらない、卓の使用禁止の一覧。"""
    universal: Annotated[list[ElementName], Meta(max_length=MAX_UNIVERSAL, title="Universal elements")] = []
    """The names that the SD has ruled universal."""
    """万能な成功要素: SD が万能と裁定した成功要素。"""
    any_language: bool | None = None
    """True if the characters need a table that admits element names in any language."""
    """日本語以外の成功要素も認める: 日本語の単語でない成功要素を持つキャラクターがいれば true。"""

    @classmethod
    def entry_of(cls, view: MagicCircleView, character: PersonaView) -> FiledPersona:
        if character.secret_figures and not view.controlled([character]):
            raise refusals.FIGURES_SECRET(name=character.name)
        elements = [FiledElement.of(element, view.phase) for element in character.elements]
        checks = min(character.checks, MAX_COUNT)
        return FiledPersona(character.name, character.role, elements, character.hero_points, checks)

    @classmethod
    def of(cls, view: MagicCircleView, entries: list[FiledPersona], *, whole: bool) -> Self:
        file = cls(entries, list(view.banned), list(view.universal)) if whole else cls(entries)
        if not all(is_japanese_word(element.name) for element in file.elements):
            file.any_language = True
        return file

    @classmethod
    def from_cocofolia(cls, sheet: PastedSheet) -> dict[str, Any]:
        role = _role_in(sheet)
        elements = list(_elements_in(sheet))
        sheet.palette(_OUR_PALETTE)  # It follows from the elements, so nothing in it is passed over.
        hero_points = sheet.number("ヒーローポイント", "Hero points", default=0)
        return {"name": sheet.name, "role": role.name, "elements": elements, "heroPoints": hero_points}

    @property
    def elements(self) -> list[FiledElement]:
        return [element for entry in self.characters for element in entry.elements]

    @property
    def bans(self) -> list[str]:
        """The table's and the characters' together."""
        return distinct([*self.banned, *(element.name for element in self.elements if element.banned)])


def _role_in(sheet: PastedSheet) -> CharacterRole:
    role = _ROLES.get(folded(sheet.text("役割", "Role") or ""))
    if role is None:
        sheet.assumed.append("役割")
    return role or CharacterRole.ORDINARY


def _elements_in(sheet: PastedSheet) -> Iterator[dict[str, Any]]:
    """Those that have both a line of the memo and a count, as ours do; then any that are simply listed."""
    for label in sheet.labels()[:MAX_LABELS]:
        if lines := sheet.memo(re.escape(label) + _BAN_MARK):
            yield {"name": label, "uses": sheet.number(label, default=0), "banned": bool(lines[0]["banned"])}
    lists = [line[1] for line in sheet.memo(_LIST_OF_ELEMENTS)]
    lists.append(sheet.text("成功要素", "保有成功要素", "Success elements", "Elements") or "")
    for listed in lists:
        yield from ({"name": name} for name in _names_in(listed))


def _names_in(listed: str) -> list[str]:
    """Spaces part Japanese words, but may belong to a name in another language."""
    names: list[str] = []
    for part in re.split("[,、/「」]", listed):
        words = part.split()
        names += words if all(map(is_japanese_word, words)) else [part]
    return names
