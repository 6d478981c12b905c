"""丁半 (chō-han), the dice-cup game: a whole ruleset at its smallest, to read before writing one."""

from hantei.kernel import Ruleset, Text

from . import betting, cup, gamblers, odds, refusals
from .bot import BOT
from .playtest import PLAYTEST
from .state import ChoHan, Options
from .view import ChoHanView, look

RULESET = Ruleset(
    id="cho-han",
    prefix="choHan",
    title=Text("Chō-han", "丁半"),
    credit=Text("A traditional game.", "伝統的な遊びです。"),
    package=__name__,
    options=Options,
    game=ChoHan,
    new_game=ChoHan,
    demo=gamblers.lay_demo,
    view=ChoHanView,
    look=look,
    chapters=(gamblers, cup, betting, odds, refusals),
    waits=(betting.BET,),
    bot=BOT,
    playtest=PLAYTEST,
)
