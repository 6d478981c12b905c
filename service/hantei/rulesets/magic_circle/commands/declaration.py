"""Declaring an action, and setting its difficulty (MC-1, MC-2, MC-16, MC-R4, MC-U1)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    YES_NO,
    CharacterCommand,
    Command,
    Narration,
    Offer,
    StepId,
    Table,
    Text,
    between,
    one_of,
)

from .. import refusals
from ..events.declaration import DeclarationQueued, DifficultyChanged, DifficultySet
from ..rules.check import begin_check, drop_declaration
from ..rules.guards import check_at, require_free_to_declare
from ..rules.outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, USUAL_DIFFICULTY, success_at
from ..state import NEGOTIATING, Difficulty, MagicCircle, QueuedCheck, Stage
from ..view import CheckView, MagicCircleView, PersonaView
from .base import SdAnswer


class Declare(CharacterCommand[MagicCircle, MagicCircleView]):
    """Say what a character sets out to do. An SD who wants no check for it cancels the step."""

    """キャラクターの行動を宣言します。判定が要らなければ、SD がステップを取り消します。"""

    label = Text("Declare an action", "行動を宣言する")
    rules = ("MC-1", "MC-16", "MC-R4")

    declaration: Narration
    """What the character does, and how."""
    """行動宣言: 何を、どのように行うか。"""

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        return Offer(cls(character.id, "…"))

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        require_free_to_declare(view, character)

    def apply(self, game: MagicCircle, table: Table) -> None:
        actor, declared = game.character(self.character), QueuedCheck(self.character, self.declaration)
        if game.check:
            game.queue.append(declared)
            event = DeclarationQueued(actor.id, actor.name, self.declaration, len(game.queue))
            table.emit("MC-R4", event, to=EVERYONE)
        else:
            begin_check(game, table, declared)


class SetDifficulty(SdAnswer):
    """Call for a check on the declared action, at this difficulty."""

    """宣言された行動に難易度を設定し、判定を求めます。"""

    label = Text("Set the difficulty", "難易度を設定する")
    rules = ("MC-1", "MC-2")
    stage = Stage.DIFFICULTY

    difficulty: Difficulty

    @classmethod
    def offer(cls, view: MagicCircleView, check: CheckView) -> Offer[Self]:
        return Offer(cls(check.step, USUAL_DIFFICULTY), between("difficulty", MIN_DIFFICULTY, MAX_DIFFICULTY))

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        check.difficulty = self.difficulty
        check.stage = Stage.OFFER
        table.emit("MC-2", DifficultySet(self.difficulty, success_at(self.difficulty)), to=EVERYONE)


class ChangeDifficulty(Command[MagicCircle, MagicCircleView]):
    """Before the roll, set a new difficulty because the actor has changed their approach (前提変換)."""

    """ダイスロールの前に、行動のやり方の変更（前提変換）に合わせて難易度を設定し直します。"""

    label = Text("Change the difficulty", "前提変換で難易度を変える")
    rules = ("MC-2", "MC-U1")
    roles = GM_ONLY
    aside = True

    step: StepId
    difficulty: Difficulty
    approach: Narration | None = None
    """How the actor now goes about it, which takes the place of the declaration."""
    """新しいやり方: 変更後の行動。行動宣言をこの内容に置き換えます。"""
    keep_offers: bool = True
    """False clears the offers and the help, so that they are made afresh for the new approach."""
    """提出を残す: false にすると、提出済みの成功要素と協力を取り消し、提出からやり直します。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if (check := view.check) and check.difficulty:
            picks = between("difficulty", MIN_DIFFICULTY, MAX_DIFFICULTY), one_of("keep_offers", YES_NO)
            yield Offer(cls(check.step, check.difficulty), *picks)

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, *NEGOTIATING)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        assert check.difficulty is not None
        actor, previous = game.character(check.actor), check.difficulty
        check.difficulty = self.difficulty
        check.declaration = self.approach or check.declaration
        if not self.keep_offers:
            check.keep_offers([])
            check.stage = Stage.OFFER
        needed = success_at(self.difficulty)
        event = DifficultyChanged(
            actor.id, actor.name, previous, self.difficulty, needed, self.approach, self.keep_offers
        )
        table.emit("MC-U1", event, to=EVERYONE)


class WithdrawDeclaration(CharacterCommand[MagicCircle, MagicCircleView]):
    """Take a declaration out of the queue. The character keeps their action."""

    """順番待ちの行動宣言を取り下げます。行動は消費しません。"""

    label = Text("Withdraw a declaration", "行動宣言を取り下げる")
    rules = ("MC-R4",)
    gm_may = True
    aside = True

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        return (Offer(cls(each.id)) for each in view.controlled(view.characters) if view.is_in_line(each))

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        if not view.is_in_line(character):
            raise refusals.NO_DECLARATION_WAITING(name=character.name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        drop_declaration(game, table, game.character(self.character), lapsed=False)
