"""The order in which things follow from a command."""

from collections.abc import Iterator

from hantei.kernel import Table

from ..state.table import TwentyD
from .blows import resolve_an_undefended_check
from .combat import is_contested, judge_combat
from .consequences import judge_now, note_everyone
from .turns import pass_the_turn_on, skip_a_lost_turn


def settle(game: TwentyD, table: Table) -> Iterator[None]:
    """Everyone is judged once a command has resolved, so a state passed through on the way does not count."""
    note_everyone(game, table)
    was_contested = is_contested(game)
    yield
    while True:
        judge_now(game, table, *game.cast())
        judge_combat(game, was_contested)
        if not (resolve_an_undefended_check(game, table) or skip_a_lost_turn(game, table)):
            break
    pass_the_turn_on(game, table)
