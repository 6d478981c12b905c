"""A character's requests that wait for the SD's approval (MC-5, MC-9)."""

from collections.abc import Iterator

from hantei.kernel import Step, Wait

from ..state import Element, MagicCircle


class RequestStep(Step[MagicCircle]):
    """A character's request about some elements. Cancelling it drops the request, which can be made again."""

    character: str
    elements: list[str]
    reason: str | None


class ProposalStep(RequestStep):
    used_before: list[Element] = []
    """Those that come from another table with their uses."""

    def awaits(self, game: MagicCircle) -> Iterator[Wait]:
        yield self.wait_for_gm("rule-on-proposal")


class DeletionStep(RequestStep):
    def awaits(self, game: MagicCircle) -> Iterator[Wait]:
        yield self.wait_for_gm("rule-on-deletion")
