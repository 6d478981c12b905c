"""A matchup as an SVG picture: the chances on one bar, and below it each fighter's moves."""

from typing import Final
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement, tostring

from hantei.kernel import Language, Text

from .report import OPENING, TERMS, UNDECIDED, WHOLE_FIGHT, Corner, Report

WIDTH: Final = 1100
MARGIN: Final = 30
PANEL: Final = 505
LABELS: Final = 195
BARS: Final = 155
"""The width of a column of bars, with their figures."""
MOVES_TOP: Final = 215
LINE: Final = 21
COLOURS: Final = ("#1f6fb2", "#c8561b")
INK, FAINT, UNDECIDED_GREY = "#222222", "#6b6b6b", "#c9c9c9"


def as_svg(report: Report, language: Language) -> bytes:
    corners = report.first, report.second
    chart = Chart(MOVES_TOP + LINE * max(len(corner.moves) for corner in corners) + MARGIN // 2, language)
    SubElement(chart.svg, "title").text = report.title[language]
    chart.write(MARGIN, 42, report.title, room=90, font_size=22, font_weight="bold")
    chart.write(MARGIN, 66, TERMS.format(turns=report.turns), fill=FAINT)
    _chances(chart, report)
    longest = max(max(use.opening, use.overall) for corner in corners for use in corner.moves)
    for corner, left, colour in zip(corners, (MARGIN, WIDTH - MARGIN - PANEL), COLOURS, strict=True):
        _moves(chart, corner, left, colour, scale=(BARS - 55) / longest)
    svg: bytes = tostring(chart.svg, "utf-8", xml_declaration=True)
    return svg


class Chart:
    def __init__(self, height: int, language: Language) -> None:
        self._language = language
        self.svg = Element(
            "svg",
            {"xmlns": "http://www.w3.org/2000/svg", "xml:lang": language, "viewBox": f"0 0 {WIDTH} {height}"},
            **_attributes(width=WIDTH, height=height, font_family="sans-serif", font_size=13, fill=INK),
        )
        self.box(0, 0, WIDTH, height, "white")

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        SubElement(self.svg, "rect", _attributes(x=x, y=y, width=width, height=height, fill=fill))

    def write(self, x: float, y: float, words: Text, room: int = 150, **style: str | int) -> None:
        text = SubElement(self.svg, "text", _attributes(x=x, y=y, **style))
        text.text = _shortened(words[self._language], room)


def _chances(chart: Chart, report: Report) -> None:
    whole, left = WIDTH - 2 * MARGIN, float(MARGIN)
    parts = report.first.won, report.undecided, report.second.won
    for part, colour in zip(parts, (COLOURS[0], UNDECIDED_GREY, COLOURS[1]), strict=True):
        chart.box(left, 108, whole * part, 26, colour)
        left += whole * part
    for y in (102, 134):
        chart.box(WIDTH / 2 - 0.75, y, 1.5, 6, INK)
    for corner, x, anchor, colour in zip(
        (report.first, report.second), (MARGIN, WIDTH - MARGIN), ("start", "end"), COLOURS, strict=True
    ):
        chart.write(x, 100, corner.chance, fill=colour, font_size=15, font_weight="bold", text_anchor=anchor)
    chart.write(
        WIDTH / 2, 156, UNDECIDED.format(undecided=report.undecided), fill=FAINT, text_anchor="middle"
    )


def _moves(chart: Chart, corner: Corner, left: float, colour: str, scale: float) -> None:
    columns = left + LABELS, left + LABELS + BARS
    chart.write(left, MOVES_TOP - 24, corner.name, room=25, fill=colour, font_weight="bold")
    for x, heading in zip(columns, (OPENING, WHOLE_FIGHT), strict=True):
        chart.write(x, MOVES_TOP - 24, heading, fill=FAINT)
    for place, use in enumerate(corner.moves):
        y = MOVES_TOP + place * LINE
        if place % 2 == 0:
            chart.box(left - 4, y - 15, PANEL + 4, LINE, "#f4f4f4")
        chart.write(left, y, use.label, room=27, fill=FAINT if use.verdict else INK)
        if use.verdict:
            chart.write(columns[0], y, use.verdict.value, fill=FAINT, font_style="italic")
            continue
        for x, share in zip(columns, (use.opening, use.overall), strict=True):
            if share >= 0.0005:
                chart.box(x, y - 11, max(share * scale, 1), 13, colour)
                chart.write(x + share * scale + 5, y, Text.of(f"{share:.1%}"), font_size=12)


def _attributes(**values: str | float) -> dict[str, str]:
    return {
        name.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 2):g}"
        for name, value in values.items()
    }


def _shortened(words: str, room: int) -> str:
    """To this many half-width letters."""
    for place, letter in enumerate(words):
        room -= 2 if east_asian_width(letter) in "WF" else 1
        if room < 0:
            return words[: place - 1] + "…"
    return words
