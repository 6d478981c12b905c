"""How the conformance suite fights a battle."""

from random import Random

from hantei.kernel import Command as Command
from hantei.kernel import Playtest

from ..commands.aid import Assist
from ..commands.arrivals import (
    AddCharacter,
    AddReinforcement,
    RevealCharacter,
)
from ..commands.arrivals import Arrival as Arrival
from ..commands.arrivals import ImportCharacter as ImportCharacter
from ..commands.attacks import AreaAttack, Attack
from ..commands.attacks import Strike as Strike
from ..commands.characters import MarkBoss, SetProfile, SetTechniques, ShowFigures
from ..commands.corrections import CorrectAction, CorrectStep, CorrectTable
from ..commands.ending import CutShort, NextBattle
from ..commands.evasion import Evade as Evade
from ..commands.movement import Move, SetMap
from ..commands.movement import Place as Place
from ..commands.options import SetOptions
from ..commands.restriction import CorrectBar, LiftRestriction, RestoreRestriction, SetReach
from ..commands.satsubatsu import ApplySatsubatsu as ApplySatsubatsu
from ..commands.satsubatsu import SetSatsubatsuTable
from ..commands.scenes import GrantAid as GrantAid
from ..commands.scenes import InflictHarm as InflictHarm
from ..commands.turns import EndAction, StartBattle
from ..demo import lay_contest
from ..options import Options
from ..rules.abilities import Abilities as Abilities
from ..rules.abilities import Overrides as Overrides
from ..rules.dice import Difficulty as Difficulty
from ..rules.effects import Aid as Aid
from ..rules.effects import AmountDice as AmountDice
from ..rules.effects import Harm as Harm
from ..rules.effects import Injury as Injury
from ..rules.grid import Map as Map
from ..rules.grid import Square as Square
from ..rules.profiles import Profile as Profile
from ..rules.satsubatsu import SatsubatsuRow as SatsubatsuRow
from ..rules.satsubatsu import SatsubatsuTable as SatsubatsuTable
from ..rules.statuses import Status as Status
from ..rules.statuses import StatusEffect as StatusEffect
from ..rules.statuses import StatusFigure as StatusFigure
from ..rules.statuses import StatusModifier as StatusModifier
from ..rules.statuses import StatusUnit as StatusUnit
from ..rules.techniques import Area as Area
from ..rules.techniques import Shape as Shape
from ..rules.techniques import Style as Style
from ..rules.techniques import Technique as Technique
from ..state import Battle, Phase
from ..state import CharacterKind as CharacterKind
from ..view import BattleView
from .audit import audit
from .improvising import Order, improvise
from .secrets import scramble

LONG_BATTLE = 6
"""After this many turns, the random NM looks for a way to cut the battle short."""
KEENNESS: dict[type[Order], float] = {
    Attack: 6,
    AreaAttack: 6,
    Assist: 3,
    Move: 4,
    EndAction: 0.3,
    AddCharacter: 2,
    StartBattle: 1,
    AddReinforcement: 2.5,
    RevealCharacter: 20,
    ShowFigures: 4,
    SetProfile: 20,
    SetTechniques: 1.5,
    NextBattle: 30,
    MarkBoss: 12,
    CutShort: 0.5,
    CorrectStep: 3,
    CorrectAction: 1.5,
    CorrectBar: 2,
    LiftRestriction: 5,
    RestoreRestriction: 30,
}
STATUS_KEENNESS = {"AddStatus": 2.5, "RemoveStatus": 10}
"""By name, since the kernel makes these classes."""


def options(rng: Random) -> Options:
    return Options(
        grid=rng.random() < 0.7,
        back_to_back=rng.random() < 0.8,
        counters=rng.random() < 0.7,
        cut_short=rng.random() < 0.5,
        auto_lift=rng.random() < 0.4,
        split_pools=rng.random() < 0.5,
        response_dice=rng.random() < 0.5,
        multiple_sixes=rng.random() < 0.5,
        technique_effects=rng.random() < 0.7,
        evadable_counters=rng.random() < 0.5,
        auto_satsubatsu=rng.random() < 0.4,
        mind_knock_out=rng.random() < 0.5,
    )


def weight(command: type[Order], game: Battle) -> float:
    if game.turn > LONG_BATTLE and command in (CutShort, SetOptions):
        return 30
    if command is CutShort and sum(standing.rank == 1 for standing in game.standings()) > 1:
        return 15  # A shared first place is brief, and is the only way to `award-objective`.
    return STATUS_KEENNESS.get(command.__name__) or KEENNESS.get(command, 1)


PLAYTEST = Playtest[Battle, BattleView](
    audit=audit,
    options=options,
    scramble=scramble,
    # `correct`, `place` and `set-profile` restate too, but leave marks in the state that no view shows.
    restating=(
        SetTechniques,
        MarkBoss,
        SetMap,
        SetSatsubatsuTable,
        SetReach,
        CorrectBar,
        CorrectStep,
        CorrectAction,
        CorrectTable,
    ),
    derived_figures=("profile",),
    finished=lambda game: game.phase is Phase.OVER and not game.steps,
    contest=lay_contest,
    moves=1000,
    weight=weight,
    improvise=improvise,
)
