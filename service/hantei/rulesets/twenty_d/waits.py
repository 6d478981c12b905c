"""What a table waits for, and the move that is made when time is up. Every default is our ruling."""

from hantei.kernel import Text, WaitKind

from .commands.psychological_warfare import Resist
from .commands.rounds import EndRound, NextRound, TakeBoosters
from .rules.psychological_warfare import RESIST
from .rules.rounds import ADRENALINE, BOOSTERS, NEXT_ROUND
from .view import TwentyDView

WAITS: tuple[WaitKind[TwentyDView], ...] = (
    # A character's turn is optional, so only the GM's can time out.
    WaitKind(
        "turn",
        Text("A turn", "手番"),
        ruling=Text(
            "The GM's turn ends the round. Anyone who has not acted in it does nothing.",
            "GM の手番では、ラウンドを終えます。まだ行動していない者は、何もしなかったことになります。",
        ),
        default=lambda view, wait, rng: EndRound(),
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
