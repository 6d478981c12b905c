"""Saying what an intermediate result means (MC-18)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, Command, Narration, Offer, StepId, Table, Text

from ..events.narration import ResultNarrated
from ..rules.check import end_check
from ..rules.guards import check_at
from ..state import MagicCircle, Stage
from ..view import MagicCircleView


class NarrateResult(Command[MagicCircle, MagicCircleView]):
    """Say what an intermediate result means, which ends the check."""

    label = Text("Narrate the result", "中間の結果を説明する")
    rules = ("MC-18",)
    roles = GM_ONLY

    step: StepId
    narration: Narration
    """What happens, being neither success nor failure."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        return (Offer(cls(wait.step, "…")) for wait in view.waits("narrate-result"))

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, Stage.NARRATION)

    def apply(self, game: MagicCircle, table: Table) -> None:
        actor = game.character(game.open_check.actor)
        table.emit("MC-18", ResultNarrated(actor.id, actor.name, self.narration), to=EVERYONE)
        end_check(game, table, self.narration)
