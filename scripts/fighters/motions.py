"""What a body does under each move number, and what comes of two such motions meeting.

A book must answer all 32 rows whoever the opponent is, so a number means the same motion in every book.
"""

from dataclasses import dataclass
from enum import Enum, Flag, auto


class Line(Flag):
    NONE = 0
    HIGH = auto()
    MIDDLE = auto()
    LOW = auto()


class Form(Enum):
    SMASH = auto()
    SWING = auto()
    THRUST = auto()
    SHOVE = auto()
    SEIZE = auto()
    MISSILE = auto()


class Footwork(Enum):
    STAND = auto()
    DUCK = auto()
    LEAP = auto()
    SIDESTEP = auto()
    STEP_IN = auto()
    STOOP = auto()
    RETREAT = auto()
    REST = auto()


class Fate(Enum):
    """What becomes of an attack."""

    LANDS = auto()
    BLOCKED = auto()
    MISSES = auto()
    FORESTALLED = auto()


@dataclass(frozen=True)
class Motion:
    form: Form | None = None
    line: Line = Line.NONE
    speed: int = 0
    """An attack that lands stops one that is at least `HEAD_START` slower."""
    guards: Line = Line.NONE
    footwork: Footwork = Footwork.STAND
    feint: bool = False
    """A feint gets round any guard."""


HEAD_START = 2
HIGH, MIDDLE, LOW = Line.HIGH, Line.MIDDLE, Line.LOW

MOTIONS = {
    2: Motion(Form.SMASH, HIGH, speed=1),
    4: Motion(Form.SWING, HIGH, speed=2),
    6: Motion(Form.SWING, LOW, speed=2),
    8: Motion(Form.SWING, MIDDLE, speed=1),
    10: Motion(Form.THRUST, LOW, speed=3),
    12: Motion(Form.THRUST, MIDDLE, speed=2, guards=LOW),
    14: Motion(Form.SWING, LOW, speed=1, guards=HIGH),
    16: Motion(Form.SWING, LOW, speed=1, feint=True),
    18: Motion(Form.THRUST, HIGH, speed=1, feint=True),
    20: Motion(Form.SHOVE, LOW, speed=3),
    22: Motion(Form.SHOVE, MIDDLE, speed=2, guards=MIDDLE),
    24: Motion(guards=HIGH | MIDDLE),
    26: Motion(guards=LOW | MIDDLE),
    28: Motion(footwork=Footwork.DUCK),
    30: Motion(footwork=Footwork.LEAP),
    32: Motion(Form.THRUST, HIGH, speed=3),
    34: Motion(footwork=Footwork.SIDESTEP),
    36: Motion(footwork=Footwork.SIDESTEP),
    38: Motion(Form.SEIZE, HIGH, speed=2),
    40: Motion(Form.SEIZE, LOW, speed=2),
    42: Motion(Form.THRUST, MIDDLE, speed=4),
    44: Motion(footwork=Footwork.STEP_IN, guards=HIGH),
    46: Motion(footwork=Footwork.STOOP),
    48: Motion(footwork=Footwork.RETREAT),
    50: Motion(Form.THRUST, MIDDLE, speed=2),
    52: Motion(Form.SWING, HIGH, speed=1),
    54: Motion(Form.THRUST, HIGH, speed=3),
    56: Motion(Form.SWING, LOW, speed=1),
    58: Motion(footwork=Footwork.STEP_IN, guards=HIGH | MIDDLE),
    60: Motion(footwork=Footwork.SIDESTEP),
    62: Motion(footwork=Footwork.RETREAT),
    64: Motion(footwork=Footwork.REST),
    # The opponent reads a special move from the row 20 lower, so each flies along that row's line.
    70: Motion(Form.MISSILE, MIDDLE, speed=2),
    74: Motion(Form.MISSILE, HIGH, speed=3),
    76: Motion(Form.MISSILE, LOW, speed=1),
}


def fate(attack: Motion, answer: Motion) -> Fate | None:
    """What becomes of a motion against another; None if it is no attack."""
    if attack.form is None:
        return None
    unopposed = _against_defence(attack, answer)
    struck_first = (
        answer.speed >= attack.speed + HEAD_START and _against_defence(answer, attack) is Fate.LANDS
    )
    return Fate.FORESTALLED if unopposed is Fate.LANDS and struck_first else unopposed


def _against_defence(attack: Motion, answer: Motion) -> Fate:
    if _evades(answer.footwork, attack):
        return Fate.MISSES
    # A guard is no answer to a hold: the raised arm is what gets seized.
    if attack.line & answer.guards and not attack.feint and attack.form is not Form.SEIZE:
        return Fate.BLOCKED
    return Fate.LANDS


def _evades(footwork: Footwork, attack: Motion) -> bool:
    match footwork:
        case Footwork.DUCK:
            return attack.line is HIGH and attack.form is not Form.SMASH
        case Footwork.LEAP:
            return attack.line is LOW
        case Footwork.SIDESTEP:
            return attack.form not in (Form.SWING, Form.SEIZE) and not attack.feint
        case Footwork.RETREAT:
            return attack.form is not Form.MISSILE and attack.speed < 3
        case Footwork.STOOP:
            return attack.line is HIGH and attack.form is Form.SWING
    return False
