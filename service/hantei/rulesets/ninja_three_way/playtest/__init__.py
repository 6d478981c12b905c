"""How the conformance suite fights a battle."""

from random import Random

from msgspec.structs import replace

from hantei.kernel import Command, Playtest

from ..commands.attacks import AreaAttack, Attack, Strike
from ..commands.characters import AddCharacter, AddReinforcement, Arrival, MarkBoss, SetTechniques
from ..commands.corrections import CorrectAction, CorrectStep, CorrectTable
from ..commands.ending import CutShort
from ..commands.evasion import ApplySatsubatsu, Evade
from ..commands.movement import Move, Place, SetMap
from ..commands.options import SetOptions
from ..commands.restriction import CorrectBar, LiftRestriction, RestoreRestriction, SetReach
from ..commands.turns import EndAction, StartBattle
from ..demo import lay_contest
from ..options import Options
from ..rules.abilities import Abilities
from ..rules.grid import Map, Square
from ..rules.techniques import Area, Shape, Style, Technique
from ..state import Battle, CharacterKind, Phase
from ..view import BattleView
from .audit import audit

Order = Command[Battle, BattleView]

LONG_BATTLE = 6
"""After this many turns, the random NM looks for a way to cut the battle short."""
KEENNESS: dict[type[Order], float] = {
    Attack: 6,
    AreaAttack: 6,
    Move: 4,
    EndAction: 0.3,
    AddCharacter: 2,
    StartBattle: 1,
    AddReinforcement: 1.5,
    MarkBoss: 8,
    CutShort: 0.5,
    CorrectStep: 4,
    CorrectBar: 3,
    LiftRestriction: 3,
    RestoreRestriction: 30,
}


def options(rng: Random) -> Options:
    return Options(
        grid=rng.random() < 0.7,
        back_to_back=rng.random() < 0.8,
        counters=rng.random() < 0.7,
        cut_short=rng.random() < 0.5,
        auto_lift=rng.random() < 0.4,
    )


def weight(command: type[Order], game: Battle) -> float:
    if game.turn > LONG_BATTLE and command in (CutShort, SetOptions):
        return 30
    if command is CutShort and sum(standing.rank == 1 for standing in game.standings()) > 1:
        return 15  # A shared first place is brief, and is the only way to `award-objective`.
    return KEENNESS.get(command, 1)


def improvise(command: Order, view: BattleView, rng: Random) -> Order:
    """Random ninja hit hard and evade little, so that a battle is fought out in few moves."""
    match command:
        case Arrival():
            abilities = Abilities(rng.randint(1, 5), rng.randint(0, 4), rng.randint(0, 5), rng.randint(0, 2))
            team = rng.choice([None, *"ABCDE"])
            kind = command.kind if rng.random() < 0.5 else CharacterKind.PC
            techniques = [Technique("Fist"), Technique("Dart", Style.SHOOTING, dice=3), _special(rng)]
            return replace(command, kind=kind, team=team, abilities=abilities, techniques=techniques)
        case Strike():
            return replace(command, extra_dice=rng.randint(0, 3), extra_damage=rng.choice([0, 2, 5]))
        case Evade() if rng.random() < 0.5:
            return replace(command, dice=0)
        case ApplySatsubatsu():
            return replace(command, damage=rng.randint(0, 2))
        case Place() if view.map:
            return replace(command, square=_any_square(rng))
        case SetMap():
            return replace(command, map=Map(walls=[_any_square(rng) for _ in range(6)]))
    return command


def _any_square(rng: Random) -> Square:
    return Square(rng.randrange(12), rng.randrange(12))


def _special(rng: Random) -> Technique:
    shape = rng.choice(list(Shape))
    area = Area(
        shape,
        radius=rng.randint(0, 2),
        centre_damage=int(shape is Shape.BURST),
        added_damage=rng.randint(0, 1),
        spares_team=rng.random() < 0.5,
    )
    return Technique(
        "Special", rng.choice(list(Style)), strikes=rng.randint(1, 2), mind_cost=rng.randint(0, 1), area=area
    )


PLAYTEST = Playtest[Battle, BattleView](
    audit=audit,
    options=options,
    scramble=None,
    # `correct` and `place` restate too, but leave marks in the state that no view shows.
    restating=(
        SetTechniques,
        MarkBoss,
        SetMap,
        SetReach,
        CorrectBar,
        CorrectStep,
        CorrectAction,
        CorrectTable,
    ),
    finished=lambda game: game.phase is Phase.OVER and not game.steps,
    contest=lay_contest,
    moves=1000,
    weight=weight,
    improvise=improvise,
)
