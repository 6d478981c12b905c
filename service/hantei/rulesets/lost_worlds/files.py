"""The file in which fighters travel between tables (LW-R4). It names each book by its id."""

import re
from typing import Annotated, Any, Final, Self

from msgspec import Meta

from hantei.kernel import (
    IN_A_FILE,
    BaseCharacterFile,
    FiledCharacter,
    Model,
    Name,
    PastedSheet,
    Text,
    invalid,
    tidied,
)

from .book.limits import Height, Weight
from .book.moves import MoveNumber
from .book.shelf import SHORT_NAMES, BookName, book_id, shipped
from .events.books import TableBook
from .state import MAX_BOOKS, MAX_EXPERIENCE, Fighter, Health, health_at
from .view import FighterView, LostWorldsView

LEAST_BODY_POINTS: Final = -999
MOVE_LINE: Final = r"([0-9]{1,2}) .*\((?:([+-][0-9]{1,3})|S)\)"
"""As our Cocofolia sheet lists a move in its memo: `4 High cut (+1)`."""
NO_BOOK: Final = Text(
    "the sheet names no book: give it a parameter ブック or Book, with a book's id or one of {names}",
    "駒にブックの指定がありません。パラメータ「ブック」に、ブックの ID か {names} のどれかを入れてください",
).format(names=Text.listing(SHORT_NAMES))


class FiledMod(Model):
    """A MOD that is no longer the sheet's."""

    move: MoveNumber
    mod: Annotated[int, Meta(title="MOD", ge=-99, le=198)]
    """The move's MOD now."""
    """修整値: 成長後の修整値。"""


class FiledFighter(FiledCharacter):
    """A fighter. A number that is left out is the book's."""

    book: BookName
    book_name: Name | None = None
    """The book's name, for telling someone what to upload."""
    """ブック名: アップロードが必要なときに示す、ブックの名前。"""
    experience: Annotated[int, Meta(ge=0, le=MAX_EXPERIENCE)] = 0
    """Experience not yet spent."""
    """経験点: まだ使っていない経験点。"""
    max_body_points: Annotated[int, Meta(title="Maximum body points", ge=1, le=999)] | None = None
    """Their body points when unhurt."""
    """最大体力: 無傷のときの体力。"""
    body_points: Annotated[int, Meta(ge=LEAST_BODY_POINTS, le=999)] | None = None
    """What is left of them, if the fighter is dead, or is wounded at a table where wounds carry over."""
    """体力: 残っている体力。死亡している場合と、負傷を持ち越す卓で負傷している場合に入ります。"""
    height: Height | None = None
    weight: Weight | None = None
    attacks: Annotated[int, Meta(ge=1, le=99)] | None = None
    """How many opponents they can damage, or close with, in a turn."""
    """攻撃数: 1ターンにダメージを与えたり、接近したりできる相手の数。"""
    card_points: Annotated[int, Meta(ge=0, le=999)] | None = None
    """How many points of cards they can take into a fight."""
    """カードの持ち点: 戦闘に持ち込めるカードのコストの合計。"""
    mods: Annotated[list[FiledMod], Meta(title="Changed MODs", max_length=64)] = []
    """The MODs that are no longer the sheet's."""
    """変更された修整値: シートの値から変わった修整値。"""

    def as_fighter(self, identity: tuple[str, str, str]) -> Fighter:
        fighter = Fighter.from_book(*identity, book_id(self.book))
        for figure in ("experience", "max_body_points", "height", "weight", "attacks", "card_points"):
            if (value := getattr(self, figure)) is not None:
                setattr(fighter, figure, value)
        fighter.body_points = fighter.max_body_points if self.body_points is None else self.body_points
        sheet = fighter.book.move
        fighter.mods = {each.move: each.mod for each in self.mods if each.mod != sheet[each.move].mod}
        return fighter


class CharacterFile(BaseCharacterFile):
    """Fighters, and the books on their table."""

    """キャラクターファイル: キャラクターと、卓に置かれたブック。"""

    ruleset_id = "lost-worlds"

    characters: Annotated[list[FiledFighter], IN_A_FILE] = []
    books: Annotated[list[TableBook], Meta(max_length=MAX_BOOKS)] = []
    """The books on the table. Only the GM's import takes them."""
    """ブック: 卓に置かれたブック。GM が読み込んだときだけ取り込みます。"""

    @classmethod
    def entry_of(cls, view: LostWorldsView, fighter: FighterView) -> FiledFighter:
        is_wounded = fighter.body_points < fighter.max_body_points
        keeps_wounds = is_wounded and wounds_last(fighter.body_points, carry_wounds=view.options.carry_wounds)
        return FiledFighter(
            name=fighter.name,
            book=fighter.book_id,
            book_name=fighter.book_name,
            experience=fighter.experience,
            max_body_points=fighter.max_body_points,
            body_points=max(fighter.body_points, LEAST_BODY_POINTS) if keeps_wounds else None,
            height=fighter.height,
            weight=fighter.weight,
            attacks=fighter.attacks,
            card_points=fighter.card_points,
            mods=[FiledMod(move, mod) for move, mod in fighter.changed_mods().items()],
        )

    @classmethod
    def of(cls, view: LostWorldsView, entries: list[FiledFighter], *, whole: bool) -> Self:
        return cls(entries, view.books if whole else [])

    @classmethod
    def from_cocofolia(cls, sheet: PastedSheet) -> dict[str, Any]:
        book_name = sheet.text("ブック名", "Book name")
        if book_name:
            sheet.memo(re.escape(book_name))
        if not (book := sheet.text("ブック", "Book") or _shipped_book_in(sheet)):
            raise invalid("file", NO_BOOK)
        labels = ("体力", "Body points", "BP", "HP")
        left, most = sheet.gauge(*labels) or (sheet.number(*labels), 0)
        return {
            "name": sheet.name,
            "book": book,
            "bookName": book_name,
            "experience": sheet.number("経験点", "経験値", "Experience", "EXP", "XP") or 0,
            "maxBodyPoints": most or left,
            "bodyPoints": left if most and left is not None and left < most else None,
            "height": sheet.number("身長", "Height"),
            "weight": sheet.number("体重", "Weight"),
            "attacks": sheet.number("攻撃数", "攻撃回数", "Attacks"),
            "cardPoints": sheet.number("カードの持ち点", "Card points"),
            "mods": [
                {"move": int(line[1]), "mod": int(line[2])} for line in sheet.memo(MOVE_LINE) if line[2]
            ],
        }


def wounds_last(body_points: int, *, carry_wounds: bool) -> bool:
    """LW-R3. Death lasts at every table (LW-B6)."""
    return carry_wounds or health_at(body_points) is Health.DEAD


def _shipped_book_in(sheet: PastedSheet) -> str | None:
    """A line of the memo that is a shipped book's name, which is all that our first sheets had of a book."""
    for name, book in shipped().items():
        if sheet.memo("|".join(re.escape(tidied(title)) for title in (book.title.en, book.title.ja))):
            return name
    return None
