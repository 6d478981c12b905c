"""Psychological warfare that waits for its target to resist (TD-4.2).

The target's own seat answers, for how many dice the answer takes turns on the target's hidden figures.
"""

from collections.abc import Iterator

from hantei.kernel import Step, Wait

from .state import TwentyD

RESIST = "resist"


class ResistStep(Step[TwentyD]):
    """Cancelling it leaves the target untouched, and the check's fatigue paid."""

    attacker: str
    target: str
    achievement: int

    def awaits(self, game: TwentyD) -> Iterator[Wait]:
        yield self.wait_for(game.enemy(self.target), RESIST)
