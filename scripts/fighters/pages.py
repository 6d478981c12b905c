"""The pictures that a fighter can make, what each tells them, and which one two motions lead to."""

from enum import IntEnum

from hantei.rulesets.lost_worlds.book.format import Critical, Page
from hantei.rulesets.lost_worlds.book.instructions import (
    Allow,
    Bonus,
    Condition,
    Destroy,
    Drop,
    Duration,
    Forbid,
    Heal,
    Instruction,
    Only,
    Regain,
    Rejudge,
    SetRange,
    Success,
    TurnTo,
)
from hantei.rulesets.lost_worlds.book.moves import Colour, Gear, Move, MoveKind, MoveSet, Range
from hantei.rulesets.lost_worlds.book.numbers import is_distant

from .motions import MOTIONS, Fate, Footwork, Form, Line, Motion, fate

SLIP, COUNTER, RIPOSTE = 36, 6, 12
"""Whoever slips an attack with move 36 answers with move 6. A parry unlocks move 12, where it is locked."""
MISSILES = MoveSet(groups=["missile"])


class Scene(IntEnum):
    """A picture, by its page number in every shipped book."""

    HEAD_WOUND = 1
    BODY_WOUND = 3
    LEG_WOUND = 5
    ARM_WOUND = 7
    STAGGERED = 9
    SEIZED = 11
    THROWN = 13
    BATTERED = 15
    PARRYING = 17
    DUCKING = 19
    LEAPING = 21
    SIDESTEPPING = 23
    COUNTERING = 25
    STRIKING = 27
    TURNED_ASIDE = 29
    OVERREACHING = 31
    HOLDING = 33
    HOLDING_ON = 35
    THROWING = 37
    CLINCHING = 39
    RETRIEVING = 41
    WATCHING = 43
    FALLING_BACK = 45
    RESTING = 47
    LOOSING = 49
    LOOSING_HURT = 51
    SHOT = 53
    CIRCLING = 55
    FACING_OFF = 57


def scene(own: Move, opposing: int) -> Scene:
    """How the owner of a book looks, having made this move against that row's."""
    mine, theirs = MOTIONS[own.number], MOTIONS[opposing]
    done, suffered = fate(mine, theirs), fate(theirs, mine)
    if mine.form is Form.MISSILE:
        # Only a charge crosses the ground in time.
        return Scene.LOOSING_HURT if opposing == 50 else Scene.LOOSING
    if own.is_hold and done is Fate.LANDS:
        if suffered is Fate.LANDS and theirs.form is not Form.SEIZE:
            return Scene.HOLDING_ON
        return Scene.THROWING if own.kind is MoveKind.THROW else Scene.HOLDING
    if suffered is Fate.LANDS:
        return _wound(theirs, mine)
    if suffered is Fate.BLOCKED and mine.footwork is Footwork.STAND and done is not Fate.LANDS:
        return Scene.BATTERED if theirs.form is Form.SMASH else Scene.PARRYING
    if done:
        return {Fate.LANDS: Scene.STRIKING, Fate.BLOCKED: Scene.TURNED_ASIDE}.get(done, Scene.OVERREACHING)
    return _footwork(own.number, evaded=suffered is Fate.MISSES)


def _wound(attack: Motion, caught: Motion) -> Scene:
    if attack.form is Form.SEIZE:
        return Scene.THROWN if attack.line is Line.LOW else Scene.SEIZED
    if attack.form is Form.SHOVE:
        return Scene.STAGGERED
    if attack.line is Line.LOW:
        return Scene.BODY_WOUND if caught.footwork in (Footwork.DUCK, Footwork.STOOP) else Scene.LEG_WOUND
    if attack.line is Line.HIGH and caught.footwork is not Footwork.LEAP:
        return Scene.ARM_WOUND if caught.form is Form.SWING else Scene.HEAD_WOUND
    return Scene.BODY_WOUND


def _footwork(number: int, *, evaded: bool) -> Scene:
    match MOTIONS[number].footwork:
        case Footwork.SIDESTEP if evaded:
            return Scene.COUNTERING if number == SLIP else Scene.SIDESTEPPING
        case Footwork.SIDESTEP if is_distant(number):
            return Scene.CIRCLING
        case Footwork.DUCK if evaded:
            return Scene.DUCKING
        case Footwork.LEAP if evaded:
            return Scene.LEAPING
        case Footwork.STEP_IN if not is_distant(number):
            return Scene.CLINCHING
        case Footwork.STOOP:
            return Scene.RETRIEVING
        case Footwork.RETREAT:
            return Scene.FALLING_BACK
        case Footwork.REST:
            return Scene.RESTING
    return Scene.WATCHING


def pages(gear: list[Gear], *, ripostes: bool) -> list[Page]:
    """Every page, as it reads for a fighter with this gear."""
    heavy, high, low = _colours(Colour.ORANGE), _colours(Colour.RED), _colours(Colour.BLUE)
    defence = _colours(Colour.GREEN, Colour.YELLOW, Colour.BROWN)
    away, clinch = SetRange(Range.EXTENDED), SetRange(Range.POINT_BLANK)
    shot = TurnTo(Scene.SHOT, when=Condition(opponent_move=MISSILES))
    armed, shielded = Gear.WEAPON in gear, Gear.SHIELD in gear
    riposte: list[Instruction] = [Allow(MoveSet(numbers=[RIPOSTE]))] if ripostes else []
    return [
        _page(
            Scene.HEAD_WOUND,
            "Struck on the head",
            "頭に一撃",
            Forbid(heavy),
            score=2,
            critical=Critical(5, [Only(defence)]),
        ),
        _page(Scene.BODY_WOUND, "Struck in the body", "胴に一撃", Forbid(heavy), score=2),
        _page(
            Scene.LEG_WOUND,
            "Struck on the leg",
            "脚に一撃",
            Forbid(_colours(Colour.YELLOW)),
            score=1,
            critical=Critical(4, [Forbid(_colours(Colour.WHITE), lasts=Duration.FIGHT)]),
        ),
        _page(
            Scene.ARM_WOUND,
            "Struck on the arm",
            "腕に一撃",
            Forbid(high),
            score=1,
            critical=Critical(4, [Drop(Gear.WEAPON) if armed else Bonus(-1)]),
        ),
        _page(Scene.STAGGERED, "Knocked off balance", "体勢を崩す", Only(defence), score=1),
        _page(Scene.SEIZED, "Seized", "つかまれる", Forbid(heavy), score=1),
        _page(
            Scene.THROWN,
            "Swept off the ground",
            "足をすくわれる",
            Forbid(_colours(Colour.ORANGE, Colour.RED)),
            score=2,
        ),
        _page(
            Scene.BATTERED,
            "Guard beaten down",
            "受けを打ち崩される",
            score=-2,
            critical=Critical(2, [Destroy(Gear.SHIELD)]) if shielded else None,
        ),
        _page(Scene.PARRYING, "Parrying", "受け止める", Bonus(1), *riposte),
        _page(Scene.DUCKING, "Under the blow", "かいくぐる", Bonus(2, low)),
        _page(Scene.LEAPING, "Over the blow", "跳び越える", Bonus(2, _colours(Colour.ORANGE, Colour.RED))),
        _page(Scene.SIDESTEPPING, "Stepping aside", "身をかわす", Bonus(1)),
        _page(Scene.COUNTERING, "Slipping past and countering", "かわしざまの反撃", Rejudge(COUNTER)),
        _page(Scene.STRIKING, "Striking home", "打ち込む"),
        _page(Scene.TURNED_ASIDE, "Blow turned aside", "はじかれる", Forbid(heavy)),
        _page(
            Scene.OVERREACHING,
            "Overreaching",
            "空を切る",
            Forbid(_colours(Colour.ORANGE, Colour.BLACK)),
            Bonus(-1),
        ),
        _page(Scene.HOLDING, "Taking hold", "組みつく", Success(1), clinch),
        _page(
            Scene.HOLDING_ON, "Holding on through a blow", "打たれながら組みつく", Success(1), clinch, score=1
        ),
        _page(Scene.THROWING, "Throwing", "投げを打つ", Success(2)),
        _page(Scene.CLINCHING, "Slipping inside", "懐に入る", clinch),
        _page(
            Scene.RETRIEVING,
            "Snatching up the weapon",
            "武器を拾う",
            *([Regain(Gear.WEAPON)] if armed else []),
        ),
        _page(Scene.WATCHING, "On guard", "身構える"),
        _page(Scene.FALLING_BACK, "Out of reach", "間合いの外へ", shot, away),
        _page(
            Scene.RESTING,
            "Catching breath",
            "息を整える",
            Heal(1),
            *([Regain(Gear.WEAPON)] if armed else []),
            away,
        ),
        _page(Scene.LOOSING, "Letting fly", "放つ", shot, away, Forbid(MoveSet(numbers=[70, 74, 76]))),
        _page(
            Scene.LOOSING_HURT,
            "Run down while letting fly",
            "放ったところへ突撃",
            shot,
            Forbid(heavy),
            score=2,
        ),
        _page(Scene.SHOT, "Hit from afar", "飛び道具を受ける", away, score=1),
        _page(Scene.CIRCLING, "Circling", "回り込む", away),
        _page(Scene.FACING_OFF, "Facing off", "対峙する", away),
    ]


def _page(
    number: Scene,
    name: str,
    name_ja: str,
    *told: Instruction,
    score: int | None = None,
    critical: Critical | None = None,
) -> Page:
    return Page(
        number=number, name=name, name_ja=name_ja, score=score, critical=critical, instructions=[*told]
    )


def _colours(*colours: Colour) -> MoveSet:
    return MoveSet(colours=[*colours])
