"""Who is awaited in a round, and at its end, when PCs may try adrenaline (TD-7)."""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, GM_SEAT, Step, Table, Wait, status_with

from ..events.rounds import RoundBegan
from ..state.pcs import Condition
from ..state.statuses import StatusEffect
from ..state.table import MAX_COUNT, TwentyD
from .blows import DefenceStep
from .consequences import judge_now
from .turns import order_of_turns

ADRENALINE = "adrenaline"
BOOSTERS = "boosters"
NEXT_ROUND = "next-round"


class RoundEndStep(Step[TwentyD]):
    undecided: list[str]
    """The PCs who have neither tried adrenaline nor declined it."""
    trading: dict[str, int] = {}
    """By PC, the 5 or 6 whose boosters they have yet to take or leave."""

    def awaits(self, game: TwentyD) -> Iterator[Wait]:
        pcs = game.pcs_in_play()
        yield from (self.wait_for(pc, ADRENALINE, optional=True) for pc in pcs if pc.id in self.undecided)
        traders = [self.wait_for(pc, BOOSTERS) for pc in pcs if pc.id in self.trading]
        yield from traders or [self.wait_for_gm(NEXT_ROUND)]

    def cancel(self, game: TwentyD, table: Table) -> None:
        """Untried adrenaline and untaken boosters lapse, and the next round begins."""
        begin_round(game, table)

    def close(self, game: TwentyD, table: Table) -> None:
        game.steps.remove(self)
        judge_now(game, table, *game.pcs)
        begin_round(game, table)

    def close_if_answered(self, game: TwentyD, table: Table) -> None:
        if all(wait.kind == NEXT_ROUND for wait in self.awaits(game)):
            self.close(game, table)


def turns(game: TwentyD) -> Iterator[Wait]:
    """TD-B1: anyone who is able may act until the GM ends the round, unless there is an order (TD-R2)."""
    if game.round is None or game.steps_of(RoundEndStep):
        return
    if order_of_turns(game):
        if game.turn:
            yield Wait.turn_of(game.character(game.turn), game.round)
        elif not game.steps:
            yield Wait.turn_of_gm(game.round)
        return
    for character in game.pcs + [enemy for enemy in game.enemies if enemy.seat != GM_SEAT]:
        if character.condition is Condition.ABLE and not status_with(
            character.statuses, StatusEffect.LOSES_TURN
        ):
            yield Wait.turn_of(character, game.round, optional=True)
    if not game.steps_of(DefenceStep):
        yield Wait.turn_of_gm(game.round)


def begin_round(game: TwentyD, table: Table) -> None:
    game.round = min((game.round or 0) + 1, MAX_COUNT)
    game.acted, game.turn = [], None
    table.emit(None, RoundBegan(game.round), to=EVERYONE)
