"""How the conformance suite plays Aの魔法陣."""

from random import Random

from msgspec.structs import replace

from hantei.kernel import Command, Playtest

from ..commands.characters import AddCharacter, RemoveCharacter, SetRole
from ..commands.corrections import Correct, CorrectBans, CorrectElement, CorrectStep, CorrectTable
from ..commands.declaration import ChangeDifficulty, Declare, SetDifficulty, WithdrawDeclaration
from ..commands.hero_points import GrantHeroPoints
from ..commands.importing import ImportCharacter
from ..commands.offers import OfferElements, OfferHelp
from ..commands.plays import EndPlay, NextTurn, PassTurn
from ..commands.reactions import CallReaction
from ..commands.registration import ProposeElements, RegisterElements
from ..commands.scene import AddAdverse, ChangeScene, RemoveAdverse
from ..commands.universal import RuleUniversal
from ..options import Options
from ..state import MagicCircle
from ..view import MagicCircleView
from .audit import audit
from .secrets import scramble

Move = Command[MagicCircle, MagicCircleView]

WORDS = (
    "空手",
    "カラテ",
    "ｶﾗﾃ",
    "　度胸 ",
    "ロープ",
    "ﾛｰﾌﾟ",
    "嗅覚",
    "地図",
    "Luck",
    "ＬＵＣＫ",
    "おちゃめ",
    "専門家修正",
)
"""Few enough to collide often, and typed in more ways than one."""

KEENNESS: dict[type[Move], float] = {
    Declare: 3,
    OfferElements: 0.6,
    OfferHelp: 0.5,
    NextTurn: 0.5,
    PassTurn: 0.2,
    ChangeDifficulty: 0.1,
    CallReaction: 0.05,
    WithdrawDeclaration: 3,
    RemoveCharacter: 0.3,
    EndPlay: 0.25,
    ProposeElements: 0.15,
    RegisterElements: 0.1,
    AddAdverse: 0.08,
    RemoveAdverse: 0.08,
    ChangeScene: 0.04,
    GrantHeroPoints: 0.04,
    RuleUniversal: 0.04,
    AddCharacter: 0.02,
    ImportCharacter: 0.03,
}


def weight(command: type[Move], game: MagicCircle) -> float:
    if command is AddCharacter and len(game.characters) < 3:
        return 2
    return KEENNESS.get(command, 1)


def improvise(command: Move, view: MagicCircleView, rng: Random) -> Move:
    words = rng.sample(WORDS, rng.randint(1, 3))
    new_element = rng.choice([None, None, rng.choice(WORDS)])
    match command:
        case SetDifficulty() | ChangeDifficulty() | CallReaction():
            return replace(command, difficulty=rng.randint(1, 10))
        case OfferElements():
            return replace(command, temporary=words[1:], new_element=new_element)
        case OfferHelp():
            return replace(command, new_element=new_element)
        case AddCharacter():
            return replace(command, elements=words, secret_figures=view.me.is_gm and rng.random() < 0.5)
        case ImportCharacter():
            return replace(command, secret_figures=view.me.is_gm and rng.random() < 0.5)
        case ProposeElements() | RegisterElements():
            return replace(command, elements=words)
        case AddAdverse() | RuleUniversal() if rng.random() < 0.5:
            return replace(command, element=words[0])
        case Correct() | CorrectElement() | CorrectTable():
            return replace(command, value=rng.randint(0, 3))
    return command


PLAYTEST = Playtest[MagicCircle, MagicCircleView](
    audit=audit,
    options=lambda rng: Options(*(rng.random() < 0.5 for _ in Options.__struct_fields__)),
    scramble=scramble,
    restating=(SetRole, Correct, CorrectElement, CorrectStep, CorrectTable, CorrectBans),
    # Twice the difficulty, the counts of each sort of accepted offer, and copies of the pool and the check.
    derived_figures=(
        "check.successAt",
        "check.pool.elements",
        "check.pool.temporary",
        "check.pool.help",
        "check.roll.pool",
        "lastResult",
    ),
    moves=100,
    weight=weight,
    improvise=improvise,
)
