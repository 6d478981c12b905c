"""The SD's corrections by hand, on the record. What follows from a number follows from its correction."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    CharacterId,
    Correction,
    NumberCorrection,
    Offer,
    StepId,
    Table,
    Text,
    find,
    one_of,
    some_of,
    tidied,
)

from .. import refusals
from ..events.corrections import (
    BansCorrected,
    Corrected,
    ElementCorrected,
    StepCorrected,
    TableCorrected,
    UniversalCorrected,
)
from ..rules.bans import recount_bans
from ..rules.corrections import MAX_COUNT, CharacterField, ElementField, StepField, TableField
from ..rules.guards import check_at, held, require_no_check
from ..rules.names import ElementName, as_options, key, require_legible
from ..state import HERO_POINT_STAGES, MAX_BANS, NEGOTIATING, MagicCircle, Stage
from ..view import MagicCircleView
from .descriptions import element_options

ROLLED = (*HERO_POINT_STAGES, Stage.NARRATION)
STAGES = {
    StepField.DIFFICULTY: (*NEGOTIATING, *ROLLED),
    StepField.ADJUSTMENT: NEGOTIATING,
    StepField.TOTAL: ROLLED,
}


class Correct(NumberCorrection[MagicCircle, MagicCircleView]):
    """Set one of a character's numbers by hand."""

    """キャラクターの数値を1つ、手動で修正します。"""

    label = Text("Correct a character", "キャラクターの数値を修正する")
    rules = ("MC-16", "MC-20")

    character: CharacterId
    field: CharacterField
    """The number to set."""
    """項目: 修正する数値。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        shown = CharacterField.HERO_POINTS
        picks = shown.picks()
        for character in view.characters:
            yield Offer(cls(character.id, shown, value=character.hero_points), *picks)

    def check(self, view: MagicCircleView) -> None:
        find(view.characters, self.character)
        self.field.require(self.value)

    def option_check(self, view: MagicCircleView, field: str) -> Callable[[CharacterField], None]:
        return lambda figure: figure.require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        if self.field is CharacterField.ACTIONS:
            change, character.acted = self.change(int(not character.acted)), not self.value
        else:
            change = self.write(character, self.field)
        audience = character.privy if self.field is CharacterField.HERO_POINTS else EVERYONE
        table.emit(None, Corrected(character.id, character.name, self.field, **change), to=audience)


class CorrectElement(NumberCorrection[MagicCircle, MagicCircleView]):
    """Set an element's count of uses by hand. Between plays, the bans are then worked out afresh."""

    """成功要素の使用回数を手動で修正します。プレイの合間なら、使用禁止も決め直します。"""

    label = Text("Correct an element's uses", "使用回数を修正する")
    rules = ("MC-7", "MC-10")

    character: CharacterId
    element: ElementName
    field: ElementField
    """The count to set."""
    """項目: 修正する回数。使用回数を変えると、通算使用回数も同じだけ変わります。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        shown = ElementField.USES
        for character in view.characters:
            if elements := character.elements:
                yield Offer(
                    cls(character.id, elements[0].name, shown, value=min(elements[0].uses, MAX_COUNT)),
                    one_of("element", element_options(character)),
                    *shown.picks(),
                )

    def check(self, view: MagicCircleView) -> None:
        element = held(find(view.characters, self.character), self.element)
        least = element.uses if self.field is ElementField.LIFETIME_USES else 0
        self.field.require(self.value, (least, MAX_COUNT))

    def option_check(self, view: MagicCircleView, field: str) -> Callable[[str], object] | None:
        if field == "element" and self.field is ElementField.USES:
            return partial(held, find(view.characters, self.character))
        return None

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        element = character.element(self.element)
        uses = element.uses
        if self.field is ElementField.LIFETIME_USES:
            change, element.earlier_uses = self.change(element.lifetime_uses), self.value - element.uses
        else:
            change = self.write(element, self.field)
        event = ElementCorrected(character.id, character.name, element.name, self.field, **change)
        table.emit("MC-7", event, to=EVERYONE if element.shown else character.privy)
        if element.uses != uses and element.name in game.final_uses.get(character.id, {}):
            recount_bans(game, table, character, element)


class CorrectStep(NumberCorrection[MagicCircle, MagicCircleView]):
    """Set a number of the open check by hand. A roll is judged again, unless a hero point overruled it."""

    """進行中の判定の数値を手動で修正します。ヒーローポイントで決めた結果でなければ、結果も出し直します。"""

    label = Text("Correct the check", "判定の数値を修正する")
    rules = ("MC-2", "MC-17")

    step: StepId
    field: StepField
    """The number to set."""
    """項目: 修正する数値。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if (check := view.check) and check.difficulty:
            shown = StepField.DIFFICULTY
            yield Offer(cls(check.step, shown, value=check.difficulty), *shown.picks())

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, *STAGES[self.field])
        self.field.require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        change = self.write(check.roll if self.field is StepField.TOTAL else check, self.field)
        table.emit(None, StepCorrected(self.field, **change), to=EVERYONE)


class CorrectTable(NumberCorrection[MagicCircle, MagicCircleView]):
    """Set the number of the play or of the turn by hand. Nothing else changes."""

    """プレイ回数かターン数を手動で修正します。ほかには何も変わりません。"""

    label = Text("Correct the play or turn", "プレイ回数・ターン数を修正する")

    field: TableField
    """The number to set."""
    """項目: 修正する数値。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(TableField.TURN, value=min(view.turn, MAX_COUNT)), *TableField.TURN.picks())

    def check(self, view: MagicCircleView) -> None:
        self.field.require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        table.emit(None, TableCorrected(self.field, **self.write(game, self.field)), to=EVERYONE)


class CorrectBans(Correction[MagicCircle, MagicCircleView]):
    """Outside a check, replace the list of bans: this play's, or between plays the next one's."""

    """判定中でないときに、使用禁止の一覧を置き換えます。プレイの合間なら、次回の分です。"""

    label = Text("Correct the bans", "使用禁止の一覧を修正する")
    rules = ("MC-10",)

    elements: Annotated[list[ElementName], Meta(max_length=MAX_BANS)]
    """All the names that are to be banned. Nobody need hold them."""
    """使用禁止: 使用禁止にする成功要素のすべて。誰も持っていない名前も指定できます。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        require_no_check(view)
        held = [element.name for character in view.characters for element in character.elements]
        names = {key(name): name for name in held + view.banned}.values()
        pick = some_of("elements", as_options(names), most=min(len(names), MAX_BANS))
        yield Offer(cls(view.banned), pick)

    def check(self, view: MagicCircleView) -> None:
        require_no_check(view)
        require_legible("elements", self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.banned = [tidied(name) for name in self.elements]
        table.emit("MC-10", BansCorrected(game.banned, self.reason), to=EVERYONE)


class CorrectUniversal(Correction[MagicCircle, MagicCircleView]):
    """Strike a mistaken name off the universal list. Whoever lost it may register it again."""

    """誤って万能とした記録を取り消します。その成功要素を失った人は、登録し直せます。"""

    label = Text("Correct the universal list", "万能の記録を取り消す")
    rules = ("MC-8",)

    element: ElementName

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if view.universal:
            yield Offer(cls(view.universal[-1]), one_of("element", as_options(view.universal)))

    def check(self, view: MagicCircleView) -> None:
        if key(self.element) not in view.universal_keys:
            raise refusals.NOT_UNIVERSAL(element=tidied(self.element))

    def apply(self, game: MagicCircle, table: Table) -> None:
        name = next(name for name in game.universal if key(name) == key(self.element))
        game.universal.remove(name)
        table.emit("MC-8", UniversalCorrected(name, self.reason), to=EVERYONE)
