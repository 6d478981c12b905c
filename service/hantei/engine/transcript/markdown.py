"""CommonMark, with GitHub's strikethrough. Narration is quoted, and the referee's sentences are a list."""

import html
import re
from typing import Final

from hantei.engine.transcript.parts import Heading, Passage, Writer
from hantei.kernel.records.text import Text

_MARKUP: Final = re.compile(
    r"""
    [\\`*_\[\]{}|~^$\#@]     # Inline markup, in CommonMark and its usual extensions.
    | (?<=/)/ | \.(?=\S)     # What makes a bare address a link.
    | ^[-+=:]                # What begins a list or a rule, or underlines a heading or a table's head.
    """,
    re.VERBOSE,
)
_NUMBERED: Final = re.compile(r"^(\d+)([.)])")
_EMAIL: Final = re.compile(r"(?<=\S@)(?=[A-Za-z0-9._-])")
_BREAK: Final = "  \n"


def escaped(line: str) -> str:
    r"""A line that is only text, wherever it is put.

    >>> print(escaped("1. <b>[a](b)</b> *c*"))
    1\. &lt;b&gt;\[a\](b)&lt;/b&gt; \*c\*
    """
    # GitHub finds an e-mail address after it has read the escapes, so a word joiner has to part it.
    text = _EMAIL.sub("\u2060", html.escape(line.strip(), quote=False))
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def _line(line: str, *, struck: bool) -> str:
    """It keeps the full-width spaces that begin a Japanese paragraph. Ordinary ones would begin code."""
    indent, text = "\u3000" * (len(line) - len(line.lstrip("\u3000"))), escaped(line)
    return f"{indent}~~{text}~~" if text and struck else indent + text


class MarkdownWriter(Writer):
    media_type = "text/markdown"
    extension = "md"

    def __init__(self) -> None:
        self._in_list = False

    def opening(self, heading: Heading) -> str:
        seats = (Text.of(seat.name).aside(seat.about)[heading.language] for seat in heading.seats)
        return "".join(
            [
                f"# {escaped(heading.title)}\n\n",
                *(f"- **{label}**: {escaped(fact)}\n" for label, fact in heading.facts.items()),
                f"- **{heading.seats_label}**:\n",
                *(f"    - {escaped(seat)}\n" for seat in seats),
                *(f"\n*{escaped(notice)}*\n" for notice in heading.notices),
            ]
        )

    def day(self, date: str) -> str:
        self._in_list = False
        return f"\n## {date}\n"

    def passage(self, passage: Passage) -> str:
        lines = [_line(each, struck=passage.undone) for each in passage.words]
        labels = [f"**{escaped(passage.speaker)}**"] if passage.speaker else []
        labels += [f"`{label}`" for label in [passage.time] * passage.new_minute + passage.marks]
        if passage.speaker:
            lines.insert(0, " ".join(labels))
        else:
            lines[0] = " ".join([*labels, lines[0]])
        follows_an_item, self._in_list = self._in_list, not passage.narrative
        if passage.narrative:
            paragraphs = (each.replace("\n", f"{_BREAK}> ") for each in "\n".join(lines).split("\n\n"))
            return "\n> " + "\n>\n> ".join(paragraphs) + "\n"
        return ("- " if follows_an_item else "\n- ") + f"{_BREAK}  ".join(filter(None, lines)) + "\n"

    def ending(self, heading: Heading) -> str:
        return "\n---\n\n" + _BREAK.join(map(escaped, heading.credits)) + "\n"
