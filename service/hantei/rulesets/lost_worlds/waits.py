"""What a fight waits for, and what is done for a fighter whose time is up."""

from random import Random

from hantei.kernel import Text, Wait, WaitKind

from .commands.cards import ChooseCards
from .commands.choices import ChooseTargets, SealSign
from .commands.exchange import SealMove
from .events.choices import Sign
from .view import LostWorldsView


def no_cards(view: LostWorldsView, wait: Wait, rng: Random) -> ChooseCards:
    return ChooseCards(wait.step, view.fighter(wait.character).id)


def any_open_move(view: LostWorldsView, wait: Wait, rng: Random) -> SealMove:
    """Every open move is in the lot: a narrower one would tell the opponent what to expect."""
    fighter = view.fighter(wait.character)
    return SealMove(
        wait.step, fighter.id, rng.choice([move.number for move in fighter.moves if move.allowed])
    )


def any_sign(view: LostWorldsView, wait: Wait, rng: Random) -> SealSign:
    return SealSign(wait.step, view.fighter(wait.character).id, rng.choice(list(Sign)))


def first_targets(view: LostWorldsView, wait: Wait, rng: Random) -> ChooseTargets:
    return ChooseTargets.offer(view, wait.step, view.fighter(wait.character)).example


WAITS = (
    WaitKind(
        "cards",
        Text("A choice of cards", "カードの選択"),
        ruling=Text("The fighter takes no cards.", "カードを持たずに戦います。"),
        default=no_cards,
    ),
    WaitKind(
        "move",
        Text("A move", "行動の選択"),
        ruling=Text(
            "A move is drawn by lot from all that are open, and sealed with no card and no escape.",
            "選べる行動すべての中からくじで1つ決めて伏せます。カードは使わず、逃走も試みません。",
        ),
        default=any_open_move,
    ),
    WaitKind(
        "janken",
        Text("Rock-paper-scissors", "じゃんけん"),
        ruling=Text("A sign is drawn by lot, and sealed.", "じゃんけんの手をくじで決めて伏せます。"),
        default=any_sign,
    ),
    WaitKind(
        "targets",
        Text("A choice of opponents", "相手の選択"),
        ruling=Text(
            "The opponents are taken in the order in which the fight lists them.",
            "戦闘開始時に挙げた順に、相手を選びます。",
        ),
        default=first_targets,
    ),
)
