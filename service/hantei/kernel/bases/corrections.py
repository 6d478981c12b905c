"""The GM's corrections by hand, on the record."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, ClassVar, Final, Self, TypedDict

from msgspec import Meta

from hantei.kernel.bases.commands import GmAside
from hantei.kernel.records.model import Narration
from hantei.kernel.records.term import Term
from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid
from hantei.kernel.requests.command import V
from hantei.kernel.requests.offer import Pick, between, one_of
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import G

Bounds = tuple[int, int]
"""The least and the most that a number can be."""

LARGEST: Final = 1_000_000_000


class Figure(Term):
    """The numbers that can be corrected, each with its label and range.

    >>> class TableField(Figure):
    ...     TURN = labelled("turn number", "ターン数", (1, 9999))
    """

    @property
    def bounds(self) -> Bounds:
        """Its range wherever it occurs. One that depends on the game is given to `require` instead."""
        return self.__details__[self].bounds or (0, LARGEST)

    def require(self, value: int, bounds: Bounds | None = None) -> None:
        least, most = bounds or self.bounds
        if not least <= value <= most:
            problem = Text("{label} must be from {least} to {most}", "{label}は{least}〜{most}にしてください")
            raise invalid("value", problem.format(label=self.label, least=least, most=most))

    def picks(self, bounds: Bounds | None = None) -> tuple[Pick, Pick]:
        """For an example that shows this figure: the choice of `field`, and the range of its `value`."""
        return self.pick(), between("value", *(bounds or self.bounds))

    @classmethod
    def pick(cls, figures: Iterable[Self] | None = None) -> Pick:
        """The choice of `field`, among all the figures or some."""
        return _pick(tuple(cls if figures is None else figures), cls)


@cache
def _pick(figures: tuple[Figure, ...], _: type[Figure]) -> Pick:
    """The class is part of the key, since two classes' members are equal if their names are."""
    return one_of("field", ((figure, figure.label) for figure in figures))


class Correction(GmAside[G, V], kw_only=True):
    reason: Narration | None = None
    """Why, for the log."""
    """理由: ログに残す修正の理由。"""


class Change(TypedDict):
    """The fields of a `NumberCorrected`."""

    before: int
    after: int
    reason: str | None


class NumberCorrection(Correction[G, V], kw_only=True):
    value: Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
    """What the number is to be."""
    """値: 修正後の数値。"""

    def change(self, before: int) -> Change:
        return Change(before=before, after=self.value, reason=self.reason)

    def write(self, owner: object, attribute: str) -> Change:
        """Set the number. A `Figure` stands for the attribute of its own name, in lower case."""
        change = self.change(getattr(owner, attribute.lower()))
        setattr(owner, attribute.lower(), self.value)
        return change


class CorrectionEvent(Event, kw_only=True):
    """Its `sentence` is followed by the reason, if one was given."""

    reason: Narration | None
    """Why, in the GM's words."""

    def describe(self) -> Text:
        return super().describe().aside(self.reason)


class NumberCorrected(CorrectionEvent, kw_only=True):
    referee: ClassVar[Text] = Text("The GM", "GM ")
    """What the game calls its GM."""
    subject: ClassVar[Text]
    """The number, as a template such as `{name}'s {field}`."""

    before: int
    """What the number was."""
    after: int
    """What it is."""

    def describe(self) -> Text:
        return self.say(
            "{referee} corrects {subject} from {before} to {after}.",
            "{referee}が{subject}を{before}から{after}に修正しました。",
            referee=self.referee,
            subject=self.say(self.subject.en, self.subject.ja),
        ).aside(self.reason)
