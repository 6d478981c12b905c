"""What happened, and who is told."""

import re
from functools import lru_cache
from string import Formatter
from typing import ClassVar, Final, Generic, TypeVar

from hantei.kernel.records.model import Model
from hantei.kernel.records.term import Term
from hantei.kernel.records.text import Text
from hantei.kernel.state.figures import FigureChange
from hantei.kernel.state.seats import Audience

STAMPED: Final = frozenset({"type", "rule", "text", "revision", "cursor", "actor", "at", "figureChanges"})
"""Fields that every event gains on its way out, and that no event may therefore declare."""


class Event(Model, tag=True):
    """A fact for the log. It carries all that its sentence needs, names included."""

    sentence: ClassVar[Text]
    """A template for `say`. An event whose wording varies overrides `describe` instead."""
    names_the_gm: ClassVar[bool] = False
    """True if it is every game's, says "the GM" and quotes no user: each game puts in its own title."""
    names_a_seat: ClassVar[tuple[str, str] | None] = None
    """The fields with the id and the name of a seat in its sentence, so that the GM's goes by that title."""

    def describe(self) -> Text:
        return self.say(self.sentence.en, self.sentence.ja)

    def say(self, en: str, ja: str, **values: object) -> Text:
        """Fill in `{placeholders}` from the event's fields and these values; a `Term`, by its label."""
        for name in _placeholders(en, ja):
            value = values[name] if name in values else getattr(self, name)
            values[name] = value.label if isinstance(value, Term) else value
        return Text(en, ja).format(**values)


@lru_cache(maxsize=4096)
def _placeholders(*templates: str) -> frozenset[str]:
    """The names that templates use: `roll` for `{roll.successes}`."""
    fields = (field for template in templates for _, field, _, _ in Formatter().parse(template) if field)
    return frozenset(re.split(r"[.\[]", field)[0] for field in fields)


E = TypeVar("E")


class Emitted(Model, Generic[E], omit_defaults=True):
    """An event with the rule that caused it and its audience, which is fixed for good."""

    rule: str | None
    to: Audience
    event: E
    figure_changes: list[FigureChange] = []
