"""What a table waits for, and the move that is made when time is up. Every default is our ruling."""

from random import Random

from hantei.kernel import Command, Text, Wait, WaitKind

from .commands.blows import DeclineDefence, Defend, EnemyDefend
from .commands.psychological_warfare import Resist
from .commands.rounds import EndRound, NextRound, TakeBoosters
from .commands.turns import EndTurn
from .rules.blows import DEFEND
from .rules.checks import best_defence
from .rules.psychological_warfare import RESIST
from .rules.rounds import ADRENALINE, BOOSTERS, NEXT_ROUND
from .state.table import TwentyD
from .view import EnemyView, TwentyDView


def _defence(view: TwentyDView, wait: Wait, rng: Random) -> Command[TwentyD, TwentyDView]:
    pending = view.opposed_check(wait.step)
    target = view.character(pending.target)
    if isinstance(target, EnemyView):
        return EnemyDefend(wait.step, target.id)
    if view.recipe and pending.blow:
        return Defend(target.id, wait.step, best_defence(target, pending.defences))
    return DeclineDefence(wait.step, target.id)


WAITS: tuple[WaitKind[TwentyDView], ...] = (
    WaitKind(
        "turn",
        Text("A turn", "手番"),
        ruling=Text(
            "A character passes its turn. The GM's turn ends the round, and anyone yet to act does nothing.",
            "キャラクターは手番をパスします。GM の手番ではラウンドを終え、"
            "まだ行動していない者は何もしなかったことになります。",
        ),
        default=lambda view, wait, rng: EndTurn(wait.character) if wait.character else EndRound(),
    ),
    WaitKind(
        DEFEND,
        Text("A defence", "防御"),
        ruling=Text(
            "An enemy rolls its stance and pays for it. If the service rolls checks, a PC answers a blow "
            "with their best ability and every die. Otherwise a PC makes no defence.",
            "敵はスタンスを振り、そのコストを支払います。判定レシピがあれば、PC は攻撃に対して、"
            "最も得意な能力とすべてのダイスで防御します。それ以外の場合、PC は防御しません。",
        ),
        default=_defence,
    ),
    WaitKind(ADRENALINE, Text("Adrenaline", "アドレナリンチャレンジ")),
    WaitKind(
        BOOSTERS,
        Text("Taking boosters", "ブースターの回復"),
        ruling=Text(
            "The PC takes no booster and pays no fatigue. The wound for adrenaline stays paid.",
            "ブースターを回復せず、疲労も支払いません。アドレナリンチャレンジの負傷は戻りません。",
        ),
        default=lambda view, wait, rng: TakeBoosters(wait.step, wait.character or "", boosters=0),
    ),
    WaitKind(
        NEXT_ROUND,
        Text("The next round", "次のラウンド"),
        ruling=Text(
            "The next round begins. PCs who have not answered go without adrenaline.",
            "次のラウンドを始めます。まだ決めていない PC は、アドレナリンチャレンジを見送ります。",
        ),
        default=lambda view, wait, rng: NextRound(wait.step),
    ),
    WaitKind(
        RESIST,
        Text("Resisting psychological warfare", "心理戦への抵抗"),
        ruling=Text(
            "The enemy rolls its stance to resist and pays for it, and the outcome stands.",
            "敵はスタンスを振って抵抗し、そのコストを支払います。結果はそのまま適用します。",
        ),
        default=lambda view, wait, rng: Resist(wait.step, wait.character or ""),
    ),
)
