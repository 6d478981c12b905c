"""The SD's corrections by hand, on the record. What follows from a number follows from its correction."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Annotated, Self, TypeVar

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Narration,
    Offer,
    Pick,
    StepId,
    Table,
    Term,
    Text,
    between,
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
from ..rules.corrections import (
    CHARACTER_FIGURES,
    ELEMENT_FIGURES,
    MAX_COUNT,
    STEP_FIGURES,
    TABLE_FIGURES,
    CharacterField,
    ElementField,
    Figure,
    StepField,
    TableField,
)
from ..rules.guards import check_at, held, require_no_check
from ..rules.names import ElementName, as_options, key, require_legible
from ..rules.plays import recount_bans
from ..state import HERO_POINT_STAGES, MAX_ADJUSTMENT, MAX_BANS, NEGOTIATING, MagicCircle, Stage
from ..view import MagicCircleView

Value = Annotated[int, Meta(ge=-MAX_ADJUSTMENT, le=MAX_COUNT, description="The number as it should be.")]
Field = TypeVar("Field", bound=Term)

ROLLED = (*HERO_POINT_STAGES, Stage.NARRATION)
STAGES = {
    StepField.DIFFICULTY: (*NEGOTIATING, *ROLLED),
    StepField.ADJUSTMENT: NEGOTIATING,
    StepField.TOTAL: ROLLED,
}


class Correct(Command[MagicCircle, MagicCircleView]):
    """Set one of a character's numbers by hand."""

    label = Text("Correct a character", "キャラクターの数値を修正する")
    rules = ("MC-16", "MC-20")
    roles = GM_ONLY
    aside = True

    character: CharacterId
    field: CharacterField
    """Which number."""
    value: Value
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        shown = CharacterField.HERO_POINTS
        for character in view.characters:
            # Every field takes a 0 or a 1, so the example's value bars none of them.
            example = cls(character.id, shown, min(character.hero_points, 1))
            yield Offer(example, *_picks(CHARACTER_FIGURES, shown))

    def check(self, view: MagicCircleView) -> None:
        find(view.characters, self.character)
        CHARACTER_FIGURES[self.field].require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        match self.field:
            case CharacterField.HERO_POINTS:
                before, character.hero_points = character.hero_points, self.value
            case CharacterField.ACTIONS:
                before, character.acted = int(not character.acted), not self.value
            case CharacterField.CHECKS:
                before, character.checks = character.checks, self.value
        event = Corrected(character.id, character.name, self.field, before, self.value, self.reason)
        table.emit(None, event, to=EVERYONE)


class CorrectElement(Command[MagicCircle, MagicCircleView]):
    """Set an element's count of uses by hand. Between plays, the bans are then worked out afresh."""

    label = Text("Correct an element's uses", "使用回数を修正する")
    rules = ("MC-7", "MC-10")
    roles = GM_ONLY
    aside = True

    character: CharacterId
    element: ElementName
    field: ElementField
    """Which count."""
    value: Value
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        shown = ElementField.USES
        for character in view.characters:
            if elements := character.elements:
                yield Offer(
                    cls(character.id, elements[0].name, shown, min(elements[0].uses, MAX_COUNT)),
                    one_of("element", as_options(element.name for element in elements)),
                    *_picks(ELEMENT_FIGURES, shown),
                )

    def check(self, view: MagicCircleView) -> None:
        element = held(find(view.characters, self.character), self.element)
        least = element.uses if self.field is ElementField.LIFETIME_USES else 0
        ELEMENT_FIGURES[self.field]._replace(least=least).require(self.value)

    def option_check(self, view: MagicCircleView, field: str) -> Callable[[str], object] | None:
        if field == "element" and self.field is ElementField.USES:
            return partial(held, find(view.characters, self.character))
        return None

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        element = character.element(self.element)
        match self.field:
            case ElementField.USES:
                before, element.uses = element.uses, self.value
            case ElementField.LIFETIME_USES:
                before, element.earlier_uses = element.lifetime_uses, self.value - element.uses
        event = ElementCorrected(
            character.id, character.name, element.name, self.field, before, self.value, self.reason
        )
        table.emit("MC-7", event, to=EVERYONE)
        if self.field is ElementField.USES and element.name in game.final_uses.get(character.id, {}):
            recount_bans(game, table, character, element)


class CorrectStep(Command[MagicCircle, MagicCircleView]):
    """Set a number of the open check by hand. A roll is judged again, unless a hero point overruled it."""

    label = Text("Correct the check", "判定の数値を修正する")
    rules = ("MC-2", "MC-17")
    roles = GM_ONLY
    aside = True

    step: StepId
    field: StepField
    """Which number."""
    value: Value
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if (check := view.check) and check.difficulty:
            shown = StepField.DIFFICULTY
            yield Offer(cls(check.step, shown, check.difficulty), *_picks(STEP_FIGURES, shown))

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, *STAGES[self.field])
        STEP_FIGURES[self.field].require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        assert check.difficulty is not None
        match self.field:
            case StepField.DIFFICULTY:
                before, check.difficulty = check.difficulty, self.value
            case StepField.ADJUSTMENT:
                before, check.adjustment = check.adjustment, self.value
            case StepField.TOTAL:
                _, roll = check.rolled()
                before, roll.total = roll.total, self.value
        table.emit(None, StepCorrected(self.field, before, self.value, self.reason), to=EVERYONE)


class CorrectTable(Command[MagicCircle, MagicCircleView]):
    """Set the number of the play or of the turn by hand. Nothing else changes."""

    label = Text("Correct the play or turn", "プレイ回数・ターン数を修正する")
    roles = GM_ONLY
    aside = True

    field: TableField
    """Which number."""
    value: Value
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(TableField.TURN, 1), *_picks(TABLE_FIGURES, TableField.TURN))

    def check(self, view: MagicCircleView) -> None:
        TABLE_FIGURES[self.field].require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        match self.field:
            case TableField.PLAY:
                before, game.play = game.play, self.value
            case TableField.TURN:
                before, game.turn = game.turn, self.value
        table.emit(None, TableCorrected(self.field, before, self.value, self.reason), to=EVERYONE)


class CorrectBans(Command[MagicCircle, MagicCircleView]):
    """Outside a check, replace the list of bans: this play's, or between plays the next one's."""

    label = Text("Correct the bans", "使用禁止の一覧を修正する")
    rules = ("MC-10",)
    roles = GM_ONLY
    aside = True

    elements: Annotated[list[ElementName], Meta(max_length=MAX_BANS)]
    """All the names that are to be banned. Nobody need hold them."""
    reason: Narration | None = None
    """Why, for the log."""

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


class CorrectUniversal(Command[MagicCircle, MagicCircleView]):
    """Strike a mistaken name off the universal list. Whoever lost it may register it again."""

    label = Text("Correct the universal list", "万能の記録を取り消す")
    rules = ("MC-8",)
    roles = GM_ONLY
    aside = True

    element: ElementName
    reason: Narration | None = None
    """Why, for the log."""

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


def _picks(figures: Mapping[Field, Figure], shown: Field) -> tuple[Pick, Pick]:
    """The choice of a number to correct, and the range of the one that the example shows."""
    fields = one_of("field", [(field, figure.label) for field, figure in figures.items()])
    return fields, between("value", figures[shown].least, figures[shown].most)
