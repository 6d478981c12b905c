"""The Python client's blocking half, which is its asynchronous half with the waiting taken out."""

import re
from pathlib import Path

from .contract import NOTICE

HEADER = f"# {NOTICE} Its source is in _async/.\n# fmt: off\n# ruff: noqa: I001, RUF100, UP028\n"
REPLACEMENTS = {
    r"\b(async|await) ": "",
    r"\bAsync(?=[A-Z])": "",
    r"\b(__)?a(?=(enter__|exit__|close|closing|read|iter_bytes)\b)": r"\1",
    r"\bfrom asyncio import sleep\b": "from time import sleep",
    r"\b_async\b": "_sync",
}


def files(source: Path) -> dict[str, str]:
    return {file.name: HEADER + _blocking(file.read_text("utf-8")) for file in source.glob("*.py")}


def _blocking(text: str) -> str:
    for pattern, replacement in REPLACEMENTS.items():
        text = re.sub(pattern, replacement, text)
    return text
