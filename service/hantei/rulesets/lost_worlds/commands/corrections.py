"""The GM's hand: any number, range or piece of gear can be set, on the record."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Narration,
    Offer,
    Table,
    Text,
    between,
    invalid,
    one_of,
    withdraw,
)

from .. import refusals
from ..book.moves import GEAR, RANGES, Gear, Modifier, MoveNumber, Range
from ..events.corrections import (
    GEAR_STATES,
    Corrected,
    EffectsLifted,
    GearCorrected,
    ModCorrected,
    RangeCorrected,
    TableCorrected,
    TableField,
)
from ..rules.corrections import FIGURES, LIMITS, Figure
from ..state import MAX_EXPERIENCE, GearState, LostWorlds
from ..view import LostWorldsView

MAX_CORRECTED_TURN = 9999


class Correction(Command[LostWorlds, LostWorldsView], kw_only=True):
    roles = GM_ONLY
    aside = True

    reason: Narration | None = None
    """Why, for the log."""


class Correct(Correction):
    """Set one of a fighter's numbers. A fighter left with no body points falls."""

    label = Text("Correct a number", "数値を修正する")

    character: CharacterId
    field: Figure
    """Which number."""
    value: Annotated[int, Meta(ge=-999, le=MAX_EXPERIENCE)]
    """What it is to be."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        for fighter in view.characters:
            yield Offer(
                cls(fighter.id, Figure.BODY_POINTS, fighter.max_body_points),
                one_of("field", FIGURES.items()),
                between("value", *LIMITS[Figure.BODY_POINTS]),
            )

    def check(self, view: LostWorldsView) -> None:
        view.fighter(self.character)
        least, most = LIMITS[self.field]
        if not least <= self.value <= most:
            raise invalid(
                "value", Text(f"must be from {least} to {most}", f"{least}〜{most}で指定してください")
            )

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter, attribute = game.fighter(self.character), self.field.lower()
        before = getattr(fighter, attribute)
        setattr(fighter, attribute, self.value)
        corrected = Corrected(fighter.id, fighter.name, self.field, before, self.value, self.reason)
        table.emit(None, corrected, to=EVERYONE)


class CorrectMod(Correction):
    """Set the MOD of one of a fighter's moves."""

    label = Text("Correct a MOD", "修整値を修正する")

    character: CharacterId
    move: MoveNumber
    value: Modifier
    """What its MOD is to be."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        for fighter in view.characters:
            move = fighter.moves[0]
            moves = one_of("move", fighter.move_labels())
            yield Offer(
                cls(fighter.id, move.number, min(move.mod or 0, 99)), moves, between("value", -99, 99)
            )

    def check(self, view: LostWorldsView) -> None:
        if view.fighter(self.character).move(self.move).mod is None:
            raise refusals.MOVE_HAS_NO_MOD(move=self.move)

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        before = fighter.mod(fighter.book.move[self.move]) or 0
        fighter.mods[self.move] = self.value
        corrected = ModCorrected(fighter.id, fighter.name, self.move, before, self.value, self.reason)
        table.emit(None, corrected, to=EVERYONE)


class CorrectGear(Correction):
    """Say where a fighter's weapon or shield is. A move that they have sealed is withdrawn."""

    label = Text("Correct gear", "装備の状態を修正する")

    character: CharacterId
    gear: Gear
    """Which piece."""
    state: GearState
    """Where it is."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        for fighter in view.characters:
            picks = one_of("gear", GEAR.items()), one_of("state", GEAR_STATES.items())
            yield Offer(cls(fighter.id, Gear.WEAPON, GearState.HELD), *picks)

    def check(self, view: LostWorldsView) -> None:
        fighter = view.fighter(self.character)
        if self.gear not in fighter.book.gear:
            raise refusals.NO_SUCH_GEAR(name=fighter.name, gear=GEAR[self.gear])
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        fighter.gear[self.gear] = self.state
        table.emit(
            None, GearCorrected(fighter.id, fighter.name, self.gear, self.state, self.reason), to=EVERYONE
        )
        withdraw(game, table, {fighter.id})


class CorrectRange(Correction):
    """Set the range between two fighters. Moves that they have sealed are withdrawn."""

    label = Text("Correct a range", "距離を修正する")

    character: CharacterId
    target: CharacterId
    """The other fighter."""
    range: Range
    """Their range."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        if not view.fight:
            raise refusals.NO_FIGHT()
        for pair in view.fight.pairs:
            yield Offer(cls(pair.opponent, view.fight.lone, pair.range), one_of("range", RANGES.items()))

    def check(self, view: LostWorldsView) -> None:
        one, other = view.fighter(self.character), view.fighter(self.target)
        lone = view.fight.lone if view.fight else None
        if not (one.fighting and other.fighting and (one.id == lone) != (other.id == lone)):
            raise refusals.NOT_A_PAIR(name=one.name, target=other.name)
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        one, other = game.fighter(self.character), game.fighter(self.target)
        game.fight.facing(one.id)[other.id].range = self.range
        corrected = RangeCorrected(one.id, one.name, other.id, other.name, self.range, self.reason)
        table.emit(None, corrected, to=EVERYONE)
        withdraw(game, table, {one.id, other.id})


class CorrectTable(Correction):
    """Renumber the present turn, as when taking over a fight begun on paper."""

    label = Text("Correct the turn number", "ターン数を修正する")

    field: TableField
    """Which number."""
    value: Annotated[int, Meta(ge=1, le=MAX_CORRECTED_TURN)]
    """What it is to be."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        if not view.fight:
            raise refusals.NO_FIGHT()
        yield Offer(
            cls(TableField.TURN, min(view.fight.turn or 1, MAX_CORRECTED_TURN)),
            between("value", 1, MAX_CORRECTED_TURN),
        )

    def check(self, view: LostWorldsView) -> None:
        if not view.fight or view.fight.over:
            raise refusals.NO_FIGHT()
        if not view.fight.turn:
            raise refusals.CHOOSING_CARDS()

    def apply(self, game: LostWorlds, table: Table) -> None:
        before, game.fight.turn = game.fight.turn, self.value
        table.emit(None, TableCorrected(self.field, before, self.value, self.reason), to=EVERYONE)


class LiftEffects(Correction):
    """Free a fighter of every restriction and bonus. A move that they have sealed is withdrawn."""

    label = Text("Lift restrictions and bonuses", "制限とボーナスを解除する")

    character: CharacterId

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        return (Offer(cls(fighter.id)) for fighter in view.characters)

    def check(self, view: LostWorldsView) -> None:
        fighter = view.fighter(self.character)
        if not fighter.fighting:
            raise refusals.NOT_FIGHTING(name=fighter.name)
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        fighter.effects = []
        table.emit(None, EffectsLifted(fighter.id, fighter.name, self.reason), to=EVERYONE)
        withdraw(game, table, {fighter.id})
