"""Deleting success elements when a play ends (MC-9)."""

from collections.abc import Iterator
from functools import partial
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
    StepId,
    Table,
    Text,
    find,
    some_of,
)

from . import refusals
from .examples import as_many_as_allowed
from .guards import held, open_request
from .names import among, as_options, require_legible
from .registration import Elements, SomeElements
from .state import MagicCircle, Phase
from .steps import DeletionStep
from .view import MagicCircleView
from .wording import quoted, remark


class DeletionRequested(Event):
    """A character asked to delete success elements."""

    character: CharacterId
    name: Name
    elements: list[str]
    """Their names."""
    reason: str | None
    """How the story explains their loss."""

    def describe(self) -> Text:
        return Text(
            "{name} asks to delete {elements}.{reason}",
            "{name}が成功要素{elements}の削除を申請しました。{reason}",
        ).format(name=self.name, elements=quoted(self.elements), reason=remark(self.reason))


class ElementsDeleted(Event):
    """A character gave up success elements."""

    character: CharacterId
    name: Name
    elements: list[str]
    """Their names."""

    def describe(self) -> Text:
        return Text("{name} deletes {elements}.", "{name}が成功要素{elements}を削除しました。").format(
            name=self.name, elements=quoted(self.elements)
        )


class DeletionDeclined(Event):
    """The SD did not approve some deletions."""

    character: CharacterId
    name: Name
    elements: list[str]
    """The elements' names."""
    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return Text(
            "The SD does not let {name} delete {elements}.{reason}",
            "SD は{name}の{elements}の削除を認めませんでした。{reason}",
        ).format(name=self.name, elements=quoted(self.elements), reason=remark(self.reason))


class RequestDeletion(Command[MagicCircle, MagicCircleView]):
    """Between plays, ask the SD to approve deleting elements. Deleting an element does not lift its ban."""

    label = Text("Ask to delete elements", "成功要素の削除を申請する")
    rules = ("MC-9",)

    character: CharacterId
    elements: SomeElements
    """The elements to delete."""
    reason: Narration | None = None
    """How the story explains their loss, which is what the SD judges."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for character in view.mine(view.characters):
            if names := [element.name for element in character.elements]:
                yield Offer(cls(character.id, names[:1]), some_of("elements", as_options(names), least=1))

    def check(self, view: MagicCircleView) -> None:
        character = view.own(view.characters, self.character)
        if view.phase is Phase.PLAYING:
            raise refusals.PLAY_IS_UNDER_WAY()
        if any(request.character == character.id for request in view.deletions):
            raise refusals.REQUEST_PENDING(name=character.name)
        require_legible("elements", self.elements)
        for name in self.elements:
            held(character, name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        names = [character.element(name).name for name in self.elements]
        game.steps.append(DeletionStep(table.new_id("step"), character.id, names, self.reason))
        table.emit("MC-9", DeletionRequested(character.id, character.name, names, self.reason), to=EVERYONE)


class RuleOnDeletion(Command[MagicCircle, MagicCircleView]):
    """Approve some, all or none of the requested deletions. The rest are declined."""

    label = Text("Rule on a deletion", "削除の申請を裁定する")
    rules = ("MC-9",)
    roles = GM_ONLY

    step: StepId
    approve: Elements
    """The elements to delete."""
    reason: Narration | None = None
    """Why the others are declined."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for request in view.deletions:
            yield Offer(
                as_many_as_allowed(view, partial(cls, request.step), request.elements),
                some_of("approve", as_options(request.elements)),
                character=request.character,
            )

    def check(self, view: MagicCircleView) -> None:
        request = open_request(view, view.deletions, self.step, self.approve)
        for name in self.approve:
            held(find(view.characters, request.character), name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        request = game.step(DeletionStep, self.step)
        game.steps.remove(request)
        character = game.character(request.character)
        if approved := [name for name in request.elements if among(name, self.approve)]:
            character.elements = [each for each in character.elements if not among(each.name, approved)]
            table.emit("MC-9", ElementsDeleted(character.id, character.name, approved), to=EVERYONE)
        if declined := [name for name in request.elements if name not in approved]:
            event = DeletionDeclined(character.id, character.name, declined, self.reason)
            table.emit("MC-9", event, to=EVERYONE)
