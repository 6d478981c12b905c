"""Beginning the battle, ordering ties and passing (NS-1, NS-B4)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, Command, Offer, StepId, Table, Text, find, invalid, some_of

from .. import refusals
from ..events.turns import ActionEnded, BattleBegan
from ..rules.turns import ActionStep, TieStep, begin_turn, end_action, settle_tie
from ..state import Battle, CharacterIds, Phase
from ..view import BattleView
from .base import ActionCommand
from .choices import as_options


class EndAction(ActionCommand):
    """Give up what is left of this character's action."""

    """このキャラクターの手番の残りを放棄します。"""

    label = Text("End the action", "手番を終える")
    rules = ("NS-1", "NS-2")

    def apply(self, game: Battle, table: Table) -> None:
        game.steps.remove(game.step(ActionStep, self.step))
        end_action(game, table, ActionEnded(self.character, game.fighter(self.character).name))


class StartBattle(Command[Battle, BattleView]):
    """Begin the first turn."""

    """最初のターンを始めます。"""

    label = Text("Start the battle", "イクサを始める")
    rules = ("NS-1", "NS-10", "NS-B4")
    roles = GM_ONLY

    def check(self, view: BattleView) -> None:
        view.require_setup()
        if sum(team.standing for team in view.teams) < 2:
            raise refusals.TOO_FEW_TEAMS()

    def apply(self, game: Battle, table: Table) -> None:
        game.phase = Phase.BATTLE
        table.emit("NS-1", BattleBegan([team.name for team in game.teams], game.options), to=EVERYONE)
        begin_turn(game, table)


class OrderTie(Command[Battle, BattleView]):
    """Say in what order characters of equal initiative act, in this turn and the later ones."""

    """イニシアチブが同値のキャラクターの行動順を決めます。以後のターンもこの順です。"""

    label = Text("Order the tie", "同値の行動順を決める")
    rules = ("NS-B4",)
    roles = GM_ONLY

    step: StepId
    order: CharacterIds
    """Each of the tied characters, first to last."""
    """行動順: 同値のキャラクター全員を、先に行動する順に並べます。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("tie"):
            tied = as_options(find(view.characters, character) for character in view.tied)
            yield Offer(cls(wait.step, view.tied), some_of("order", tied, least=len(tied)))

    def check(self, view: BattleView) -> None:
        view.awaited("tie", self.step)
        if sorted(self.order) != sorted(view.tied):
            problem = Text("list each of {tied} once", "{tied} を1回ずつ並べてください")
            raise invalid("order", problem.format(tied=Text.listing(view.tied)))

    def apply(self, game: Battle, table: Table) -> None:
        game.steps.remove(game.step(TieStep, self.step))
        settle_tie(game, table, self.order)
