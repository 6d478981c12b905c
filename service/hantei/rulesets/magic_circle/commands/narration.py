"""Saying what an intermediate result means (MC-18)."""

from typing import Self

from hantei.kernel import EVERYONE, Narration, Offer, Table, Text

from ..events.narration import ResultNarrated
from ..rules.check import end_check
from ..state import MagicCircle, Stage
from ..view import CheckView, MagicCircleView
from .base import SdAnswer


class NarrateResult(SdAnswer):
    """Say what an intermediate result means, which ends the check."""

    """結果が中間のときに何が起きたかを示し、判定を終えます。"""

    label = Text("Narrate the result", "中間結果を説明する")
    rules = ("MC-18",)
    stage = Stage.NARRATION

    narration: Narration
    """What happens, being neither success nor failure."""
    """中間結果の説明: 成功でも失敗でもない結果として、何が起きたか。"""

    @classmethod
    def offer(cls, view: MagicCircleView, check: CheckView) -> Offer[Self]:
        return Offer(cls(check.step, "…"))

    def apply(self, game: MagicCircle, table: Table) -> None:
        actor = game.character(game.open_check.actor)
        table.emit("MC-18", ResultNarrated(actor.id, actor.name, self.narration), to=EVERYONE)
        end_check(game, table, self.narration)
