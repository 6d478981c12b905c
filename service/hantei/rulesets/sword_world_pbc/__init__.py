"""Sword World PBC: Sword World RPG played with cards in place of 2D6."""

from hantei.kernel import Ruleset, Text

from . import commands, events, queries, refusals
from .bot import BOT
from .chat_dice import DICE_SYSTEMS
from .demo import lay_demo
from .files import CharacterFile
from .options import Options
from .playtest import PLAYTEST
from .rules import checks, combat, conveniences, creation, effects, magic, rating, rounds, upkeep, wounds
from .state.statuses import STATUSES
from .state.table import Pbc, new_game
from .view import PbcView
from .view.look import look
from .waits import WAITS

STEPS = (upkeep, checks, rating, combat, magic, effects, wounds, conveniences, creation)

RULESET = Ruleset(
    id="sword-world-pbc",
    prefix="pbc",
    title=Text("Sword World PBC", "ソードワールドPBC"),
    credit=Text(
        "Follows ソードワールドPBC (Play By Cards), a variant of Sword World RPG, first edition. "
        "Both belong to their authors.",
        "『ソード・ワールドRPG』(初版)の改編ルール「ソードワールドPBC (Play By Cards)」に基づきます。"
        "権利はそれぞれの作者に帰属します。",
    ),
    package=__name__,
    version=2,
    options=Options,
    game=Pbc,
    new_game=new_game,
    demo=lay_demo,
    view=PbcView,
    look=look,
    chapters=(*commands.CHAPTERS, *STEPS, *events.CHAPTERS, *queries.CHAPTERS, refusals),
    playtest=PLAYTEST,
    consequences=upkeep.consequences,
    turns=rounds.turns,
    turn_commands=(
        "attack",
        "cast-spell",
        "use-item",
        "finishing-blow",
        "buy-attacks",
        "end-turn",
        "end-combat",
    ),
    outcome=rounds.outcome,
    waits=WAITS,
    bot=BOT,
    statuses=STATUSES,
    character_file=CharacterFile,
    gm_title=Text("Master", "マスター"),
    dice_systems=DICE_SYSTEMS,
    order=1,
)
