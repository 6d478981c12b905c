"""Aの魔法陣 (A's Magic Circle): players argue for their success elements, and the SD rules on them."""

from hantei.kernel import Ruleset, Text

from . import commands, events, queries, refusals
from .bot import BOT
from .chat_dice import MAGIC_CIRCLE
from .demo import lay_demo
from .files import CharacterFile
from .options import Options
from .playtest import PLAYTEST
from .rules import bans, check, plays, requests
from .rules.statuses import STATUSES
from .state import MagicCircle
from .view import MagicCircleView, look
from .waits import WAITS

RULESET = Ruleset(
    id="magic-circle",
    prefix="magicCircle",
    title=Text("A's Magic Circle", "Aの魔法陣"),
    credit=Text(
        "Follows a rule summary for players of Aの魔法陣. The game and the summary belong to their authors.",
        "『Aの魔法陣』のプレイヤー向けルールサマリーに準拠。ゲームとサマリーの権利は各作者に帰属します。",
    ),
    package=__name__,
    options=Options,
    game=MagicCircle,
    new_game=MagicCircle,
    demo=lay_demo,
    view=MagicCircleView,
    look=look,
    chapters=(*commands.CHAPTERS, *events.CHAPTERS, *queries.CHAPTERS, check, requests, bans, refusals),
    playtest=PLAYTEST,
    consequences=check.consequences,
    turns=plays.turns,
    turn_commands=("declare", "pass-turn", "next-turn", "start-play"),
    waits=WAITS,
    bot=BOT,
    gm_title=Text.of("SD"),
    statuses=STATUSES,
    character_file=CharacterFile,
    dice_systems=(MAGIC_CIRCLE,),
    order=2,
)
