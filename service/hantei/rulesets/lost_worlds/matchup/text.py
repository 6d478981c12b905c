"""A matchup for the terminal."""

from collections.abc import Iterator
from typing import Final

from hantei.kernel import Language, Text

from .report import OPENING, TERMS, UNDECIDED, WHOLE_FIGHT, Corner, Report, Verdict

BAR: Final = 20
NONE: Final = Text("none", "なし")


def as_text(report: Report, language: Language) -> str:
    lines = [
        report.title,
        TERMS.format(turns=report.turns),
        Text.of(""),
        report.first.chance,
        report.second.chance,
        UNDECIDED.format(undecided=report.undecided),
        *_moves(report.first),
        *_moves(report.second),
    ]
    return "\n".join("".join(filter(_is_safe, line[language])).rstrip() for line in lines)


def _moves(corner: Corner) -> Iterator[Text]:
    yield Text.of("")
    yield corner.name
    yield Text("  {opening:<28}{overall}", "  {opening:<26}{overall}").format(
        opening=OPENING, overall=WHOLE_FIGHT
    )
    for use in corner.moves:
        if not use.verdict:
            line = f"  {_bar(use.opening)}{_bar(use.overall)}{{label}}"
            yield Text.of(line).format(label=use.label)
    for verdict in Verdict:
        moves = [use.label for use in corner.moves if use.verdict is verdict]
        if moves or verdict is Verdict.NEVER_WORTH_IT:
            listed = Text.listing(moves or [NONE])
            yield Text.of("  {verdict}: {listed}").format(verdict=verdict.value, listed=listed)


def _bar(share: float) -> str:
    figure = f"{share:.1%}" if share >= 0.0005 else "-"
    return f"{figure:>6} {'#' * round(share * BAR):<{BAR}} "


def _is_safe(character: str) -> bool:
    """Names are a stranger's text, and must not steer the terminal."""
    return character.isprintable() or character == "\u3000"
