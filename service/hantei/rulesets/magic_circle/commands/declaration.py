"""Declaring an action, and setting its difficulty (MC-1, MC-2, MC-16)."""

from typing import Self

from hantei.kernel import EVERYONE, CharacterCommand, Narration, Offer, Table, Text, between

from ..events.declaration import ActionDeclared, DifficultySet
from ..rules.check import CheckStep
from ..rules.guards import require_free_to_act
from ..rules.outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, success_at
from ..state import Check, Difficulty, MagicCircle, Stage
from ..view import CheckView, MagicCircleView, PersonaView
from .base import SdAnswer


class Declare(CharacterCommand[MagicCircle, MagicCircleView]):
    """Say what a character sets out to do. An SD who wants no check for it cancels the step."""

    """キャラクターの行動を宣言します。判定が要らなければ、SD がステップを取り消します。"""

    label = Text("Declare an action", "行動を宣言する")
    rules = ("MC-1", "MC-16")

    declaration: Narration
    """What the character does, and how."""
    """行動宣言: 何を、どのように行うか。"""

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        return Offer(cls(character.id, "…"))

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        require_free_to_act(view, character)

    def apply(self, game: MagicCircle, table: Table) -> None:
        actor = game.character(self.character)
        game.check = Check(actor.id, self.declaration)
        game.steps.append(CheckStep(table.new_id("step")))
        table.emit("MC-1", ActionDeclared(actor.id, actor.name, self.declaration), to=EVERYONE)


class SetDifficulty(SdAnswer):
    """Call for a check on the declared action, at this difficulty."""

    """宣言された行動に難易度を設定し、判定を求めます。"""

    label = Text("Set the difficulty", "難易度を設定する")
    rules = ("MC-1", "MC-2")
    stage = Stage.DIFFICULTY

    difficulty: Difficulty

    @classmethod
    def offer(cls, view: MagicCircleView, check: CheckView) -> Offer[Self]:
        return Offer(cls(check.step, difficulty=5), between("difficulty", MIN_DIFFICULTY, MAX_DIFFICULTY))

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        check.difficulty = self.difficulty
        check.stage = Stage.OFFER
        table.emit("MC-2", DifficultySet(self.difficulty, success_at(self.difficulty)), to=EVERYONE)
