"""What the game waits for, and the move that is made when time runs out. All of these are our rulings.

An absent player spends as little as they can, and does not escape a check. An absent SD approves nothing,
and nobody judges or narrates in their place.
"""

from random import Random
from typing import Final

from hantei.kernel import CancelStep, Command, Text, Wait, WaitKind

from .commands.bans import PickBans
from .commands.deletion import RuleOnDeletion
from .commands.hero_points import KeepRoll, RuleOnHeroPoint
from .commands.offers import OfferElements, RuleOnOffers
from .commands.plays import NextTurn, PassTurn, StartPlay
from .commands.registration import RuleOnProposal
from .commands.roll import RollCheck
from .rules.guards import open_tie
from .state import MagicCircle, Phase
from .view import MagicCircleView


def _move_on(view: MagicCircleView, wait: Wait, _: Random) -> Command[MagicCircle, MagicCircleView]:
    if wait.character:
        return PassTurn(wait.character)
    return NextTurn() if view.phase is Phase.PLAYING else StartPlay()


def _actor(wait: Wait) -> str:
    assert wait.character is not None
    return wait.character


WAITS: Final[tuple[WaitKind[MagicCircleView], ...]] = (
    WaitKind(
        "turn",
        Text("A turn", "手番"),
        ruling=Text(
            "A character passes. For the SD, the next turn starts, or between plays the next play.",
            "キャラクターは行動を見送ります。SD なら次のターンを、プレイの合間は次のプレイを始めます。",
        ),
        default=_move_on,
    ),
    WaitKind(
        "set-difficulty",
        Text("Setting the difficulty", "難易度の設定"),
        ruling=Text(
            "The check is called off, and the character keeps their action.",
            "判定を中止します。キャラクターの行動は消費しません。",
        ),
        default=lambda _view, wait, _rng: CancelStep(wait.step),
    ),
    WaitKind(
        "offer-elements",
        Text("Offering success elements", "成功要素の提出"),
        ruling=Text(
            "The actor offers no element, and the check goes on.", "成功要素を提出せずに、判定を続けます。"
        ),
        default=lambda _view, wait, _rng: OfferElements(step=wait.step, character=_actor(wait)),
    ),
    WaitKind("offer-help", Text("Offering to help", "協力の申し出")),
    WaitKind(
        "rule-on-offers",
        Text("Ruling on the offers", "成功要素の確定"),
        ruling=Text(
            "Every undecided offer is declined. It can be offered again before the roll.",
            "裁定待ちの提出をすべて不採用にします。ダイスロールの前なら、提出し直せます。",
        ),
        default=lambda _view, wait, _rng: RuleOnOffers(wait.step, accept=[]),
    ),
    WaitKind(
        "roll-check",
        Text("Rolling", "ダイスロール"),
        ruling=Text("Every die is rolled, with no flat 2s.", "固定値にせず、すべてのダイスを振ります。"),
        default=lambda _view, wait, _rng: RollCheck(wait.step, _actor(wait)),
    ),
    WaitKind(
        "hero-point",
        Text("Deciding on a hero point", "ヒーローポイントの選択"),
        ruling=Text(
            "The roll stands, and no hero point is spent.", "ヒーローポイントを使わず、結果を受け入れます。"
        ),
        default=lambda _view, wait, _rng: KeepRoll(wait.step, _actor(wait)),
    ),
    WaitKind(
        "rule-on-hero-point",
        Text("Ruling on a hero point", "ヒーローポイントの裁定"),
        ruling=Text(
            "The hero point is declined and kept, and the roll stands.",
            "ヒーローポイントの使用を認めません。ポイントは減らず、結果も変わりません。",
        ),
        default=lambda _view, wait, _rng: RuleOnHeroPoint(wait.step, accept=False),
    ),
    WaitKind(
        "narrate-result",
        Text("Narrating the result", "中間結果の説明"),
        ruling=Text(
            "The check ends with no result. Its uses and actions stay spent.",
            "判定を結果なしで終了します。使用回数と行動は戻りません。",
        ),
        default=lambda _view, wait, _rng: CancelStep(wait.step),
    ),
    WaitKind(
        "rule-on-proposal",
        Text("Ruling on a proposal", "登録の申請の裁定"),
        ruling=Text(
            "Nothing is registered. The proposal can be made again.", "登録を認めません。申請し直せます。"
        ),
        default=lambda _view, wait, _rng: RuleOnProposal(wait.step, approve=[]),
    ),
    WaitKind(
        "rule-on-deletion",
        Text("Ruling on a deletion", "削除の申請の裁定"),
        ruling=Text(
            "Nothing is deleted. The request can be made again.", "削除を認めません。申請し直せます。"
        ),
        default=lambda _view, wait, _rng: RuleOnDeletion(wait.step, approve=[]),
    ),
    WaitKind(
        "pick-bans",
        Text("Picking among tied elements", "使用禁止の選択"),
        ruling=Text("All that tie are banned.", "同数の成功要素をすべて使用禁止にします。"),
        default=lambda view, wait, _rng: PickBans(wait.step, open_tie(view, wait.step).elements),
    ),
)
