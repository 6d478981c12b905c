"""Aの魔法陣 (A's Magic Circle): players argue for their success elements, and the SD rules on them."""

from hantei.kernel import Ruleset, Text

from . import (
    characters,
    corrections,
    deletion,
    options,
    plays,
    queries,
    refusals,
    registration,
    scene,
    steps,
    universal,
)
from .checks import declaration, hero_points, offers, result, roll, ruling
from .demo import lay_demo
from .playtest import PLAYTEST
from .state import MagicCircle, Options
from .view import MagicCircleView, look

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
    chapters=(
        *(declaration, offers, ruling, roll, hero_points, result),
        *(registration, universal, scene, plays, deletion, characters, options),
        *corrections.CHAPTERS,
        *(steps, queries, refusals),
    ),
    playtest=PLAYTEST,
)
