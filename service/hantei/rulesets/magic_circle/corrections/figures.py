"""What all corrections share: a number's name and range, and the sentence that records its change."""

from collections.abc import Mapping
from typing import Annotated, Final, NamedTuple, TypeVar

from msgspec import Meta

from hantei.kernel import Term, Text, between, invalid, one_of
from hantei.kernel.requests.offer import Pick

from ..state import MAX_ADJUSTMENT
from ..wording import remark

MAX_COUNT: Final = 1_000_000

Value = Annotated[int, Meta(ge=-MAX_ADJUSTMENT, le=MAX_COUNT, description="The number as it should be.")]
Field = TypeVar("Field", bound=Term)


class Figure(NamedTuple):
    label: Text
    least: int = 0
    most: int = MAX_COUNT

    def require(self, value: int) -> None:
        if not self.least <= value <= self.most:
            problem = Text("{label} must be from {least} to {most}", "{label}は{least}〜{most}にしてください")
            raise invalid("value", problem.format(label=self.label, least=self.least, most=self.most))

    def corrected(self, whose: Text, before: int, after: int, reason: str | None) -> Text:
        return Text(
            "The SD corrects {whose} {label} from {before} to {after}.{reason}",
            "SD が{whose}{label}を{before}から{after}に修正しました。{reason}",
        ).format(whose=whose, label=self.label, before=before, after=after, reason=remark(reason))


def picks(figures: Mapping[Field, Figure], shown: Field) -> tuple[Pick, Pick]:
    """The choice of a number to correct, and the range of the one that the example shows."""
    fields = one_of("field", [(field, figure.label) for field, figure in figures.items()])
    return fields, between("value", figures[shown].least, figures[shown].most)
