"""What a table can wait for, and the move that is made for someone whose time is up. All are our rulings."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Final

from hantei.kernel import CancelStep, Command, Text, Wait, WaitKind, refusal_of

from .commands import base
from .commands.combat import EndCombat, EndTurn, TakeHit
from .commands.conveniences import AcceptFailure, Stand, WithdrawConvenience
from .commands.creation import (
    USUAL_BIRTH,
    ChooseBirth,
    ChooseDeadSuit,
    ChooseGoodSuit,
    FinishCharacter,
    SuitChoice,
)
from .commands.helping import DeclineSwap
from .commands.plays import Discard, DrawCard, PlayCards, PlayTopCard
from .rules.arithmetic import cheapest_success
from .rules.checks import CheckKind
from .rules.creation import Awaited
from .state.cards import Card
from .view import PbcView, PersonView

Move = Command[Any, Any]
Default = Callable[[PbcView, Wait, Random], Move]


def _answering(answer: type[base.Answer], *fields: object) -> Default:
    return lambda view, wait, rng: answer(wait.step, view.anyone(wait.character).id, *fields)


def _first_suit(choice: type[SuitChoice]) -> Default:
    return lambda view, wait, rng: choice.offer(view, wait.step, view.anyone(wait.character)).example


def _first_allowed(view: PbcView, wait: Wait, moves: Iterator[Move]) -> Move:
    """Only a table that has run out of cards allows none."""
    return next((move for move in moves if not refusal_of(move, view)), CancelStep(wait.step))


def _play(view: PbcView, wait: Wait, rng: Random) -> Move:
    return _first_allowed(view, wait, _plays(view, wait.step, view.anyone(wait.character), rng))


def _plays(view: PbcView, step: str, who: PersonView, rng: Random) -> Iterator[Move]:
    """Best first. The card is random, since a rule for choosing it would tell of the rest of the hand."""
    check, side = view.check_at(step), view.side(step, who.id)
    if side and side.cards:
        yield PlayCards(step, who.id, side.cards)
    if check and side and check.kind is CheckKind.DEATH and check.target_value is not None:
        saving = cheapest_success(who.cards, who.suits, check.target_value - side.base_value)
        if saving:
            yield PlayCards(step, who.id, saving)
    yield PlayTopCard(step, who.id)
    yield DrawCard(step, who.id)
    if cards := [card for card in who.cards if card is not Card.ACE] or who.cards:
        yield PlayCards(step, who.id, [rng.choice(cards)])


def _discard(view: PbcView, wait: Wait, rng: Random) -> Move:
    who = view.anyone(wait.character)
    return Discard(wait.step, who.id, base.weakest(who, who.must_discard))


def _end_turn(view: PbcView, wait: Wait, rng: Random) -> Move:
    return EndTurn(wait.character) if wait.character else EndCombat()


def _withdraw(view: PbcView, wait: Wait, rng: Random) -> Move:
    asker = next(asked.character for asked in view.conveniences if asked.step == wait.step)
    return WithdrawConvenience(wait.step, asker)


def _finish(view: PbcView, wait: Wait, rng: Random) -> Move:
    return _first_allowed(view, wait, iter([FinishCharacter(wait.step, view.anyone(wait.character).id)]))


_FIRST_SUIT: Final = Text(
    "The first suit on offer is chosen, in the order ♠ ♥ ♦ ♣.",
    "候補のうち、♠♥♦♣の順で最初のスートを選びます。",
)

WAITS: Final[tuple[WaitKind[PbcView], ...]] = (
    WaitKind(
        "play",
        Text("Play a card", "カードを切る"),
        default=_play,
        ruling=Text(
            "A skilled check draws, and plays one card of the hand at random, "
            "an ace only if there is no other. "
            "A death check plays what saves the character, if the hand has it. "
            "An unskilled check and a rating read take the top card. "
            "If no card can be played at all, the step is cancelled.",
            "技能のある判定は1枚引き、手札から無作為に1枚切ります(エースはほかにないときだけ)。"
            "生死判定では、成功できる手札があればそれを切ります。"
            "ひら目の判定とレーティング表は、山の一番上を切ります。"
            "切れるカードが1枚もなければ、ステップを取り消します。",
        ),
    ),
    WaitKind(
        "turn",
        Text("Take the turn", "手番"),
        default=_end_turn,
        ruling=Text(
            "The turn ends with no further action. If the master is awaited, the combat ends.",
            "それ以上は行動せずに手番を終えます。マスターを待っている場合は、戦闘を終えます。",
        ),
    ),
    WaitKind(
        "discard",
        Text("Discard", "カードを捨てる"),
        default=_discard,
        ruling=Text("The weakest cards are discarded, face down.", "弱いカードから順に、伏せて捨てます。"),
    ),
    WaitKind(
        "swap",
        Text("Swap a card", "カードの交換"),
        default=_answering(DeclineSwap),
        ruling=Text(
            "The helper declines, and both keep their cards.", "交換を断ります。どちらの手札も変わりません。"
        ),
    ),
    WaitKind(
        "feint",
        Text("Feint or stand", "フェイント"),
        default=_answering(Stand),
        ruling=Text("No card is added.", "カードを足しません。"),
    ),
    WaitKind(
        "buy-success",
        Text("Buy success", "失敗を成功にする"),
        default=_answering(AcceptFailure),
        ruling=Text("The failure stands.", "失敗を受け入れます。"),
    ),
    WaitKind(
        "hit",
        Text("Take the hit", "攻撃を受ける"),
        default=_answering(TakeHit),
        ruling=Text("The hit lands on its target.", "かばわれずに、そのまま攻撃を受けます。"),
    ),
    WaitKind("cover", Text("Cover", "かばう")),
    WaitKind(
        "price",
        Text("Name the price", "ご都合値を決める"),
        default=_withdraw,
        ruling=Text(
            "The convenience is turned down, at no cost.", "ご都合の宣言を却下します。カードは減りません。"
        ),
    ),
    WaitKind(
        "pay",
        Text("Pay the price", "ご都合値を払う"),
        default=_withdraw,
        ruling=Text("The convenience is withdrawn unpaid.", "払わずに、ご都合の宣言を取り下げます。"),
    ),
    WaitKind(
        Awaited.GOOD_SUIT.value,
        Text("Choose the good suit", "グッドスートを選ぶ"),
        default=_first_suit(ChooseGoodSuit),
        ruling=_FIRST_SUIT,
    ),
    WaitKind(
        Awaited.DEAD_SUIT.value,
        Text("Choose the dead suit", "デッドスートを選ぶ"),
        default=_first_suit(ChooseDeadSuit),
        ruling=_FIRST_SUIT,
    ),
    WaitKind(
        Awaited.BIRTH.value,
        Text("Choose a birth", "生まれを選ぶ"),
        default=_answering(ChooseBirth, USUAL_BIRTH),
        ruling=Text("The birth is row 7.", "生まれ表の7を選びます。"),
    ),
    WaitKind(
        Awaited.FINISH.value,
        Text("Finish the character", "キャラクターを完成させる"),
        default=_finish,
        ruling=Text(
            "The character comes into play with its experience unspent. "
            "If the deck cannot deal it a hand, it is dropped.",
            "経験点を使わないまま卓に加わります。手札を配るカードが足りなければ、作成を取り消します。",
        ),
    ),
)
