"""The GM's hand: any number, range or piece of gear can be set, on the record."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    CharacterId,
    Correction,
    Name,
    NumberCorrection,
    Offer,
    Table,
    Text,
    between,
    one_of,
    withdraw,
)

from .. import refusals
from ..book.moves import Gear, Modifier, MoveNumber, Range
from ..events.corrections import (
    Corrected,
    EffectsLifted,
    Figure,
    GearCorrected,
    ModCorrected,
    NamedGearCorrected,
    RangeCorrected,
    TableCorrected,
    TableField,
)
from ..state import GearState, LostWorlds
from ..view import LostWorldsView
from .picks import move_pick


class Correct(NumberCorrection[LostWorlds, LostWorldsView]):
    """Set one of a fighter's numbers. A fighter left with no body points falls."""

    """キャラクターの数値を1つ書き換えます。体力が0以下になれば倒れます。"""

    label = Text("Correct a number", "数値を修正する")

    character: CharacterId
    field: Figure
    """The number to set."""
    """項目: 修正する数値。"""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        picks = Figure.BODY_POINTS.picks()
        for fighter in view.characters:
            yield Offer(cls(fighter.id, Figure.BODY_POINTS, value=fighter.body_points), *picks)

    def check(self, view: LostWorldsView) -> None:
        view.fighter(self.character)
        self.field.require(self.value)

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        corrected = Corrected(fighter.id, fighter.name, self.field, **self.write(fighter, self.field))
        table.emit(None, corrected, to=EVERYONE)


class CorrectMod(NumberCorrection[LostWorlds, LostWorldsView]):
    """Set the MOD of one of a fighter's moves."""

    """キャラクターの行動1つの修整値を書き換えます。"""

    label = Text("Correct a MOD", "修整値を修正する")

    character: CharacterId
    move: MoveNumber
    value: Annotated[Modifier, Meta(title="MOD")]
    """What its MOD is to be."""
    """修整値: 新しい修整値。"""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        for fighter in view.characters:
            move = next((move for move in fighter.moves if move.mod is not None), fighter.moves[0])
            example = cls(character=fighter.id, move=move.number, value=min(move.mod or 0, 99))
            yield Offer(example, move_pick(fighter), between("value", -99, 99))

    def check(self, view: LostWorldsView) -> None:
        if view.fighter(self.character).move(self.move).mod is None:
            raise refusals.MOVE_HAS_NO_MOD(move=self.move)

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        before = fighter.mod(fighter.book.move[self.move]) or 0
        fighter.mods[self.move] = self.value
        corrected = ModCorrected(fighter.id, fighter.name, self.move, **self.change(before))
        table.emit(None, corrected, to=EVERYONE)


class CorrectGear(Correction[LostWorlds, LostWorldsView]):
    """Say where a piece of a fighter's gear is. A move that they have sealed is withdrawn."""

    """装備の状態を書き換えます。そのキャラクターが伏せていた行動は選び直しになります。"""

    label = Text("Correct gear", "装備の状態を修正する")

    character: CharacterId
    gear: Gear
    """The weapon, the shield or a piece of named gear."""
    """装備: 武器か、盾か、名前付きの装備か。"""
    state: GearState
    """Whether it is to be held, dropped or destroyed."""
    """状態: 修正後の装備の状態。"""
    named: Annotated[Name | None, Meta(title="Name of the gear")] = None
    """Where `gear` is NAMED, the name of the piece."""
    """装備の名前: 名前付きの装備の場合、その名前。"""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        gear, state = one_of("gear", Gear.options()[:2]), one_of("state", GearState.options())
        for fighter in view.characters:
            if pieces := fighter.named_gear:
                names = one_of("named", [(piece.name, piece.title) for piece in pieces])
                example = cls(fighter.id, Gear.NAMED, pieces[0].state, pieces[0].name)
                yield Offer(example, one_of("gear", Gear.options()), names, state)
            else:
                first = Gear.WEAPON if fighter.weapon else Gear.SHIELD
                yield Offer(
                    cls(fighter.id, first, fighter.weapon or fighter.shield or GearState.HELD), gear, state
                )

    def check(self, view: LostWorldsView) -> None:
        fighter = view.fighter(self.character)
        if self.gear is Gear.NAMED:
            if not (self.named and fighter.book.gear_called(self.named)):
                raise refusals.NO_SUCH_GEAR(name=fighter.name, gear=self.named or self.gear.label)
        elif self.gear not in fighter.book.gear:
            raise refusals.NO_SUCH_GEAR(name=fighter.name, gear=self.gear.label)
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        who = fighter.id, fighter.name
        if self.gear is Gear.NAMED and (named := fighter.book.gear_called(self.named or "")):
            fighter.gear[named.piece] = self.state
            table.emit(None, NamedGearCorrected(*who, named, self.state, reason=self.reason), to=EVERYONE)
        else:
            fighter.gear[self.gear] = self.state
            table.emit(None, GearCorrected(*who, self.gear, self.state, reason=self.reason), to=EVERYONE)
        withdraw(game, table, {fighter.id})


class CorrectRange(Correction[LostWorlds, LostWorldsView]):
    """Set the range between two fighters. Moves that they have sealed are withdrawn."""

    """2人の間の距離を書き換えます。2人が伏せていた行動は選び直しになります。"""

    label = Text("Correct a range", "距離を修正する")

    character: CharacterId
    target: Annotated[CharacterId, Meta(title="Opponent")]
    """The other fighter."""
    """相手: もう一方のキャラクター。"""
    range: Range
    """How far apart they are to stand."""
    """距離: 修正後の2人の距離。"""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        if not view.fight:
            raise refusals.NO_FIGHT()
        for pair in view.fight.pairs:
            yield Offer(cls(pair.opponent, view.fight.lone, pair.range), one_of("range", Range.options()))

    def check(self, view: LostWorldsView) -> None:
        one, other = view.fighter(self.character), view.fighter(self.target)
        lone = view.fight.lone if view.fight else None
        if not (one.fighting and other.fighting and (one.id == lone) != (other.id == lone)):
            raise refusals.NOT_A_PAIR(name=one.name, target=other.name)
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        one, other = game.fighter(self.character), game.fighter(self.target)
        game.fight.facing(one.id)[other.id].range = self.range
        corrected = RangeCorrected(one.id, one.name, other.id, other.name, self.range, reason=self.reason)
        table.emit(None, corrected, to=EVERYONE)
        withdraw(game, table, {one.id, other.id})


class CorrectTable(NumberCorrection[LostWorlds, LostWorldsView]):
    """Renumber the present turn, as when taking over a fight begun on paper."""

    """現在のターン数を書き換えます。紙で始めた戦闘を引き継ぐときなどに使います。"""

    label = Text("Correct the turn number", "ターン数を修正する")

    field: TableField
    """The number to set. The turn is the only one."""
    """項目: 修正する数値。ターン数だけです。"""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        least, most = TableField.TURN.bounds
        turn = min(view.ongoing_fight().turn or least, most)
        yield Offer(cls(TableField.TURN, value=turn), between("value", least, most))

    def check(self, view: LostWorldsView) -> None:
        self.field.require(self.value)
        if not view.ongoing_fight().turn:
            raise refusals.CHOOSING_CARDS()

    def apply(self, game: LostWorlds, table: Table) -> None:
        table.emit(None, TableCorrected(self.field, **self.write(game.fight, self.field)), to=EVERYONE)


class LiftEffects(Correction[LostWorlds, LostWorldsView]):
    """Free a fighter of every restriction and bonus. A move that they have sealed is withdrawn."""

    """キャラクターの制限とボーナスをすべて解除します。伏せていた行動は選び直しになります。"""

    label = Text("Lift restrictions and bonuses", "制限とボーナスを解除する")

    character: CharacterId

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        return (Offer(cls(fighter.id)) for fighter in view.characters)

    def check(self, view: LostWorldsView) -> None:
        view.fighter(self.character).require_fighting()
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        fighter.effects = []
        table.emit(None, EffectsLifted(fighter.id, fighter.name, reason=self.reason), to=EVERYONE)
        withdraw(game, table, {fighter.id})
