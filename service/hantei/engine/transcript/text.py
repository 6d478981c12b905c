"""Plain text. A user's words always follow a sign of ours, so they cannot pass for another line."""

from hantei.engine.transcript.parts import Heading, Passage, Writer
from hantei.kernel.records.text import Text


class TextWriter(Writer):
    media_type = "text/plain"
    extension = "txt"

    def opening(self, heading: Heading) -> str:
        seats = (Text.of(seat.name).aside(seat.about)[heading.language] for seat in heading.seats)
        return _ended(
            f"=== {heading.title} ===",
            "",
            *(f"{label}: {fact}" for label, fact in heading.facts.items()),
            f"{heading.seats_label}:",
            *(f"  * {seat}" for seat in seats),
            *([""] if heading.notices else []),
            *(f"! {notice}" for notice in heading.notices),
        )

    def day(self, date: str) -> str:
        return _ended("", f"--- {date} ---")

    def passage(self, passage: Passage) -> str:
        first, *rest = passage.sentence
        marks = "".join(f"[{mark}] " for mark in passage.marks)
        sign = ">" if passage.narrative else "-"
        return _ended(f"{passage.time} {marks}{sign} {first}", *(f"      | {line}".rstrip() for line in rest))

    def ending(self, heading: Heading) -> str:
        return _ended("", "---", *heading.credits)


def _ended(*lines: str) -> str:
    return "".join(f"{line}\n" for line in lines)
