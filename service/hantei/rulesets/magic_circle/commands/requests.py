"""What registering and deleting share: a character asks, and the SD approves some of it (MC-5, MC-9)."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import GM_ONLY, Command, Narration, Offer, StepId, some_of

from ..rules.guards import open_request
from ..rules.names import ElementName, among, as_options
from ..rules.requests import RequestStep
from ..state import MAX_ELEMENTS, MagicCircle, Persona
from ..view import MagicCircleView, RequestView
from .examples import as_many_as_allowed

Elements = Annotated[list[ElementName], Meta(max_length=MAX_ELEMENTS)]
SomeElements = Annotated[list[ElementName], Meta(min_length=1, max_length=MAX_ELEMENTS)]


class RuleOnRequest(Command[MagicCircle, MagicCircleView]):
    roles = GM_ONLY

    step: StepId
    approve: Elements
    """The requested elements that the SD approves."""
    """承認する成功要素: 申請された成功要素のうち、SD が認めるもの。"""
    reason: Narration | None = None
    """Why the others are declined."""
    """理由: 残りを認めない理由。"""

    @classmethod
    def pending(cls, view: MagicCircleView) -> list[RequestView]:
        raise NotImplementedError

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for request in cls.pending(view):
            yield Offer(
                as_many_as_allowed(view, partial(cls, request.step), request.elements),
                some_of("approve", as_options(request.elements)),
                character=request.character,
            )

    def request(self, view: MagicCircleView) -> RequestView:
        return open_request(view, self.pending(view), self.step, self.approve)

    def close(self, game: MagicCircle) -> tuple[Persona, list[str], list[str]]:
        """End the request. Returns who made it, what is approved and what is declined."""
        request = game.step(RequestStep, self.step)
        game.steps.remove(request)
        approved = [name for name in request.elements if among(name, self.approve)]
        declined = [name for name in request.elements if name not in approved]
        return game.character(request.character), approved, declined
