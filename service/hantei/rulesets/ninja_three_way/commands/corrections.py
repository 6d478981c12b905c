"""The NM's corrections, for mistakes and for whatever the service does not know."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    EVERYONE,
    ON_OFF,
    CharacterId,
    GmAside,
    NumberCorrection,
    Offer,
    StepId,
    Table,
    Text,
    between,
    find,
    one_of,
)
from hantei.kernel import refusals as common_refusals

from ..events.corrections import ActionCorrected, Corrected, StepCorrected, TableCorrected
from ..events.evasion import KnockedOut
from ..rules.abilities import Abilities, Figures, Overrides
from ..rules.corrections import MAX_TURN, CharacterField, StepField, TableField
from ..rules.evasion import EvasionStep
from ..rules.secrecy import tell
from ..rules.techniques import MAX_STRIKES
from ..state import Battle, Fighter, Phase, Remark
from ..view import BattleView


class NmCorrection(NumberCorrection[Battle, BattleView], kw_only=True):
    reason: Remark | None = None
    """Why, for the log."""
    """理由: ログに残す修正の理由。"""


class Correct(NmCorrection):
    """Set one of a character's numbers. Figures, knock-outs, the order of acting and the ranking follow."""

    """キャラクターの数値を1つ修正します。算出値、戦闘不能、行動順、順位にも反映されます。"""

    label = Text("Correct a number", "数値を修正する")
    rules = ("NS-B2", "NS-B5")

    character: CharacterId
    field: CharacterField
    """The number to set. A corrected figure no longer follows from the abilities."""
    """修正する数値: どの数値を書き換えるか。算出値を修正すると、以後は能力値に連動しません。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        shown = CharacterField.HEALTH
        for character in view.characters:
            picks = shown.picks((0, character.figures.max_health))
            yield Offer(cls(character.id, shown, value=character.health), *picks)

    def check(self, view: BattleView) -> None:
        self._require_in_range(find(view.characters, self.character).figures, self.field)

    def option_check(self, view: BattleView, field: str) -> Callable[[CharacterField], None]:
        return partial(self._require_in_range, find(view.characters, self.character).figures)

    def _require_in_range(self, full: Figures, field: CharacterField) -> None:
        gauges = {CharacterField.HEALTH: (0, full.max_health), CharacterField.MIND: (0, full.max_mind)}
        field.require(self.value, gauges.get(field))

    def apply(self, game: Battle, table: Table) -> None:
        fighter = game.fighter(self.character)
        old, was_down = fighter.figures, fighter.down
        if game.phase is not Phase.SETUP:
            fighter.starting_abilities = fighter.starting_abilities or fighter.abilities
        change = self.change(_rewrite(fighter, self.field, self.value))
        fighter.refit(old, game.phase)
        tell(game, table, None, fighter, Corrected(fighter.id, fighter.name, self.field, **change))
        if fighter.down and not was_down:
            table.emit("NS-B4", KnockedOut(fighter.id, fighter.name), to=EVERYONE)


class CorrectStep(NmCorrection):
    """Set a number of a blow that waits to be evaded."""

    """回避待ちの攻撃の数値を修正します。"""

    label = Text("Correct a pending blow", "回避待ちの攻撃を修正する")
    rules = ("NS-8", "NS-B3")

    step: StepId
    field: StepField
    """The number to set."""
    """修正する数値: どの数値を書き換えるか。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        shown = StepField.DAMAGE
        for evasion in view.evasions:
            yield Offer(cls(evasion.step, shown, value=evasion.blow.damage), *shown.picks())

    def check(self, view: BattleView) -> None:
        view.evasion(self.step)
        self.field.require(self.value)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(EvasionStep, self.step)
        change = self.write(step if self.field is StepField.GIVEN_DICE else step.blow, self.field)
        victim = game.fighter(step.character)
        table.emit(None, StepCorrected(victim.id, victim.name, self.field, **change), to=EVERYONE)


class CorrectAction(GmAside[Battle, BattleView]):
    """Say what is left of the action in progress, as for a skill that grants another attack or move."""

    """進行中の手番の残りを修正します。スキルで攻撃や移動が増える場合などに使います。"""

    label = Text("Correct the action", "手番の残りを修正する")
    rules = ("NS-B3", "NS-B4")

    strikes_left: Annotated[int, Meta(ge=0, le=MAX_STRIKES)]
    """How many more attacks the character may make. With none, its action ends."""
    """残りの攻撃回数: あと何回攻撃できるか。0にすると手番が終わります。"""
    may_move: bool = False
    """Whether it may still move."""
    """移動できる: この手番でまだ移動できるかどうか。"""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        if action := view.action:
            example = cls(min(action.strikes_left, MAX_STRIKES), action.may_move)
            yield Offer(example, between("strikes_left", 0, MAX_STRIKES), one_of("may_move", ON_OFF))

    def check(self, view: BattleView) -> None:
        if not view.action:
            raise common_refusals.NOT_NOW()

    def apply(self, game: Battle, table: Table) -> None:
        action = game.open_action
        action.strikes_left, action.may_move = self.strikes_left, self.may_move
        actor = game.fighter(action.character)
        corrected = ActionCorrected(actor.id, actor.name, self.strikes_left, self.may_move, self.reason)
        tell(game, table, None, actor, corrected)


class CorrectTable(NmCorrection):
    """Renumber the present turn, as when taking over a battle begun elsewhere."""

    """現在のターン数を修正します。ほかの場所で始めたイクサを引き継ぐ場合などに使います。"""

    label = Text("Correct the turn number", "ターン数を修正する")
    rules = ("NS-1",)

    field: TableField
    """The number to set."""
    """修正する数値: どの数値を書き換えるか。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        view.require_battle()
        yield Offer(cls(TableField.TURN, value=view.turn), *TableField.TURN.picks(_turns(view)))

    def check(self, view: BattleView) -> None:
        self.field.require(self.value, _turns(view))
        view.require_battle()

    def apply(self, game: Battle, table: Table) -> None:
        table.emit(None, TableCorrected(self.field, **self.write(game, self.field)), to=EVERYONE)


def _turns(view: BattleView) -> tuple[int, int]:
    """Play can carry the turn past the most that the NM may set."""
    return 1, max(view.turn, MAX_TURN)


def _rewrite(fighter: Fighter, field: CharacterField, value: int) -> int:
    """Set a gauge or an ability, or override a figure. Returns what it was."""
    name = field.lower()
    if name in Overrides.__struct_fields__:
        before: int = getattr(fighter.figures, name)
        fighter.overrides = replace(fighter.overrides, **{name: value})
        if field is CharacterField.MOVE:
            fighter.move_lost = 0
    elif name in Abilities.__struct_fields__:
        before = getattr(fighter.abilities, name)
        fighter.abilities = replace(fighter.abilities, **{name: value})
    else:
        before = getattr(fighter, name)
        setattr(fighter, name, value)
    return before
