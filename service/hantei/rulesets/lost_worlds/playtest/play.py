"""How the conformance suite plays Lost Worlds."""

from random import Random
from typing import Any

from msgspec.structs import replace

from hantei.kernel import Command, Playtest, Seat, Table

from ..book.moves import MoveKind
from ..book.shelf import EVENLY_MATCHED
from ..commands.cards import ChooseCards
from ..commands.characters import AddCharacter
from ..commands.corrections import Correct, CorrectMod, CorrectTable
from ..commands.exchange import SealMove
from ..commands.fights import StartFight
from ..events.choices import Sign
from ..events.corrections import Figure
from ..options import HeightRule, Options
from ..rules.legality import open_moves
from ..rules.turns import JankenStep, MoveStep, press_on
from ..state import Declaration, LostWorlds
from ..view import LostWorldsView
from .audit import audit

AnyCommand = Command[LostWorlds, LostWorldsView]
WEIGHTS = {
    "Concede": 0.004,
    "ImportCharacter": 0.02,
    "SealEscape": 0.03,
    "CallOff": 0.7,
    "RemoveCharacter": 2,
    "RevealCharacter": 3,
    "AddBook": 1.5,
    "CancelStep": 1.5,
    "LiftEffects": 1.5,
    "Correct": 2.5,
    "AddStatus": 2.5,
    "RemoveStatus": 10,
    "RemoveBook": 10,
}


def scramble(game: LostWorlds, seat: Seat, rng: Random) -> None:
    if not seat.is_gm:
        for fighter in game.hidden:
            fighter.name, fighter.experience = f"Lurker {rng.randint(1, 99)}", rng.randint(0, 99)
    for fighter in game.fighters:
        fighter.statuses = [
            status
            if status.is_known_to(seat.id, fighter)
            else replace(status, name_ja=f"秘密{rng.randint(1, 99)}")
            for status in fighter.statuses
        ]
        if fighter.seat == seat.id or not game.in_fight(fighter.id):
            continue
        unplayed = [card for card in fighter.book.card if card not in fighter.played]
        fighter.hand = rng.sample(unplayed, rng.randint(0, len(unplayed)))
        for step in game.steps_of(MoveStep):
            if fighter.id in step.sealed:
                move = rng.choice(open_moves(game, fighter))
                suitable = [card for card in fighter.hand if fighter.book.card[card].converts in (None, move)]
                step.sealed[fighter.id] = Declaration(move, rng.choice([None, *suitable]))
        for janken in game.steps_of(JankenStep):
            if fighter.id in janken.sealed:
                janken.sealed[fighter.id] = rng.choice(list(Sign))


def weight(command: type[AnyCommand], game: LostWorlds) -> float:
    """Most fights are fought out, and tables set up from nothing gather a crowd first."""
    if command is AddCharacter:
        return 5 if not game.latest_fight and len(game.fighters) < 4 else 0.01
    return WEIGHTS.get(command.__name__, 1)


def improvise(command: AnyCommand, view: LostWorldsView, rng: Random) -> Command[Any, Any]:
    """Keeps corrections small enough for fights to end, and brings on the rarer rules."""
    match command:
        case Correct() if rng.random() < 0.6:
            return replace(command, field=Figure.EXPERIENCE, value=200)
        case Correct():
            return replace(command, field=rng.choice(list(Figure)), value=rng.randint(1, 9))
        case CorrectMod():
            return replace(command, value=rng.randint(-3, 3))
        case AddCharacter() if rng.random() < 0.5:
            return replace(command, book="grappler")
        case SealMove():
            allowed = [move for move in view.fighter(command.character).moves if move.allowed]
            keenness = [6 if move.kind is not MoveKind.ORDINARY else 1 for move in allowed]
            return replace(command, move=rng.choices(allowed, keenness)[0].number)
    return command


def lay_contest(game: LostWorlds, table: Table) -> None:
    """A duel with cards between two shipped fighters, who are drawn by lot."""
    for name in ("East", "West"):
        book = EVENLY_MATCHED[table.chance.die(len(EVENLY_MATCHED)) - 1]
        AddCharacter(name, book, seat=table.add_seat(name).id).apply(game, table)
    one, other = game.fighters
    StartFight(one.id, [other.id]).apply(game, table)
    press_on(game, table)


PLAYTEST = Playtest[LostWorlds, LostWorldsView](
    audit=audit,
    options=lambda rng: Options(
        rng.choice(list(HeightRule)), rng.random() < 0.9, rng.random() < 0.9, rng.random() < 0.3
    ),
    scramble=scramble,
    lasting_choices=(ChooseCards,),
    restating=(Correct, CorrectTable),
    derived_figures=("advanceCost", "fight.targetChoice.count"),
    finished=lambda game: game.latest_fight is not None and game.latest_fight.over,
    contest=lay_contest,
    moves=1500,
    weight=weight,
    improvise=improvise,
)
