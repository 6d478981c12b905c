"""What happened, and who is told."""

from typing import Final, Generic, TypeVar

from hantei.kernel.records.model import Model
from hantei.kernel.records.text import Text
from hantei.kernel.state.seats import Audience

STAMPED: Final = frozenset({"type", "rule", "text", "revision", "cursor", "actor", "at"})
"""Fields that every event gains on its way out, and that no event may therefore declare."""


class Event(Model, tag=True):
    """A fact for the log. It carries all that its sentence needs, names included."""

    def describe(self) -> Text:
        raise NotImplementedError


E = TypeVar("E")


class Emitted(Model, Generic[E]):
    """An event with the rule that caused it and its audience, which is fixed for good."""

    rule: str | None
    to: Audience
    event: E
