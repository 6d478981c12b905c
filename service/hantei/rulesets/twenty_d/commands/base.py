"""What the commands of every chapter share."""

from collections.abc import Callable, Iterator
from typing import Any, Self

from hantei.kernel import Barred, CharacterId, Command, Offer, Refused, Text

from ..state.table import TwentyD
from ..view import EnemyView, PcView, TwentyDView

OptionCheck = Callable[[Any], object]

YES_OR_NO = [(True, Text("yes", "はい")), (False, Text("no", "いいえ"))]


class TableCommand(Command[TwentyD, TwentyDView]):
    """A command for the table as a whole."""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self] | Barred]:
        yield Offer(cls())


class PcCommand(Command[TwentyD, TwentyDView]):
    """A command for one PC, from their seat or the GM's."""

    character: CharacterId

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        """The action for one PC; or raise why there is none."""
        return Offer(cls(pc.id))

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self] | Barred]:
        for pc in view.steered(view.characters):
            try:
                yield cls.offer(view, pc)
            except Refused as refused:
                yield Barred(refused, pc.id)

    def pc(self, view: TwentyDView) -> PcView:
        """The PC, refused if they are another seat's, dead or lost."""
        pc = view.steer(view.pc(self.character))
        pc.require_in_play()
        return pc

    def acting_pc(self, view: TwentyDView) -> PcView:
        """The PC, refused unless they can take an action now."""
        pc = self.pc(view)
        pc.require_able()
        view.require_time_to_act()
        return pc

    def check(self, view: TwentyDView) -> None:
        self.pc(view)


class EnemyCommand(Command[TwentyD, TwentyDView]):
    """A command for one enemy, from its seat or the GM's."""

    character: CharacterId

    @classmethod
    def offer(cls, enemy: EnemyView) -> Offer[Self]:
        return Offer(cls(enemy.id))

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        return map(cls.offer, view.steered(view.enemies))

    def enemy(self, view: TwentyDView) -> EnemyView:
        return view.steer(view.enemy(self.character))

    def check(self, view: TwentyDView) -> None:
        self.enemy(view)
