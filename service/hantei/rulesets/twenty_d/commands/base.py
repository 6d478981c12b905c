"""What the commands of every chapter share."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta

from hantei.kernel import ADVANCED, GM_ONLY, CharacterCommand, Command, in_japanese

from ..state.table import TwentyD
from ..view import EnemyView, PcView, TwentyDView

OptionCheck = Callable[[Any], object]

Harmless = Annotated[
    bool,
    Meta(description="With a target, only compare the achievements, and deal no damage."),
    in_japanese("ダメージなし: 相手と達成度を比べるだけで、ダメージを与えません。"),
    ADVANCED,
]
OutOfTurn = Annotated[
    bool,
    Meta(description="From the GM, a reaction or an extra action, which needs no turn and takes none."),
    in_japanese("手番外: 手番を待たず、消費もしない行動。指定できるのは GM だけです。"),
    ADVANCED,
]


class TableCommand(Command[TwentyD, TwentyDView]):
    """A command of the GM's, for the table as a whole."""

    roles = GM_ONLY


class PcCommand(CharacterCommand[TwentyD, TwentyDView]):
    """A command for one PC who is neither dead nor lost, from their seat or the GM's."""

    gm_may = True

    @classmethod
    def among(cls, view: TwentyDView) -> list[PcView]:
        return view.characters

    def check(self, view: TwentyDView) -> None:
        pc = view.control([view.pc(self.character)], self.character)
        pc.require_in_play()
        self.verify(view, pc)


class EnemyCommand(CharacterCommand[TwentyD, TwentyDView]):
    """A command for one enemy, from its seat or the GM's."""

    gm_may = True

    @classmethod
    def among(cls, view: TwentyDView) -> list[EnemyView]:
        return view.enemies

    def check(self, view: TwentyDView) -> None:
        self.verify(view, view.control([view.enemy(self.character)], self.character))
