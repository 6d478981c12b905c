"""Three teams of two, with the first turn begun. The ninja, their teams and their techniques are our own."""

from hantei.kernel import Table

from .commands.arrivals import AddCharacter
from .commands.turns import StartBattle
from .rules.abilities import Abilities
from .rules.dice import Difficulty
from .rules.techniques import Area, Shape, Style, Technique, basic_techniques
from .rules.turns import carry_on
from .state import Battle

NINJA = [
    (
        "Cinder Moth",
        "Ash Lantern",
        Abilities(3, 7, 4, 2),
        Technique(
            "Ember burst",
            Style.JITSU,
            range=6,
            mind_cost=2,
            area=Area(centre_damage=1),
            name_ja="火の粉のジツ",
        ),
    ),
    ("Kiln Ox", "Ash Lantern", Abilities(6, 2, 3), Technique("Iron club", damage=2, name_ja="鉄棒")),
    (
        "Slack Tide",
        "Brine Gate",
        Abilities(4, 6, 5),
        Technique("Twin darts", Style.SHOOTING, dice=3, range=8, strikes=2, name_ja="二連ダート"),
    ),
    (
        "Rust Heron",
        "Brine Gate",
        Abilities(5, 3, 4),
        Technique("Chain whirl", damage=2, area=Area(Shape.SWEEP, spares_team=True), name_ja="鎖の旋風"),
    ),
    (
        "Paper Wasp",
        "Cedar Veil",
        Abilities(4, 5, 6),
        Technique(
            "Longbow",
            Style.SHOOTING,
            damage=2,
            evasion_difficulty=Difficulty.HARD,
            difficulty=Difficulty.HARD,
            name_ja="大弓",
        ),
    ),
    (
        "Moss Bell",
        "Cedar Veil",
        Abilities(5, 4, 3, 1),
        Technique(
            "Tolling wave", Style.JITSU, range=5, mind_cost=1, area=Area(Shape.ZONE), name_ja="鐘鳴りのジツ"
        ),
    ),
]
CONTESTANTS = ("Cinder Moth", "Kiln Ox", "Slack Tide")
"""An area, a club and a shot."""


def lay_demo(game: Battle, table: Table) -> None:
    for name, team, abilities, speciality in NINJA:
        _joining(name, table.add_seat(name).id, team, abilities, speciality).apply(game, table)
    _start(game, table)


def lay_contest(game: Battle, table: Table) -> None:
    """Two seats, each with the same team of three, for bots to fight out."""
    for team in ("East", "West"):
        seat = table.add_seat(team)
        for name, _, abilities, speciality in NINJA:
            if name in CONTESTANTS:
                _joining(f"{team} {name}", seat.id, team, abilities, speciality).apply(game, table)
    _start(game, table)


def _joining(name: str, seat: str, team: str, abilities: Abilities, speciality: Technique) -> AddCharacter:
    techniques = [*basic_techniques(), speciality]
    return AddCharacter(
        name, seat=seat, team=team, abilities=abilities, emergency_dice=1, techniques=techniques
    )


def _start(game: Battle, table: Table) -> None:
    StartBattle().apply(game, table)
    carry_on(game, table)
