"""What a measurement finds."""

from typing import Literal

import msgspec

from .race import Standing


class Target(msgspec.Struct):
    what: str
    measured: float
    sense: Literal["at least", "at most", "under"]
    bound: float
    unit: str = "×"

    @property
    def met(self) -> bool:
        if self.sense == "at least":
            return self.measured >= self.bound
        return self.measured < self.bound or (self.sense == "at most" and self.measured == self.bound)


class Findings(msgspec.Struct):
    title: str
    targets: dict[str, Target]
    """By the name under which `--json` gives the figure."""
    standings: dict[str, Standing] = {}
    figures: dict[str, float] = {}
    """Other figures, by a label that names the unit."""
