"""What a battle waits for, and our rulings on what is done for someone whose time is up."""

from random import Random
from typing import Final

from hantei.kernel import Table, Text, Wait, WaitKind

from .commands.ending import AwardObjective
from .commands.evasion import Evade
from .commands.satsubatsu import ApplySatsubatsu
from .commands.turns import EndAction, OrderTie
from .events.evasion import Forfeited
from .rules.harm import fell
from .state import Battle
from .view import BattleView


def _award_by_lot(view: BattleView, wait: Wait, rng: Random) -> AwardObjective:
    return AwardObjective(wait.step, rng.choice([team.name for team in view.standings if team.rank == 1]))


WAITS: Final[tuple[WaitKind[BattleView], ...]] = (
    WaitKind(
        "tie",
        Text("Ordering a tie", "行動順の決定"),
        ruling=Text(
            "The tied characters act in the order listed.", "同値のキャラクターは、一覧の順に行動します。"
        ),
        default=lambda view, wait, rng: OrderTie(wait.step, view.tied),
    ),
    WaitKind(
        "action",
        Text("An action", "手番"),
        ruling=Text(
            "The action ends, with no further move or attack.", "それ以上は移動も攻撃もせず、手番を終えます。"
        ),
        default=lambda view, wait, rng: EndAction(wait.step, wait.character or ""),
    ),
    WaitKind(
        "evasion",
        Text("An evasion", "回避"),
        ruling=Text(
            "The character spends no die. Any that team-mates gave are rolled; with none, the blow lands.",
            "自分のダイスは使いません。渡されたダイスがあれば振り、なければそのまま攻撃を受けます。",
        ),
        default=lambda view, wait, rng: Evade(wait.step, wait.character or "", dice=0),
    ),
    WaitKind("back-to-back", Text("Back to back", "背中を預ける")),
    WaitKind(
        "satsubatsu",
        Text("A Satsubatsu's effect", "サツバツの効果"),
        ruling=Text(
            "The blow's own damage stands, and nothing is added. The NM can correct the numbers later.",
            "攻撃そのもののダメージだけを残し、効果は加えません。NM はあとから数値を修正できます。",
        ),
        default=lambda view, wait, rng: ApplySatsubatsu(wait.step),
    ),
    WaitKind(
        "objective",
        Text("Awarding the objective", "目的を達成するチームの決定"),
        ruling=Text(
            "One of the teams in first place is drawn by lot, and takes the objective.",
            "同率1位のチームからくじで1つを選び、そのチームが目的を達成します。",
        ),
        default=_award_by_lot,
    ),
)


def forfeit(game: Battle, table: Table, character: str) -> None:
    """The character goes down like any other, so its maximum health still counts in the ranking (NS-9)."""
    fighter = game.fighter(character)
    fell(table, fighter, None, Forfeited(fighter.id, fighter.name))
