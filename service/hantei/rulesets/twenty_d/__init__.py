"""20Dシステム (the 20D System), revision 2021.01."""

from hantei.kernel import Ruleset, Text

from . import commands, events, queries, refusals
from .bot import BOT
from .chat_dice import TWENTY_D
from .demo import lay_demo
from .files import CharacterFile
from .options import Options
from .playtest import PLAYTEST
from .rules import blows, psychological_warfare, rounds
from .rules.settling import settle
from .state.statuses import STATUSES
from .state.table import TwentyD, new_game
from .view import TwentyDView, look
from .waits import WAITS

RULESET = Ruleset(
    id="twenty-d",
    prefix="twentyD",
    title=Text("20D System (revision 2021.01)", "20Dシステム(ルール改訂2021.01版)"),
    credit=Text(
        "Follows “【20Dシステム】ルール改訂2021.01版”, which lists only the revision's changes. "
        "The game is its author's. The example recipe and the stamp card are Hantei's own.",
        "『【20Dシステム】ルール改訂2021.01版』(改訂箇所のみを記した文書)に基づきます。ゲームの権利は作者に"
        "あります。判定レシピの例とスタンプカードは Hantei 独自のものです。",
    ),
    package=__name__,
    version=2,
    options=Options,
    game=TwentyD,
    new_game=new_game,
    demo=lay_demo,
    view=TwentyDView,
    look=look,
    chapters=(
        *commands.CHAPTERS,
        *events.CHAPTERS,
        *queries.CHAPTERS,
        blows,
        psychological_warfare,
        rounds,
        refusals,
    ),
    playtest=PLAYTEST,
    consequences=settle,
    statuses=STATUSES,
    character_file=CharacterFile,
    turns=rounds.turns,
    turn_commands=("enemy-act", "end-round", "check", "ranged-attack", "wage-psychological-warfare"),
    waits=WAITS,
    bot=BOT,
    outcome=lambda game: game.outcome,
    dice_systems=(TWENTY_D,),
    order=5,
)
