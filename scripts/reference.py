"""Fills the manual's `<!-- generated: ... -->` tables from the code. With --check, it only compares."""

import dataclasses
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from hantei.api.codes import common_reasons
from hantei.kernel.catalogue import Origin
from hantei.kernel.records.shapes import description_of
from hantei.registry import RULESETS
from hantei.settings import Settings

DOCS = Path(__file__).parent.parent / "docs"
BLOCK = re.compile(r"(<!-- generated: (.*?) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    cells = ([" ".join(str(cell).split()).replace("|", "\\|") for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def first_paragraph(request: type) -> str:
    return (description_of(request) or "").partition("\n\n")[0]


def is_common(request: type) -> bool:
    return not request.__module__.startswith("hantei.rulesets.")


def operations(ruleset_id: str) -> str:
    """A ruleset's own, or with `common` those that every ruleset has."""
    ruleset = RULESETS.get(ruleset_id) or next(iter(RULESETS.values()))
    rows = [
        (f"`{name}`", "GM" if len(command.roles) == 1 else "any playing seat", first_paragraph(command))
        for name, command in ruleset.commands.items()
        if is_common(command) == (ruleset_id == "common")
    ]
    text = table(("command", "sent by", "what it does"), rows)
    if ruleset_id != "common":
        asked = [(name, "no", query) for name, query in ruleset.queries.items()]
        queries = [*asked, *((name, "yes", query) for name, query in ruleset.session_queries.items())]
        rows = [(f"`{name}`", in_session, first_paragraph(query)) for name, in_session, query in queries]
        text += "\n" + table(("query", "in a session", "what it answers"), rows)
    return text


def rulings(ruleset_id: str) -> str:
    rows = []
    for rule, entry in RULESETS[ruleset_id].rules.items():
        whole = {entry.origin: entry.summary}
        parts = (("our ruling", whole.get(Origin.ruling)), ("unconfirmed", whole.get(Origin.unconfirmed)))
        for origin, text in (*parts, ("our ruling", entry.ruling), ("unconfirmed", entry.unconfirmed)):
            if text:
                rows.append((rule, origin, text.en))
    return table(("rule", "origin", "what the service does"), rows)


def refusals(ruleset_id: str) -> str:
    common = common_reasons()
    if ruleset_id == "common":
        ordered = sorted(common, key=lambda reason: (reason.grounds, reason.code))
        return table(("status", "code", "meaning"), [(int(r.grounds), f"`{r.code}`", r.en) for r in ordered])
    own = [reason for reason in RULESETS[ruleset_id].reasons if reason not in common]
    return table(("code", "rule", "meaning"), [(f"`{r.code}`", r.rule or "", r.en) for r in own])


def settings() -> str:
    rows = [
        (f"`--{field.name.replace('_', '-')}`", str(field.default).lower(), field.metadata["meaning"])
        for field in dataclasses.fields(Settings)
    ]
    return table(("flag", "default", "meaning"), rows)


def filled(block: re.Match[str]) -> str:
    tables: list[Callable[..., str]] = [operations, rulings, refusals, settings]
    name, *arguments = block[2].split()
    return block[1] + next(each for each in tables if each.__name__ == name)(*arguments) + block[3]


def main(*, check: bool) -> None:
    for page in sorted(DOCS.rglob("*.md")):
        text = page.read_text("utf-8")
        if (generated := BLOCK.sub(filled, text)) != text:
            if check:
                sys.exit(f"{page} is out of date. Run scripts/generate.")
            page.write_text(generated, "utf-8")


if __name__ == "__main__":
    main(check="--check" in sys.argv)
