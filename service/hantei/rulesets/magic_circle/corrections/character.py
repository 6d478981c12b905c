"""Correcting a character's numbers, and their elements' counts of uses."""

from collections.abc import Iterator
from enum import auto
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Event,
    Name,
    Narration,
    Offer,
    Table,
    Term,
    Text,
    find,
    one_of,
)

from ..guards import held
from ..names import ElementName, as_options
from ..plays import BansFixed, most_used
from ..state import HERO_POINT_STAGES, MAX_HERO_POINTS, Element, MagicCircle, Persona
from ..steps import settle
from ..view import MagicCircleView
from .figures import MAX_COUNT, Figure, Value, picks


class CharacterField(Term):
    """A character's HERO_POINTS, the ACTIONS left this turn (0 or 1), or the CHECKS taken part in."""

    HERO_POINTS = auto()
    ACTIONS = auto()
    CHECKS = auto()


class ElementField(Term):
    """An element's USES in this play, which move its lifetime total with them, or its LIFETIME_USES."""

    USES = auto()
    LIFETIME_USES = auto()


CHARACTER_FIGURES = {
    CharacterField.HERO_POINTS: Figure(Text("hero points", "ヒーローポイント"), most=MAX_HERO_POINTS),
    CharacterField.ACTIONS: Figure(Text("actions left", "残り行動回数"), most=1),
    CharacterField.CHECKS: Figure(Text("count of checks", "判定参加回数")),
}
ELEMENT_FIGURES = {
    ElementField.USES: Figure(Text("uses", "使用回数")),
    ElementField.LIFETIME_USES: Figure(Text("lifetime uses", "通算使用回数")),
}


class Corrected(Event):
    """The SD corrected one of a character's numbers."""

    character: CharacterId
    name: Name
    field: CharacterField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        whose = Text(f"{self.name}'s", f"{self.name}の")
        return CHARACTER_FIGURES[self.field].corrected(whose, self.before, self.after, self.reason)


class ElementCorrected(Event):
    """The SD corrected an element's count of uses."""

    character: CharacterId
    name: Name
    element: ElementName
    element_field: ElementField
    """Which count."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        whose = Text(f"{self.name}'s “{self.element}”", f"{self.name}の「{self.element}」の")
        return ELEMENT_FIGURES[self.element_field].corrected(whose, self.before, self.after, self.reason)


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
            yield Offer(example, *picks(CHARACTER_FIGURES, shown))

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
        check = game.check
        deciding = check and check.stage in HERO_POINT_STAGES and check.actor == character.id
        if deciding and not character.hero_points:
            settle(game, table)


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
                    *picks(ELEMENT_FIGURES, shown),
                )

    def check(self, view: MagicCircleView) -> None:
        element = held(find(view.characters, self.character), self.element)
        least = element.uses if self.field is ElementField.LIFETIME_USES else 0
        ELEMENT_FIGURES[self.field]._replace(least=least).require(self.value)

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
            _recount_bans(game, table, character, element)


def _recount_bans(game: MagicCircle, table: Table, character: Persona, element: Element) -> None:
    """MC-10: fix the bans afresh if the corrected count changes which elements were used most."""
    before = most_used(game.final_uses.values())
    game.final_uses[character.id][element.name] = element.uses
    if (after := most_used(game.final_uses.values())) != before:
        game.banned = after
        table.emit("MC-10", BansFixed(after), to=EVERYONE)
