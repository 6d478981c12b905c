"""20Dシステム (the 20D System), revision 2021.01."""

from hantei.kernel import Ruleset, Text

from . import (
    books,
    characters,
    checks,
    corrections,
    days,
    enemies,
    events,
    life,
    psychological_warfare,
    queries,
    refusals,
    resistance,
    round_end,
    rounds,
    settings,
    stamps,
    vice,
    weapons,
)
from .demo import lay_demo
from .options import Options
from .playtest import PLAYTEST
from .state import TwentyD, new_game
from .view import TwentyDView, look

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
    options=Options,
    game=TwentyD,
    new_game=new_game,
    demo=lay_demo,
    view=TwentyDView,
    look=look,
    chapters=(
        checks,
        weapons,
        psychological_warfare,
        resistance,
        enemies,
        life,
        rounds,
        round_end,
        days,
        books,
        stamps,
        vice,
        characters,
        corrections,
        settings,
        refusals,
        *events.CHAPTERS,
        *queries.CHAPTERS,
    ),
    playtest=PLAYTEST,
)
