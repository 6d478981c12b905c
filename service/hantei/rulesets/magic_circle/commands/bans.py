"""Picking among the elements that tie for a ban (MC-10)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import GM_ONLY, Command, Offer, StepId, Table, Text, some_of, tidied

from .. import refusals
from ..rules.bans import TieStep, pick_bans
from ..rules.guards import open_tie
from ..rules.names import among, as_options, require_legible
from ..state import MagicCircle
from ..view import MagicCircleView
from .requests import SomeElements


class PickBans(Command[MagicCircle, MagicCircleView]):
    """Under the option pickTiedBans, pick which of a character's equally used elements are banned."""

    """使用回数が同数で最多の成功要素から、次回の使用禁止を選びます。設定で有効にしたときに使います。"""

    label = Text("Pick among tied elements", "同数の成功要素から使用禁止を選ぶ")
    rules = ("MC-10",)
    roles = GM_ONLY

    step: StepId
    elements: SomeElements
    """One or more of the tied elements, to be banned."""
    """使用禁止: 同数の成功要素のうち、使用禁止にするもの。1個以上選びます。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for tie in view.ties:
            pick = some_of("elements", as_options(tie.elements), least=1)
            yield Offer(cls(tie.step, tie.elements[:1]), pick, character=tie.character)

    def check(self, view: MagicCircleView) -> None:
        tie = open_tie(view, self.step)
        require_legible("elements", self.elements)
        for name in self.elements:
            if not among(name, tie.elements):
                raise refusals.NOT_TIED(element=tidied(name))

    def apply(self, game: MagicCircle, table: Table) -> None:
        tie = game.step(TieStep, self.step)
        pick_bans(game, table, tie, [name for name in tie.elements if among(name, self.elements)])
