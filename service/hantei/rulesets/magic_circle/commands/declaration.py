"""Declaring an action, and setting its difficulty (MC-1, MC-2, MC-16)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Narration,
    Offer,
    StepId,
    Table,
    Text,
    between,
)

from .. import refusals
from ..events.declaration import ActionDeclared, DifficultySet
from ..rules.check import CheckStep
from ..rules.guards import check_at, require_no_check, require_playing
from ..rules.outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, success_at
from ..state import Check, Difficulty, MagicCircle, Stage
from ..view import MagicCircleView


class Declare(Command[MagicCircle, MagicCircleView]):
    """Say what a character sets out to do. An SD who wants no check for it cancels the step."""

    label = Text("Declare an action", "行動を宣言する")
    rules = ("MC-1", "MC-16")

    character: CharacterId
    declaration: Narration
    """What the character does, and how."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        return (Offer(cls(character.id, "…")) for character in view.mine(view.characters))

    def check(self, view: MagicCircleView) -> None:
        actor = view.own(view.characters, self.character)
        require_playing(view)
        require_no_check(view)
        if actor.acted:
            raise refusals.ALREADY_ACTED(name=actor.name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        actor = game.character(self.character)
        game.check = Check(actor.id, self.declaration)
        game.steps.append(CheckStep(table.new_id("step")))
        table.emit("MC-1", ActionDeclared(actor.id, actor.name, self.declaration), to=EVERYONE)


class SetDifficulty(Command[MagicCircle, MagicCircleView]):
    """Call for a check on the declared action, at this difficulty."""

    label = Text("Set the difficulty", "難易度を設定する")
    rules = ("MC-1", "MC-2")
    roles = GM_ONLY

    step: StepId
    difficulty: Difficulty

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("set-difficulty"):
            yield Offer(cls(wait.step, difficulty=5), between("difficulty", MIN_DIFFICULTY, MAX_DIFFICULTY))

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, Stage.DIFFICULTY)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        check.difficulty = self.difficulty
        check.stage = Stage.OFFER
        table.emit("MC-2", DifficultySet(self.difficulty, success_at(self.difficulty)), to=EVERYONE)
