"""三つ巴ルール: a battle among three or more teams, for Ninja Slayer TRPG, 2nd edition."""

from hantei.kernel import Ruleset, Text

from . import commands, events, queries, refusals, timeouts
from .bot import BOT
from .character_file import CharacterFile
from .chat_dice import NINJA_SLAYER_2
from .demo import lay_demo
from .options import Options
from .playtest import PLAYTEST
from .rules import ending, evasion, turns
from .rules.durations import STATUSES
from .state import Battle, new_battle
from .view import BattleView, look

RULESET = Ruleset(
    id="ninja-three-way",
    prefix="ninja",
    title=Text("Ninja Slayer three-way battle", "ニンジャスレイヤーTRPG 三つ巴ルール"),
    credit=Text(
        "Follows 三つ巴ルール (2025), a fan plug-in for Ninja Slayer TRPG, 2nd edition.",
        "ニンジャスレイヤーTRPG 第2版のプラグイン「三つ巴ルール」(2025年)に基づきます。",
    ),
    package=__name__,
    version=2,
    options=Options,
    game=Battle,
    new_game=new_battle,
    demo=lay_demo,
    view=BattleView,
    look=look,
    chapters=(*commands.CHAPTERS, *events.CHAPTERS, *queries.CHAPTERS, turns, evasion, ending, refusals),
    playtest=PLAYTEST,
    consequences=turns.consequences,
    outcome=ending.outcome_of,
    waits=timeouts.WAITS,
    bot=BOT,
    forfeit=timeouts.forfeit,
    gm_title=Text.of("NM"),
    statuses=STATUSES,
    character_file=CharacterFile,
    dice_systems=(NINJA_SLAYER_2,),
    order=3,
)
