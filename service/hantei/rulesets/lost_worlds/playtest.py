"""What must hold of a Lost Worlds table, and how the conformance suite plays at one."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from hantei.kernel import Command, Playtest, Seat

from .book.moves import MoveKind
from .book.numbers import is_distant
from .commands.cards import ChooseCards
from .commands.characters import AddCharacter, RemoveCharacter
from .commands.corrections import Correct, CorrectMod
from .commands.exchange import SealEscape, SealMove
from .commands.fights import CallOff, Concede
from .events.choices import Sign
from .events.corrections import Figure
from .options import HeightRule, Options
from .rules.legality import at_a_distance, open_moves
from .rules.turns import CardsStep, JankenStep, MoveStep, TargetsStep
from .state import MAX_FIGHTERS, MAX_OPPONENTS, Declaration, Fight, Fighter, Health, LostWorlds
from .view import LostWorldsView

AnyCommand = Command[LostWorlds, LostWorldsView]


def audit(game: LostWorlds) -> Iterator[str]:
    ids = {fighter.id for fighter in game.fighters}
    if not len(game.fighters) == len(ids) <= MAX_FIGHTERS:
        yield "there are too many fighters, or two with one id"
    for fighter in game.fighters:
        yield from (f"{fighter.name} {fault}" for fault in _fighter_faults(fighter))
    fight = game.latest_fight
    if fight and not (len(fight.everyone()) == len(ids & set(fight.everyone())) <= MAX_OPPONENTS + 1):
        yield "the fight's fighters are not the table's"
    elif fight and not fight.over:
        yield from _fight_faults(game, fight)
    elif game.steps or (fight and fight.exchange):
        yield "something is pending outside a fight"


def _fighter_faults(fighter: Fighter) -> Iterator[str]:
    book, cards = fighter.book, fighter.hand + fighter.played
    if len(set(cards) & book.card.keys()) < len(cards):
        yield "has a card twice, or one from outside their book"
    if set(fighter.gear) != set(book.gear) or not fighter.mods.keys() <= book.move.keys():
        yield "has gear or moves that are not their book's"
    for figure in Figure:
        least, most = figure.bounds
        if figure is not Figure.BODY_POINTS and not least <= getattr(fighter, figure.lower()) <= most:
            yield f"has {figure} out of bounds"


def _fight_faults(game: LostWorlds, fight: Fight) -> Iterator[str]:
    fighting, kinds = fight.fighting(), {type(step) for step in game.steps}
    if len(kinds) != 1 or (len(game.steps) > 1 and kinds != {JankenStep}):
        yield "the fight is not waiting for exactly one thing"
    if (fight.exchange is None) != (kinds <= {CardsStep, MoveStep}):
        yield "the pending step does not suit the exchange"
    if fight.exchange and fight.exchange.declared.keys() != set(fighting):
        yield "the exchange is not between those who are fighting"
    if not fight.exchange and any(game.fighter(one).health is not Health.STANDING for one in fighting):
        yield "a fallen fighter is fighting on"
    named = [step.opponent for step in game.steps_of(JankenStep)]
    named += [target for step in game.steps_of(TargetsStep) for target in step.among]
    if not set(named) <= set(fighting[1:]):
        yield "a step names someone who is not an opponent"
    sealed = [step.sealed for step in game.steps_of(MoveStep)]
    for declarations in [fight.exchange.declared] if fight.exchange else sealed:
        for who, declared in declarations.items():
            if who not in fighting or not _could_declare(game, game.fighter(who), declared):
                yield f"{who} cannot have declared what they have"


def _could_declare(game: LostWorlds, fighter: Fighter, declared: Declaration) -> bool:
    return (
        declared.move in fighter.book.move
        and is_distant(declared.move) == at_a_distance(game, fighter.id)
        and declared.card in (None, *fighter.hand, *fighter.played)
    )


def scramble(game: LostWorlds, seat: Seat, rng: Random) -> None:
    for fighter in game.fighters:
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
    if command is Correct:
        return 4
    rare: dict[type, float] = {Concede: 0.004, SealEscape: 0.03, CallOff: 0.7, RemoveCharacter: 2}
    return rare.get(command, 1)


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


PLAYTEST = Playtest[LostWorlds, LostWorldsView](
    audit=audit,
    options=lambda rng: Options(rng.choice(list(HeightRule)), rng.random() < 0.9, rng.random() < 0.9),
    scramble=scramble,
    lasting_choices=(ChooseCards,),
    finished=lambda game: game.latest_fight is not None and game.latest_fight.over,
    moves=1500,
    weight=weight,
    improvise=improvise,
)
