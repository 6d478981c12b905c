"""One HTML page, with its style inside it and no script."""

import base64
import hashlib
from functools import cache
from importlib.resources import files
from typing import Any, Final

from hantei.engine.transcript.parts import Heading, Passage, Writer

COLOURS: Final = 8
"""How many the style sheet has for seats."""


class HtmlWriter(Writer):
    media_type = "text/html"
    extension = "html"

    def opening(self, heading: Heading) -> str:
        return str(_macros().opening(heading, _read("page.css"), content_security_policy()))

    def day(self, date: str) -> str:
        return str(_macros().day(date))

    def passage(self, passage: Passage) -> str:
        return str(_macros().passage(passage))

    def ending(self, heading: Heading) -> str:
        return str(_macros().ending(heading))


@cache
def content_security_policy() -> str:
    """The page can use its own style sheet, and load or run nothing."""
    style = base64.b64encode(hashlib.sha256(_read("page.css").encode()).digest()).decode()
    return f"default-src 'none'; style-src 'sha256-{style}'; base-uri 'none'; form-action 'none'"


@cache
def _read(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8")


@cache
def _macros() -> Any:
    from jinja2 import Environment, StrictUndefined  # Slow to import, and seldom needed.

    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return jinja.from_string(_read("page.html.jinja"), {"colours": COLOURS}).module
