"""A character's requests that wait for the SD's approval (MC-5, MC-9)."""

from collections.abc import Iterator

from hantei.kernel import Step, Wait

from ..state import MagicCircle


class RequestStep(Step[MagicCircle]):
    """A character's request about some elements. Cancelling it drops the request, which can be made again."""

    character: str
    elements: list[str]
    reason: str | None


class ProposalStep(RequestStep):
    def awaits(self, game: MagicCircle) -> Iterator[Wait]:
        yield self.wait_for_gm("rule-on-proposal")


class DeletionStep(RequestStep):
    def awaits(self, game: MagicCircle) -> Iterator[Wait]:
        yield self.wait_for_gm("rule-on-deletion")
