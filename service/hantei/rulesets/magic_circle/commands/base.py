"""Commands that the open check takes at one of its stages (MC-1)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from hantei.kernel import GM_ONLY, Command, Offer, StepAnswer, StepId, Wait

from ..rules.check import AWAITED
from ..rules.guards import check_at, the_actor
from ..state import MagicCircle, Stage
from ..view import CheckView, MagicCircleView, PersonaView


class ActorAnswer(StepAnswer[MagicCircle, MagicCircleView]):
    """What the actor sends at one stage."""

    stage: ClassVar[Stage]

    @classmethod
    def waits(cls, view: MagicCircleView) -> list[Wait]:
        return view.waits(AWAITED[cls.stage])

    def refuse_unawaited(self, view: MagicCircleView, character: PersonaView) -> None:
        the_actor(view, check_at(view, self.step, self.stage), character.id)


class SdAnswer(Command[MagicCircle, MagicCircleView]):
    """What the SD sends at one stage."""

    roles = GM_ONLY
    stage: ClassVar[Stage]

    step: StepId

    @classmethod
    def offer(cls, view: MagicCircleView, check: CheckView) -> Offer[Self]:
        raise NotImplementedError

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if view.check and view.check.stage is cls.stage:
            yield cls.offer(view, view.check)

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, self.stage)
