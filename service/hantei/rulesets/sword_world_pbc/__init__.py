"""Sword World PBC: Sword World RPG played with cards in place of 2D6.

`arithmetic`, `figures` and `odds` are the pure sums. `commands` holds what seats do, chapter by chapter;
`steps` holds what then waits for an answer, and `events` what the log says of it.
"""

from importlib import import_module
from types import ModuleType

from hantei.kernel import Ruleset, Text

from . import commands, events, queries, refusals, steps
from .commands.settings import new_game
from .demo import lay_demo
from .look import look
from .options import Options
from .playtest import PLAYTEST
from .state import Pbc
from .view import PbcView


def _chapters(package: ModuleType, names: str) -> list[ModuleType]:
    return [import_module(f"{package.__name__}.{name}") for name in names.split()]


CHAPTERS = (
    *_chapters(commands, "plays checks rating stock helping combat magic conveniences"),
    *_chapters(commands, "scenarios creation characters suits settings corrections"),
    *_chapters(steps, "upkeep trial reading blows spells wounds convenience creation"),
    *_chapters(events, "cards checks rating stock combat conveniences creation characters corrections"),
    *_chapters(queries, "lookups rule_odds seat_odds"),
    refusals,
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
    new_game=new_game,
    demo=lay_demo,
    view=PbcView,
    look=look,
    chapters=CHAPTERS,
    playtest=PLAYTEST,
)
