"""The free fields of random players' commands."""

from random import Random

from msgspec.structs import replace

from hantei.kernel import Command, find

from ..commands.arrivals import AddReinforcement, Arrival, ImportCharacter
from ..commands.attacks import Attack, Strike
from ..commands.characters import SetProfile, SetTechniques
from ..commands.evasion import Evade
from ..commands.movement import Place, SetMap
from ..commands.satsubatsu import ApplySatsubatsu, SetSatsubatsuTable
from ..commands.scenes import GrantAid, InflictHarm
from ..rules.abilities import Abilities, Overrides
from ..rules.dice import Difficulty
from ..rules.effects import Aid, AmountDice, Harm, Injury
from ..rules.grid import Map, Square
from ..rules.profiles import Profile, ProfileChanges
from ..rules.satsubatsu import SatsubatsuRow, SatsubatsuTable
from ..rules.statuses import Status, StatusEffect, StatusFigure, StatusModifier, StatusUnit
from ..rules.techniques import Area, Shape, Style, Technique
from ..state import Battle, CharacterKind
from ..view import BattleView

Order = Command[Battle, BattleView]


def improvise(command: Order, view: BattleView, rng: Random) -> Order:
    """Random ninja hit hard and evade little, so that a battle is fought out in few moves."""
    match command:
        case Arrival():
            kind = rng.choice(list(CharacterKind)) if isinstance(command, AddReinforcement) else command.kind
            kind = kind if rng.random() < 0.7 else CharacterKind.PC
            return replace(
                command,
                kind=kind,
                team=rng.choice(
                    [None, *("ABCDE" if kind is CharacterKind.PC else (each.name for each in view.teams))]
                ),
                abilities=_abilities(rng),
                techniques=_techniques(rng),
                resists_death=rng.random() < 0.3,
                secret_figures=kind is not CharacterKind.PC and rng.random() < 0.8,
            )
        case ImportCharacter() if rng.random() < 0.5:
            return replace(command, kind=CharacterKind.MINION, secret_figures=True)
        case SetTechniques():
            return replace(command, techniques=_techniques(rng))
        case SetProfile():
            return replace(
                command,
                profile=ProfileChanges.restating(Profile(_abilities(rng), Overrides(), rng.randint(0, 2))),
            )
        case InflictHarm():
            return replace(command, harm=_harm(rng), source=rng.choice(view.characters).id)
        case GrantAid():
            return replace(command, aid=_aid(rng))
        case SetSatsubatsuTable():
            rows = [SatsubatsuRow(die % 2, _harm(rng), die < 3, die == 5) for die in range(6)]
            return replace(command, table=SatsubatsuTable(rows))
        case Attack() if adjacent := find(view.characters, command.character).adjacent:
            # Likely a Satsubatsu, and one that its victim lives through. A first technique is for melee.
            return replace(
                command, technique=None, target=rng.choice(adjacent), difficulty=None, extra_dice=12
            )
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


def _abilities(rng: Random) -> Abilities:
    return Abilities(rng.randint(1, 5), rng.randint(0, 4), rng.randint(0, 5), rng.randint(0, 2))


def _techniques(rng: Random) -> list[Technique]:
    return [
        Technique("Fist", strikes=rng.randint(1, 3)),
        Technique("Dart", Style.SHOOTING, dice=3),
        Technique("Hex", Style.JITSU, evasion_difficulty=rng.choice(list(Difficulty)), harm=_harm(rng)),
        Technique("Salve", rng.choice(list(Style)), aid=_aid(rng), automatic=rng.random() < 0.5),
        _special(rng),
    ]


def _harm(rng: Random) -> Harm:
    return Harm(
        rolled_damage=rng.choice([None, AmountDice(1, 3)]),
        mind_damage=rng.randint(0, 2),
        knock_back=rng.randint(0, 2),
        injury=rng.choice([None, Injury(*(rng.randint(0, 2) for _ in range(5)))]),
        status=rng.choice([None, _status(rng)]),
    )


def _aid(rng: Random) -> Aid:
    return Aid(
        rng.randint(0, 1), rng.choice([None, AmountDice(1, 2)]), 1, "Hexed", rng.choice([None, _status(rng)])
    )


def _status(rng: Random) -> Status:
    return Status(
        rng.choice(["Hexed", "Roused"]),
        rng.randint(1, 2),
        rng.choice(list(StatusUnit)),
        rng.sample(list(StatusEffect), rng.randint(0, 1)),
        [StatusModifier(rng.choice(list(StatusFigure)), rng.randint(-2, 2))],
    )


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
