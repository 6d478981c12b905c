"""Lost Worlds with the KASU general rules: duels of secret moves, resolved through each fighter's book."""

from hantei.kernel import Ruleset, Text

from . import commands, events, queries, refusals
from .book.shelf import BOOKS
from .bot import BOT
from .cli import book_template, check_book, matchup
from .demo import lay_demo
from .files import CharacterFile
from .options import Options
from .playtest import PLAYTEST
from .rules import turns
from .rules.consequences import consequences
from .rules.forfeit import forfeit
from .state import LostWorlds
from .statuses import STATUSES
from .view import LostWorldsView, look
from .waits import WAITS

RULESET = Ruleset(
    id="lost-worlds",
    prefix="lostWorlds",
    title=Text("Lost Worlds with the KASU general rules", "ロストワールド(KASU残党 一般ルール)"),
    credit=Text(
        "Follows the KASU残党 general rules by 友瀬, for the Lost Worlds combat books.",
        "対戦型ゲームブック Lost Worlds 用の「KASU残党 一般ルール」(友瀬)に基づきます。",
    ),
    package=__name__,
    version=2,
    options=Options,
    game=LostWorlds,
    new_game=LostWorlds,
    demo=lay_demo,
    view=LostWorldsView,
    look=look,
    chapters=(*commands.CHAPTERS, *events.CHAPTERS, *queries.CHAPTERS, turns, refusals),
    playtest=PLAYTEST,
    consequences=consequences,
    outcome=LostWorlds.outcome,
    waits=WAITS,
    bot=BOT,
    forfeit=forfeit,
    cli_commands=(check_book, book_template, matchup),
    order=4,
    shelf=BOOKS,
    statuses=STATUSES,
    character_file=CharacterFile,
)
