"""Sword World PBC: Sword World RPG played with cards in place of 2D6.

`arithmetic`, `figures` and `odds` are the pure sums. `commands` holds what seats do, chapter by chapter;
`steps` holds what then waits for an answer, and `events` what the log says of it.
"""

from hantei.kernel import Ruleset, Text

from . import queries, refusals
from .commands import characters, checks, conveniences, helping, plays, rating, scenarios, settings, stock
from .demo import lay_demo
from .events import cards as card_events
from .events import characters as character_events
from .events import checks as check_events
from .events import combat as combat_events
from .events import conveniences as convenience_events
from .events import rating as rating_events
from .events import stock as stock_events
from .look import look
from .options import Options
from .playtest import PLAYTEST
from .state import Pbc
from .steps import convenience, reading, trial, upkeep
from .view import PbcView

COMMANDS = (plays, checks, rating, stock, helping, conveniences, scenarios, characters, settings)
STEPS = (upkeep, trial, reading, convenience)
EVENTS = (
    card_events,
    character_events,
    check_events,
    combat_events,
    convenience_events,
    rating_events,
    stock_events,
)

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
    options=Options,
    game=Pbc,
    new_game=settings.new_game,
    demo=lay_demo,
    view=PbcView,
    look=look,
    chapters=(*COMMANDS, *STEPS, *EVENTS, queries, refusals),
    playtest=PLAYTEST,
)
